import * as api from "parlor-client";
import { fileName } from "../games";
import { follow } from "../pages/terms";
import { client, enter, update } from "../server/session";
import { download } from "../ui/download";
import { Act } from "../ui/forms";
import { nameOf } from "../words/players";

/** The buttons that `actions` allows. `onGame` gets the game that an action leaves. */
export function Actions({ game, onGame }: { game: api.Game; onGame: (game: api.Game) => void }) {
  const { id, version } = game;
  const request = { client, path: { id } };
  const offer = (type: api.OfferType) => () =>
    api.makeOffer({ ...request, body: { type, version } }).then(onGame);
  const accept = (type: api.OfferType) => () =>
    api.acceptOffer({ client, path: { id, type }, body: { version } }).then(onGame);
  const cancel = (type: api.OfferType) => () => api.cancelOffer({ client, path: { id, type } }).then(onGame);
  const buttons: Record<api.Action, [string, () => Promise<unknown>]> = {
    accept_draw: ["Accept the draw", accept("draw")],
    decline_draw: ["Decline the draw", cancel("draw")],
    accept_takeback: ["Allow the takeback", accept("takeback")],
    decline_takeback: ["Refuse the takeback", cancel("takeback")],
    claim_draw: ["Claim a draw", offer("draw")],
    offer_draw: ["Offer a draw", offer("draw")],
    withdraw_draw: ["Withdraw the draw offer", cancel("draw")],
    offer_takeback: ["Take back", offer("takeback")],
    withdraw_takeback: ["Withdraw the takeback", cancel("takeback")],
    abort: [
      "Abort",
      async () => confirm("End this game without a result?") && api.abort(request).then(onGame),
    ],
    resign: ["Resign", async () => confirm("Resign this game?") && api.resign(request).then(onGame)],
    rematch: [game.rematch_id ? "Join the rematch" : "Rematch", () => api.rematch(request).then(follow)],
  };
  const has = (action: api.Action) => game.actions.includes(action);
  const isRedundant = (action: api.Action) =>
    action === "offer_draw" && (has("accept_draw") || has("claim_draw"));
  const shown = (Object.keys(buttons) as api.Action[]).filter(
    (action) => has(action) && !isRedundant(action),
  );
  return (
    <>
      {game.offers.map(({ type, by }) => (
        <p key={type} class="callout" role="status">
          {nameOf(game.players[by])} {type === "draw" ? "offers a draw" : "asks to take a move back"}.
        </p>
      ))}
      <p class="buttons">
        {shown.map((action) => (
          <Act key={action} main={/^(accept|claim|rematch)/.test(action)} does={buttons[action][1]}>
            {buttons[action][0]}
          </Act>
        ))}
      </p>
    </>
  );
}

export function Keeping({ game, ply }: { game: api.Game; ply?: number }) {
  const save = async () => {
    await enter();
    const saved = await api.saveGame({ client, body: { game_id: game.id, ply } });
    update({ notice: `Saved as “${saved.name}”.` });
  };
  const file = async () =>
    download(await api.exportGame({ client, path: { id: game.id } }), fileName(game.id, game.kind));
  return (
    <p class="buttons">
      <Act does={save}>Save this position</Act>
      <Act does={file}>Export</Act>
    </p>
  );
}

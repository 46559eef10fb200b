import * as api from "parlor-client";
import { mayPlayOn, playsOn } from "../games";
import { noteAnswer } from "../server/feed";
import { client } from "../server/session";
import { Act } from "../ui/forms";
import { Guard } from "../ui/guard";
import { offerNews } from "./status";

type Button = [label: string, request: () => Promise<api.Game>, question?: string];

function buttons({ id, version, kind, players }: api.Game): Partial<Record<api.Action, Button>> {
  const table = { kind, players: players.filter(({ left }) => !left) };
  const sequel = mayPlayOn(table) ? " You can't come back, whether it ends or the others play on." : "";
  const request = { client, path: { id } };
  const offer = (type: api.OfferType) => () => api.makeOffer({ ...request, body: { type, version } });
  const accept = (type: api.OfferType) => () =>
    api.acceptOffer({ client, path: { id, type }, body: { version } });
  const cancel = (type: api.OfferType) => () => api.cancelOffer({ client, path: { id, type } });
  return {
    accept_draw: ["Accept the draw", accept("draw")],
    decline_draw: ["Decline the draw", cancel("draw")],
    accept_takeback: ["Allow the takeback", accept("takeback")],
    decline_takeback: ["Refuse the takeback", cancel("takeback")],
    claim_draw: ["Claim a draw", offer("draw")],
    offer_draw: ["Offer a draw", offer("draw")],
    withdraw_draw: ["Withdraw the draw offer", cancel("draw")],
    offer_takeback: ["Take back", offer("takeback")],
    withdraw_takeback: ["Withdraw the takeback", cancel("takeback")],
    abort: ["Abort", () => api.abort(request), "End this game without a result?"],
    resign: playsOn(table)
      ? ["Leave the table", () => api.resign(request), "Leave the table? You can't come back to this game."]
      : ["Resign", () => api.resign(request), `Resign this game?${sequel}`],
  };
}

/** The offers, and the buttons that the game's `actions` allows. */
export function Actions({ game }: { game: api.Game }) {
  const has = (action: string) => game.actions.includes(action as api.Action);
  const isRedundant = (action: string) =>
    action === "offer_draw" && (has("accept_draw") || has("claim_draw"));
  const shown = Object.entries(buttons(game)).filter(([action]) => has(action) && !isRedundant(action));
  return (
    <div class="actions">
      <div role="status">
        {offerNews(game).map((text) => (
          <p key={text} class="callout">
            {text}
          </p>
        ))}
      </div>
      <Guard shows={game.version}>
        <p class="buttons">
          {shown.map(([action, [label, request, question]]) => (
            <Act
              // An offer's button becomes the one to withdraw it, and so keeps the keyboard's focus.
              key={action.replace(/^(offer|withdraw)_/, "")}
              main={/^(accept|claim)/.test(action)}
              does={async () => (!question || confirm(question)) && noteAnswer(await request())}
            >
              {label}
            </Act>
          ))}
        </p>
      </Guard>
    </div>
  );
}

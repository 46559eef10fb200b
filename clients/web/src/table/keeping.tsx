import * as api from "parlor-client";
import { fileName, moduleOf } from "../games";
import { client, enter } from "../server/session";
import { download } from "../ui/download";
import { Act } from "../ui/forms";
import { tell } from "../ui/notices";
import { isMuted, setMuted } from "../ui/sounds";
import { kindName } from "../words/kinds";
import { listed, seatNames } from "../words/players";

/** `ply` is the position on show, or undefined for the latest. */
export function Keeping({ game, ply }: { game: api.Game; ply?: number }) {
  const deals = moduleOf(game.kind)?.deals;
  const save = async () => {
    await enter();
    // The name stays when a player's account is deleted, so it names only bots.
    const bots = seatNames(game).filter((_, seat) => game.players[seat].bot);
    const name = kindName(game.kind) + (bots.length > 0 ? ` against ${listed(bots)}` : "");
    await api.saveGame({ client, body: { game_id: game.id, ply, name } });
    const kept =
      deals && ` It keeps the scores from before this ${deals.name.toLowerCase()}, but no cards or moves.`;
    tell(`Saved as “${name}”.${kept ?? ""}`);
  };
  const file = async () =>
    download(await api.exportGame({ client, path: { id: game.id } }), fileName(game.id, game.kind));
  return (
    <p class="buttons">
      <Act does={save}>{deals ? "Save the scores" : "Save this position"}</Act>
      <Act does={file}>Export</Act>
      <button type="button" onClick={() => setMuted(!isMuted())}>
        {isMuted() ? "Turn sound on" : "Turn sound off"}
      </button>
    </p>
  );
}

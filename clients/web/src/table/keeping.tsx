import * as api from "parlor-client";
import { moduleOf } from "../games";
import { client, enter } from "../server/session";
import { Act } from "../ui/forms";
import { tell } from "../ui/notices";
import { isMuted, setMuted } from "../ui/sounds";
import { isolated, shortened, unturned } from "../words/foreign";
import { kindName } from "../words/kinds";
import { Exports } from "./exports";

/** A custom game's title and move together could be too long for a save's name. */
const PART = 99;
const part = (text: string) => shortened(unturned(text), PART);

/** `game` is the position on screen, which is the one to be saved. */
export function Keeping({ game, review }: { game: api.Game; review?: api.Review | null }) {
  const { id, kind, ply, last_move } = game;
  const deals = moduleOf(kind)?.deals;
  const totals = deals?.totals(game.state);
  const save = async () => {
    await enter();
    const deal = `${deals?.name.toLowerCase()} ${totals?.deal}`;
    const when = totals ? `at ${deal}` : last_move ? `after ${last_move.notation}` : "at the start";
    const name = `${part(kindName(kind))}, ${part(when)}`;
    await api.saveGame({ client, body: { game_id: id, ply, name } });
    tell(
      `Saved as “${isolated(name)}”.${totals ? ` It keeps the ${totals.unit}, but no cards or moves.` : ""}`,
    );
  };
  return (
    <p class="buttons">
      <Act does={save}>{totals ? `Save the ${totals.unit}` : "Save this position"}</Act>
      <Exports
        kind={kind}
        stem={id}
        review={review}
        read={(query) => api.exportGame({ client, path: { id }, query })}
      />
      <button type="button" onClick={() => setMuted(!isMuted())}>
        {isMuted() ? "Turn sound on" : "Turn sound off"}
      </button>
    </p>
  );
}

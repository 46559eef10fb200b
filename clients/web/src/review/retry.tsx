import * as api from "parlor-client";
import { follow } from "../pages/terms/fields";
import { BOTS } from "../pages/terms/further";
import type { Subject } from "../server/reviews";
import { client, enter } from "../server/session";
import { Ask } from "../ui/ask";
import { Choice } from "../ui/fields";
import type { Submission } from "../ui/forms";

async function resume({ id, isSaved }: Subject, body: api.Resumption): Promise<api.Challenge> {
  if (isSaved) return api.resumeSavedGame({ client, path: { id }, body });
  // Only a save can be resumed, and the new game does not need it afterwards.
  const save = await api.saveGame({ client, body: { game_id: id, ply: body.ply } });
  const request = { client, path: { id: save.id } };
  try {
    return await api.resumeSavedGame({ ...request, body });
  } finally {
    await api.deleteSavedGame(request).catch(() => {});
  }
}

/** Plays on against a bot from the position before a move, on the side that made it. */
export function Retry({ subject, move, name }: { subject: Subject; move: api.ReviewedMove; name: string }) {
  const start = async ({ fields: { opponent = "" } }: Submission) => {
    await enter();
    const { ply, seat } = move;
    follow(await resume(subject, { ply: ply - 1, seat, opponents: [opponent], visibility: "private" }));
  };
  return (
    <Ask label="Try it again" title="Play on against a bot" submit="Play on" does={start}>
      <p>
        You take the place of {name}, just before the move {move.notation}.
      </p>
      <Choice label="Against" name="opponent" options={BOTS} value="bot:3" />
    </Ask>
  );
}

import { exportTournament, type Tournament, type TournamentFile } from "parlor-client";
import { fileName } from "../../games";
import { client } from "../../server/session";
import { download } from "../../ui/download";
import { Act } from "../../ui/forms";
import { tell } from "../../ui/notices";
import { rolesOf } from "../../words/seats";

export function Exports({ tournament: { id, kind, setup } }: { tournament: Tournament }) {
  const save = (format: TournamentFile) => async () => {
    const answer: unknown = await exportTournament({
      client,
      path: { id },
      query: { format },
      parseAs: "stream",
    });
    const file = await new Response(answer as ReadableStream).blob();
    if (file.size > 0) download(file, fileName(id, kind, format === "games" ? undefined : format));
    else tell("There is no game to export yet.");
  };
  return (
    <p class="buttons">
      <Act does={save("games")}>Export the games</Act>
      <Act does={save("csv")}>Export as CSV</Act>
      {rolesOf(setup).length === 2 && <Act does={save("trf")}>Export as TRF</Act>}
    </p>
  );
}

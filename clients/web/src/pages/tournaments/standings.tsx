import { listStandings, type TieBreaks, type TournamentStanding } from "parlor-client";
import { useHeld } from "../../server/held";
import { client } from "../../server/session";
import { NoRows, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { Pager, usePaged } from "../../ui/paging";
import { pointsText } from "../../words/tournaments";
import { ownClass, type Props, Scroller } from "./parts";

/** In the order in which they count. */
const TIE_BREAKS: [key: keyof TieBreaks, short: string, meaning: string][] = [
  ["buchholz_cut1", "BH−1", "the opponents' points without the lowest"],
  ["buchholz", "BH", "the opponents' points (Buchholz)"],
  ["sonneborn_berger", "SB", "their points, weighted by the results against them (Sonneborn–Berger)"],
  ["wins", "Wins", "the games that gave a full point"],
];
const LEGEND = TIE_BREAKS.map(([, short, meaning]) => `${short}, ${meaning}`).join("; ");

export function Entrant({ standing }: { standing: TournamentStanding }) {
  return (
    <th scope="row">
      <Name user={standing} /> {standing.withdrawn && <span class="quiet">withdrawn</span>}
    </th>
  );
}

export function Standings({ tournament: { id, round, format }, version }: Props) {
  const held = useHeld(version);
  const list = usePaged(
    (page, signal) =>
      listStandings({ client, signal, path: { id }, query: { ...page, wait: held.wait(signal) } }),
    { ...held, limit: 50 },
  );
  const hasBegun = round > 0;
  const tieBreaks = hasBegun && format !== "knockout" ? TIE_BREAKS : [];
  const row = (standing: TournamentStanding) => (
    <tr key={standing.start_number} class={ownClass(standing)}>
      <td class="quiet">{hasBegun ? standing.rank : standing.start_number}</td>
      <Entrant standing={standing} />
      <td class={hasBegun ? "points" : undefined}>
        {hasBegun ? pointsText(standing.points) : standing.rating}
      </td>
      {tieBreaks.map(([key]) => (
        <td key={key} class="quiet">
          {+standing.tie_breaks[key].toFixed(2)}
        </td>
      ))}
    </tr>
  );
  return (
    <Panel title={hasBegun ? "Standings" : "Players"}>
      {list.items?.length ? (
        <Scroller label="Table of players">
          <table class="standings">
            <thead class="quiet">
              <tr>
                <th aria-label={hasBegun ? "Rank" : "Start number"}>#</th>
                <th>Player</th>
                <th>{hasBegun ? "Points" : "Rating"}</th>
                {tieBreaks.map(([key, short]) => (
                  <th key={key}>{short}</th>
                ))}
              </tr>
            </thead>
            <tbody>{list.items.map(row)}</tbody>
          </table>
        </Scroller>
      ) : (
        <NoRows items={list.items} refusal={list.refusal} empty="Nobody has joined." />
      )}
      <Pager list={list} />
      {tieBreaks.length > 0 && <p class="quiet">Ties are broken by {LEGEND}.</p>}
      {hasBegun && format === "knockout" && <p class="quiet">Players are ranked by how far they got.</p>}
    </Panel>
  );
}

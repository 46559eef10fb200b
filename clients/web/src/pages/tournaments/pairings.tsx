import type { Pairing } from "parlor-client";
import { link } from "../../routes";
import { isOrganiser, useSeated } from "../../server/tournaments";
import { Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows } from "../../ui/paging";
import { isolated } from "../../words/foreign";
import { isBye, pointsText, remark } from "../../words/tournaments";
import { ownClass, type Props } from "./parts";
import { RoundChoice, useRound } from "./round";
import { Ruling } from "./ruling";

function explanation(pairing: Pairing): string | undefined {
  if (pairing.ruling) return `Ruling: ${isolated(pairing.ruling.reason)}`;
  if (!pairing.forfeit || isBye(pairing)) return remark(pairing);
  if (pairing.game_id) return "Forfeit: a player made no first move in time";
  // If nobody scores, all had withdrawn, or a custom game's script failed.
  return `Forfeit: ${pairing.points?.some(Boolean) ? "a player had withdrawn" : "no game could be played"}`;
}

export function Pairings(props: Props) {
  const { tournament, refresh } = props;
  const list = useRound(props, 50);
  const seated = useSeated(tournament);
  const mayRule = (pairing: Pairing) =>
    isOrganiser(tournament) &&
    !isBye(pairing) &&
    (tournament.format !== "knockout" || pairing.round === tournament.round);
  const row = (pairing: Pairing) => {
    const { id, table, points, game_id } = pairing;
    const players = pairing.players.map((_, seat) => seated(pairing, seat));
    return (
      <li key={id} class={ownClass(...players)}>
        <span class="quiet table-number">
          <span class="unseen">Table </span>
          {table}
        </span>
        <div class="entry-text">
          {players.map((player, seat) => (
            <div key={pairing.start_numbers[seat]} class="scored">
              <Name user={player} /> <b>{points && pointsText(points[seat])}</b>
            </div>
          ))}
          <div class="quiet">{explanation(pairing)}</div>
        </div>
        <div class="pairing-end">
          {game_id && <a href={link(`games/${game_id}`)}>{points ? "Game" : "Watch"}</a>}
          {mayRule(pairing) && <Ruling id={tournament.id} pairing={pairing} done={refresh} />}
        </div>
      </li>
    );
  };
  return (
    <Panel title="Pairings">
      <RoundChoice tournament={tournament} />
      <PagedRows list={list} empty="This round has no pairings." row={row} />
    </Panel>
  );
}

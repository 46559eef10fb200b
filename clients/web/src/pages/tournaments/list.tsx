import * as api from "parlor-client";
import { link, route } from "../../routes";
import { POLL_MS } from "../../server/live";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { chosen, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Entry } from "../../ui/lists";
import { PagedRows, usePaged } from "../../ui/paging";
import { isolated } from "../../words/foreign";
import { progress, shortTerms } from "../../words/tournaments";
import { LinkButton } from "../parts";

const STATUSES: Option[] = [
  ["open", "Open"],
  ["running", "Running"],
  ["finished", "Finished"],
  ["cancelled", "Cancelled"],
];
const MINE: Option = ["mine", "Mine"];

function row(tournament: api.Tournament) {
  const { id, name, status } = tournament;
  return (
    <Entry key={id} href={link(`tournaments/${id}`)} title={isolated(name)} detail={shortTerms(tournament)}>
      <span class={status === "running" ? "badge" : "status"}>{progress(tournament)}</span>
    </Entry>
  );
}

export function Tournaments() {
  const options = shared.me ? [...STATUSES, MINE] : STATUSES;
  const shown = chosen(options, route().query.show);
  const query = shown === "mine" ? { mine: true } : { status: shown as api.TournamentStatus };
  const list = usePaged(
    (page, signal) => api.listTournaments({ client, signal, query: { ...page, ...query } }),
    { filters: query, pause: POLL_MS },
  );
  const empty = shown === "mine" ? "You have not organised or joined any." : `No tournament is ${shown}.`;
  return (
    <div class="medium">
      <h1>Tournaments</h1>
      <Filters>
        <Pills label="Which tournaments" name="show" options={options} />
        <LinkButton main href={link("tournaments/new")}>
          New tournament
        </LinkButton>
      </Filters>
      <section class="panel" aria-label="Tournaments">
        <PagedRows list={list} empty={empty} row={row} />
      </section>
    </div>
  );
}

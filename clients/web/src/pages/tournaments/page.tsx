import type { Tournament } from "parlor-client";
import type { FunctionComponent } from "preact";
import { link, loginLink, route } from "../../routes";
import { isStaff } from "../../server/club";
import { useVersion } from "../../server/live";
import { shared } from "../../server/shared";
import { isOrganiser, organiserOf, useTournament } from "../../server/tournaments";
import { chosen, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Facts, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { isolated } from "../../words/foreign";
import { longTerms, progress } from "../../words/tournaments";
import { Boards } from "./boards";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import { Door } from "./door";
import { Exports } from "./exports";
import { EditTournament } from "./form";
import { Moderating, Organising } from "./organising";
import { Pairings } from "./pairings";
import type { Props } from "./parts";
import { Standings } from "./standings";
import "./tournaments.css";

const VIEWS: Record<string, FunctionComponent<Props>> = {
  standings: Standings,
  cross: CrossTable,
  bracket: Bracket,
  pairings: Pairings,
  boards: Boards,
};

function viewsOf({ round, format }: Tournament): Option[] {
  const standings: Option = ["standings", "Standings"];
  const overview: Option = format === "knockout" ? ["bracket", "Bracket"] : ["cross", "Cross table"];
  return round > 0 ? [standings, overview, ["pairings", "Pairings"], ["boards", "Boards"]] : [standings];
}

function Overview(props: Props) {
  const { tournament } = props;
  const views = viewsOf(tournament);
  const view = chosen(views, route().query.view);
  const View = VIEWS[view];
  const isWide = !["standings", "pairings"].includes(view);
  return (
    <div class="tournament">
      <h1>
        {isolated(tournament.name)}{" "}
        <span class={tournament.status === "running" ? "badge" : "status"}>{progress(tournament)}</span>
      </h1>
      <Door {...props} />
      {views.length > 1 && (
        <Filters>
          <Pills label="View" name="view" options={views} />
        </Filters>
      )}
      <div class={isWide ? undefined : "columns wide-first"}>
        <View {...props} />
        <div class={isWide ? "columns" : undefined}>
          {isOrganiser(tournament) ? <Organising {...props} /> : isStaff() && <Moderating {...props} />}
          <Panel title="Terms">
            <Facts facts={longTerms(tournament)} />
            <p class="quiet">
              Organised by <Name user={organiserOf(tournament)} />
            </p>
            {tournament.round > 0 && <Exports tournament={tournament} />}
          </Panel>
        </div>
      </div>
    </div>
  );
}

export function TournamentPage({ id, isEdited }: { id: string; isEdited: boolean }) {
  const [version, refresh] = useVersion();
  const { value: tournament, refusal } = useTournament(id, version);
  if (tournament && isEdited && isOrganiser(tournament)) return <EditTournament tournament={tournament} />;
  if (tournament) return <Overview tournament={tournament} version={version} refresh={refresh} />;
  if (!refusal) return <h1>Loading…</h1>;
  return (
    <div class="narrow">
      <h1>This tournament is private, or does not exist</h1>
      <p>
        {!shared.me && (
          <>
            If you play in it, <a href={loginLink()}>log in</a>.{" "}
          </>
        )}
        <a href={link("tournaments")}>See the other tournaments</a>.
      </p>
    </div>
  );
}

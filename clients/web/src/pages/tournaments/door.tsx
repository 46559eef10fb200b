// What comes next in a tournament, and the viewer's way in or out.

import * as api from "parlor-client";
import { link, loginLink } from "../../routes";
import { client, enter, mustLogIn } from "../../server/session";
import { shared } from "../../server/shared";
import { isOver, myGamesIn, takesEntries, useOwnStanding } from "../../server/tournaments";
import { Copy, Copyable } from "../../ui/copy";
import { Countdown } from "../../ui/countdown";
import { Act } from "../../ui/forms";
import { ordinal } from "../../words/plain";
import { pointsText } from "../../words/tournaments";
import { LinkButton } from "../parts";
import type { Props } from "./parts";

/** Why the viewer can't join, though others could. */
function obstacle({ players, max_players, rated }: api.Tournament, hasEntered: boolean): string | undefined {
  if (players >= max_players && !hasEntered) return "The tournament is full.";
  if (rated && shared.me?.guest !== false) return "A rated tournament needs an account with a password.";
  return mustLogIn() ? "This club takes no guests." : undefined;
}

function Next({ tournament }: { tournament: api.Tournament }) {
  const { status, starts_at, next_round_at, round, rounds } = tournament;
  const moment = status === "open" ? starts_at : status === "running" && next_round_at;
  if (moment) {
    return (
      <>
        Round {round + 1} starts in <Countdown to={moment} />.
      </>
    );
  }
  if (status === "open") return <>It starts when the organiser says.</>;
  if (status === "cancelled") return <>The tournament was cancelled.</>;
  if (status === "running") return <>Round {round} is being played.</>;
  return <>{round < rounds ? `It ended after round ${round}, as no more could be paired.` : "It is over."}</>;
}

function ownText(tournament: api.Tournament, { withdrawn, rank, points }: api.TournamentStanding): string {
  if (withdrawn) return "You are withdrawn.";
  if (tournament.round === 0)
    return isOver(tournament) ? "" : "You have joined, and will be taken to each game.";
  const score = `${pointsText(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;
  return `You ${isOver(tournament) ? "came" : "are"} ${ordinal(rank)}, with ${score}.`;
}

export function Door({ tournament, version, refresh }: Props) {
  const { id, status, visibility } = tournament;
  const own = useOwnStanding(tournament, version);
  const isIn = !!own && !own.withdrawn;
  const isOffered = own !== undefined && !isIn && takesEntries(tournament);
  const why = isOffered && obstacle(tournament, !!own);
  const [game] = myGamesIn(id);
  const invitation =
    status === "open" && visibility === "private" && new URL(link(`tournaments/${id}`), location.href).href;
  const join = async () => {
    await enter();
    await api.joinTournament({ client, path: { id }, body: {} });
    refresh();
  };
  const withdraw = async () => {
    const back = takesEntries(tournament) ? "" : " You can't come back.";
    if (status !== "open" && !confirm(`Withdraw from the tournament?${back} A game that has begun goes on.`))
      return;
    await api.leaveTournament({ client, path: { id, username: "me" } });
    refresh();
  };
  return (
    <div class="panel door">
      <p>
        <Next tournament={tournament} /> {own && ownText(tournament, own)} {why}
      </p>
      <p class="buttons">
        {game && (
          <LinkButton main href={link(`games/${game.id}`)}>
            Go to your game
          </LinkButton>
        )}
        {isOffered && !why && (
          <Act main does={join}>
            {shared.me ? "Join" : "Join as a guest"}
          </Act>
        )}
        {isOffered && (why ? shared.me?.guest !== false : !shared.me) && (
          <LinkButton href={loginLink()}>Log in to join</LinkButton>
        )}
        {isIn && !isOver(tournament) && <Act does={withdraw}>Withdraw</Act>}
      </p>
      {invitation && (
        <div class="invitation-link">
          <Copyable label="Invitation link" text={invitation} />
          <Copy what="link" text={invitation} />
        </div>
      )}
    </div>
  );
}

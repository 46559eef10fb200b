import type { Challenge, GameSummary } from "parlor-client";
import { link } from "../../routes";
import { freeSeats, hostOf, invitedSeats, isHost, mySeat } from "../../server/seats";
import { Entry } from "../../ui/lists";
import { Name, Names } from "../../ui/name";
import { kindName } from "../../words/kinds";
import { fewOf, isMyTurn, listed, nameOf, otherSeats, whoseMove } from "../../words/players";
import { shortTerms, sideName } from "../../words/terms";

export function gameRow(game: Pick<GameSummary, "id" | "kind" | "you" | "to_move" | "players">) {
  const kind = kindName(game.kind);
  const title =
    game.you === null ? (
      <>
        {kind}: <Names game={game} />
      </>
    ) : (
      <>
        {kind} with <Names game={game} seats={otherSeats(game)} />
      </>
    );
  return (
    <Entry
      key={game.id}
      href={link(`games/${game.id}`)}
      title={title}
      detail={!isMyTurn(game) && whoseMove(game)}
    >
      {isMyTurn(game) && <span class="badge">Your move</span>}
    </Entry>
  );
}

function whoIsMissing(challenge: Challenge): string {
  const free = freeSeats(challenge).map(({ role, seat }) => sideName(role, seat));
  if (free.length > 2) return `${free.length} seats are free`;
  if (free.length > 0) return `${listed(free)} ${free.length > 1 ? "are" : "is"} free`;
  return `Waiting for ${fewOf(invitedSeats(challenge).map(nameOf))}`;
}

export function tableRow(challenge: Challenge) {
  const { id, kind } = challenge;
  const mine = mySeat(challenge);
  const isInvited = mine?.accepted === false;
  const seats = isInvited ? `${sideName(mine.role, mine.seat)} is kept for you` : whoIsMissing(challenge);
  const title = isHost(challenge) ? (
    kindName(kind)
  ) : (
    <>
      {kindName(kind)} with <Name plain user={hostOf(challenge)} />
    </>
  );
  return (
    <Entry
      key={id}
      href={link(`challenges/${id}`)}
      title={title}
      detail={`${seats} · ${shortTerms(challenge)}`}
    >
      {isInvited && <span class="badge">Invited</span>}
      {mine?.accepted && <span class="status">{isHost(challenge) ? "Your table" : "You sit here"}</span>}
    </Entry>
  );
}

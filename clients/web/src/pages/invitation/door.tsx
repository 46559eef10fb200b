// What the viewer can do at an open table. It offers nothing that the server would refuse.

import * as api from "parlor-client";
import { go, loginLink, redirect } from "../../routes";
import { type Live, ONCE, useLive } from "../../server/live";
import { freeSeats, invitedSeats, isHost, mySeat, standUp } from "../../server/seats";
import { client, enter, mustLogIn } from "../../server/session";
import { shared } from "../../server/shared";
import { Copy, Copyable } from "../../ui/copy";
import { Act } from "../../ui/forms";
import { Guard } from "../../ui/guard";
import { fewOf, nameOf } from "../../words/players";
import { LinkButton } from "../parts";

/** What the server takes for a player who has no rating yet. */
const FIRST_RATING = 1500;

function useInRange({ kind, creator, rating_range }: api.Challenge): Live<boolean> {
  const ratingOf = async (username?: string | null) => {
    const user = username ? await api.getUser({ client, path: { username } }) : undefined;
    return user?.records.find((record) => record.kind === kind)?.rating ?? FIRST_RATING;
  };
  const compare = async () => {
    if (rating_range === null) return true;
    const [theirs, own] = await Promise.all([creator, shared.me?.username].map(ratingOf));
    return Math.abs(theirs - own) <= rating_range;
  };
  return useLive(compare, ONCE);
}

/** Why the viewer can't take a seat, if it can't. */
function obstacle(challenge: api.Challenge, isInRange?: boolean): string | undefined {
  if (mySeat(challenge)) return undefined;
  if (freeSeats(challenge).length === 0)
    return `This table is reserved for ${fewOf(invitedSeats(challenge).map(nameOf))}.`;
  if (challenge.rated && shared.me?.guest !== false) return "A rated game needs an account with a password.";
  if (mustLogIn()) return "This club takes no guests.";
  return isInRange === false ? "Your rating is too far from the host's for this table." : undefined;
}

function Waiting({ challenge }: { challenge: api.Challenge }) {
  return (
    <>
      <Copyable label="Invitation link" text={location.href} />
      <p class="buttons">
        <Copy what="link" text={location.href} />
        <Act does={() => standUp(challenge).then(() => go(""))}>
          {isHost(challenge) ? "Close the table" : "Leave"}
        </Act>
      </p>
    </>
  );
}

function Entrance({ challenge }: { challenge: api.Challenge }) {
  const inRange = useInRange(challenge);
  if (inRange.value === undefined && !inRange.refusal) return null;
  const [why, isInvited] = [obstacle(challenge, inRange.value), !!mySeat(challenge)];
  const sit = async () => {
    await enter();
    const { game_id } = await api.acceptChallenge({ client, path: { id: challenge.id } });
    if (game_id) redirect(`games/${game_id}`);
  };
  const offersLogin = why ? shared.me?.guest !== false : !shared.me;
  return (
    <>
      {why && <p class="callout">{why}</p>}
      <p class="buttons">
        {!why && (
          <Act main does={sit}>
            {shared.me ? "Sit down" : "Sit down as a guest"}
          </Act>
        )}
        {isInvited && <Act does={() => standUp(challenge).then(() => go(""))}>Decline</Act>}
        {offersLogin && (
          <LinkButton main={!!why} href={loginLink()}>
            Log in to play
          </LinkButton>
        )}
      </p>
    </>
  );
}

export function Door({ challenge }: { challenge: api.Challenge }) {
  if (!mySeat(challenge)?.accepted) return <Entrance challenge={challenge} />;
  // The second click of a double click on "Sit down" must not give the seat up again.
  return (
    <Guard shows={challenge.id}>
      <Waiting challenge={challenge} />
    </Guard>
  );
}

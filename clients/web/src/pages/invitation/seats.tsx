import * as api from "parlor-client";
import { mySeat } from "../../server/feed";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { Entry, Rows } from "../../ui/lists";
import { seatNames } from "../../words/players";
import { sideName } from "../../words/terms";

export const freeSeats = ({ seats }: api.Challenge) => seats.filter(({ username }) => username === null);
export const invitedSeats = ({ seats }: api.Challenge) =>
  seats.filter(({ username, accepted }) => username !== null && !accepted);
export const isHost = ({ creator }: api.Challenge) => creator === shared.me?.username;

export function namesAt(challenge: api.Challenge): string[] {
  const names = seatNames({ players: challenge.seats });
  return challenge.seats.map(({ username }, seat) => (username === null ? "Free seat" : names[seat]));
}

/** The host closes the table, and anyone else declines or gives up a seat. */
export function standUp(challenge: api.Challenge): Promise<unknown> {
  const request = { client, path: { id: challenge.id } };
  return isHost(challenge) ? api.withdrawChallenge(request) : api.declineChallenge(request);
}

export function Seats({ challenge }: { challenge: api.Challenge }) {
  const [names, mine] = [namesAt(challenge), mySeat(challenge)];
  const state = (seat: api.ChallengeSeat) => {
    if (seat === mine) return <span class="badge">{seat.accepted ? "Your seat" : "Kept for you"}</span>;
    if (seat.username === null) return null;
    return <span class="status">{seat.accepted ? "Seated" : "Invited"}</span>;
  };
  const row = (seat: api.ChallengeSeat) => (
    <Entry
      key={seat.seat}
      lead={<span class="chair" data-taken={seat.accepted} />}
      title={names[seat.seat]}
      detail={sideName(seat.role, seat.seat)}
    >
      {state(seat)}
    </Entry>
  );
  return <Rows items={challenge.seats} empty="" row={row} />;
}

import type * as api from "parlor-client";
import { mySeat } from "../../server/seats";
import { Entry, Rows } from "../../ui/lists";
import { seatNames } from "../../words/players";
import { sideName } from "../../words/terms";

export function namesAt(challenge: api.Challenge): string[] {
  const names = seatNames({ players: challenge.seats });
  return challenge.seats.map(({ username }, seat) => (username === null ? "Free seat" : names[seat]));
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

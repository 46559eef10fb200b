import type * as api from "parlor-client";
import { mySeat } from "../../server/seats";
import { Entry, Rows } from "../../ui/lists";
import { Name } from "../../ui/name";
import { BOT_NAMES, seatNames } from "../../words/players";
import { sideName } from "../../words/terms";
import { totalsOf } from "../totals";

/** A resumed game keeps the seats of those who were out, though nobody plays there. */
const isOut = ({ resumes }: api.Challenge, seat: number) => !!resumes && !!totalsOf(resumes)?.out?.[seat];

export function namesAt(challenge: api.Challenge): string[] {
  const names = seatNames({ players: challenge.seats });
  return challenge.seats.map(({ username }, seat) => {
    if (username === null) return "Free seat";
    return BOT_NAMES.has(username) && isOut(challenge, seat) ? "Nobody" : names[seat];
  });
}

export function Seats({ challenge }: { challenge: api.Challenge }) {
  const [names, mine] = [namesAt(challenge), mySeat(challenge)];
  const state = (seat: api.ChallengeSeat) => {
    if (seat === mine) return <span class="badge">{seat.accepted ? "Your seat" : "Kept for you"}</span>;
    if (seat.username === null) return null;
    if (seat.accepted && isOut(challenge, seat.seat)) return <span class="status">Out</span>;
    return <span class="status">{seat.accepted ? "Seated" : "Invited"}</span>;
  };
  const row = (seat: api.ChallengeSeat) => (
    <Entry
      key={seat.seat}
      lead={<span class="chair" data-taken={seat.accepted} />}
      title={<Name user={seat} text={names[seat.seat]} />}
      detail={sideName(seat.role, seat.seat)}
    >
      {state(seat)}
    </Entry>
  );
  return <Rows items={challenge.seats} empty="" row={row} />;
}

// Where the seats are. Both axes run from -1 to 1, where a seat touches the edge of the table's box.

export interface Place {
  x: number;
  y: number;
  /** Its bet lies on the other side of it, toward the middle. */
  side: "bottom" | "corner" | "lower" | "upper" | "top";
}

const place = (side: Place["side"], x: number, y: number): Place => ({ side, x, y });
const CORNER = place("corner", -0.97, 0.93);
const TOP_LEFT = place("top", -0.38, -1);
const LOWER = place("lower", -1, 0.34);
const upper = (y: number) => place("upper", -1, y);

/**
 * The seats on the left, from the bottom up, by the size of the table. Equal angles would put a seat
 * level with the board, and a phone has no room for both.
 */
const LEFT: Record<number, Place[]> = {
  2: [],
  3: [upper(-0.62)],
  4: [upper(-0.5)],
  5: [LOWER, upper(-0.68)],
  6: [LOWER, upper(-0.56)],
  7: [LOWER, upper(-0.52), TOP_LEFT],
  8: [CORNER, LOWER, upper(-0.56)],
  9: [CORNER, LOWER, upper(-0.52), TOP_LEFT],
};

/** Seats go clockwise, from `near` at the bottom. */
export function placeOf(seat: number, near: number, seats: number): Place {
  const left = LEFT[seats];
  const opposite = seats % 2 === 0 ? [place("top", 0, -1)] : [];
  const right = left.toReversed().map((one) => ({ ...one, x: -one.x }));
  return [place("bottom", 0, 1), ...left, ...opposite, ...right][(seat - near + seats) % seats];
}

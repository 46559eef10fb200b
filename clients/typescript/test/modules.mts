// The type checker is this test: it takes a sound module, and refuses each that the server would.
import type { CustomGame } from "parlor-client";

type State = { secret: number; turn: number };
type View = { turn: number };

const sound: CustomGame<State, View> = {
  title: "Guess",
  seats: { min: 2, max: 2 },
  start: ({ random }) => ({ secret: random.shuffle([1, 2, 3])[0], turn: random.int(2) }),
  toMove: ({ turn }) => [turn],
  moves: () => ["1", "2", "3"],
  play(state, seat) {
    state.turn = 1 - seat;
  },
  view: ({ turn }) => ({ turn }),
  scores: () => [0, 0],
  mask: () => null,
  draw: ({ turn }) => [[turn, "a label", null, { label: 1, color: "red", move: "1" }]],
};
const { view: _, ...blind } = sound;

export const wrong: CustomGame<State, View>[] = [
  // @ts-expect-error: `view` is required.
  blind,
  // @ts-expect-error: it is `toMove`.
  { ...sound, tomove: () => [0] },
  // @ts-expect-error: `seats` is a range.
  { ...sound, seats: 2 },
  // @ts-expect-error: the state has a `secret`.
  { ...sound, start: () => ({ turn: 0 }) },
  // @ts-expect-error: an option can be anything.
  { ...sound, start: ({ options }) => ({ secret: options.secret, turn: 0 }) },
  // @ts-expect-error: the seats on turn are an array.
  { ...sound, toMove: ({ turn }) => turn },
  // @ts-expect-error: moves are strings.
  { ...sound, moves: () => [1, 2, 3] },
  // @ts-expect-error: a returned state would be ignored.
  { ...sound, play: (state) => ({ ...state, turn: 1 }) },
  // @ts-expect-error: nothing waits for a promise.
  { ...sound, play: async () => {} },
  // @ts-expect-error: a spectator has no seat.
  { ...sound, view: (_state, seat) => ({ turn: seat }) },
  // @ts-expect-error: only the view is drawn.
  { ...sound, draw: ({ secret }) => `${secret}` },
  // @ts-expect-error: a cell's move is a string too.
  { ...sound, draw: () => [[{ move: 1 }]] },
];

// The type checker is this test: `state` narrows by its `kind`.
import { type Game, Parlor, streamUpdates, type Tokens } from "parlor-client";

export function headline({ state }: Game): string | number {
  if (state.kind === "chess") return state.fen;
  if (state.kind === "holdem") return state.pot;
  // @ts-expect-error: only chess has a FEN.
  return state.fen;
}

// A kind may be one that this SDK does not know, but the setup of a known one is checked.
const parlor = new Parlor("http://localhost:8080", { onTokens: (tokens: Tokens) => tokens.access_token });
parlor.play("newkind");
// @ts-expect-error: only chess has a FEN.
parlor.play({ kind: "holdem", fen: "" });

// A stream's events are typed as a feed's answers are.
const { stream } = await streamUpdates({ client: parlor.client });
for await (const { games } of stream) headline(games[0].game);
for await (const { games } of parlor.follow({ mine: true })) headline(games[0].game);

// A custom game's options are free, and its view is unknown until the program says what it is.
const { state } = (await parlor.play({ kind: "custom", game: "pig", options: { goal: 30 } })).game;
// @ts-expect-error: a view may be any JSON.
if (state.kind === "custom") state.view.goal;
// @ts-expect-error: the setup must name the game.
parlor.play({ kind: "custom" });

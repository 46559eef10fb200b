import { ParlorError } from "./errors.js";
import type { Client } from "./generated/client/index.js";
import { type Game, getGame, playMove } from "./generated/index.js";
import { withCopyOf } from "./signals.js";

export const WAIT_S = 30;
/** The refusals that only mean that the game has moved on, perhaps without this user. */
const OVERTAKEN = ["stale_version", "game_over", "not_a_player"];

/** A seat that has left gets no more turns, and the server answers its waiting at once. */
export const hasLeft = ({ you, players }: Game): boolean => you !== null && players[you].left;

export interface PlayOptions {
  offerDraw?: boolean;
  /** Holds the answer for up to this many seconds, at most 60, until the next turn. */
  wait?: number;
}

export interface Turn {
  game: Game;
  /** Plays at most once. If the game has moved on meanwhile, nothing is played. */
  play(move: string, options?: PlayOptions): Promise<Game>;
}

/** A game that is being followed. `game` is its latest known state. */
export class Table {
  constructor(
    private readonly client: Client,
    public game: Game,
  ) {}

  /** This user's turn in `game`, if it has one. */
  turn(signal?: AbortSignal): Turn | undefined {
    const { game } = this;
    if (game.legal_moves.length === 0) return undefined;
    return { game, play: (move, options) => this.#play(game, move, options ?? {}, signal) };
  }

  /** Yields whenever it is this user's turn, until the game is over or the user has left it. */
  async *turns(signal?: AbortSignal): AsyncGenerator<Turn> {
    const request = { client: this.client, path: { id: this.game.id } };
    const query = { until: "my_turn", wait: WAIT_S } as const;
    while (this.game.status === "active" && !hasLeft(this.game)) {
      const game = this.game;
      const turn = this.turn(signal);
      if (turn) yield turn;
      if (this.game === game) {
        this.game = await withCopyOf(signal, (signal) => getGame({ ...request, query, signal }));
      }
    }
  }

  async #play(
    { id, version }: Game,
    move: string,
    options: PlayOptions,
    signal?: AbortSignal,
  ): Promise<Game> {
    const { offerDraw: offer_draw, wait } = options;
    const request = { client: this.client, path: { id } };
    const body = { move, version, offer_draw };
    try {
      // The signal is for ending a wait, so it leaves any other move alone.
      this.game = wait
        ? await withCopyOf(signal, (signal) => playMove({ ...request, body, query: { wait }, signal }))
        : await playMove({ ...request, body });
    } catch (error) {
      if (!(error instanceof ParlorError && OVERTAKEN.includes(error.code))) throw error;
      this.game = await getGame(request);
    }
    return this.game;
  }
}

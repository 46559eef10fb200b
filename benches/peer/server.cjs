// Chess and Connect Four on boardgame.io, as a child of the driver. It is CommonJS because `import` can't
// resolve boardgame.io's entry points.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { Chess, DEFAULT_POSITION } = require("chess.js");
const { connectFour } = require("./connect-four.cjs");

const CONNECTIONS = 10;

/**
 * Only the position is kept. That spares the peer a replay for each move, and the rules on repetition.
 * @type {import("boardgame.io").Game<{ fen: string, ending: string | null }>}
 */
const chess = {
  name: "chess",
  setup: () => ({ fen: DEFAULT_POSITION, ending: null }),
  turn: { maxMoves: 1 },
  disableUndo: true,
  moves: {
    play({ G }, from, to, promotion) {
      const position = new Chess(G.fen, { skipValidation: true });
      try {
        G.fen = position.move({ from, to, promotion }).after;
      } catch {
        return INVALID_MOVE;
      }
      // Not in `endIf`, which boardgame.io calls more than once for a move.
      if (position.isGameOver()) G.ending = position.isCheckmate() ? "checkmate" : "draw";
    },
  },
  endIf: ({ G }) => G.ending,
};

/** @param {string} url */
function postgres(url) {
  // Loaded only here, so that it adds nothing to the memory of a server without a database.
  const { PostgresStore } = require("bgio-postgres");
  return new PostgresStore(url, { logging: false, pool: { min: CONNECTIONS, max: CONNECTIONS } });
}

async function serve() {
  const { DATABASE } = process.env;
  const db = DATABASE ? postgres(DATABASE) : undefined;
  const server = Server({ games: [chess, connectFour], origins: false, db });
  // @ts-expect-error: `port` goes to Node's `listen`, and is the only way to name a host.
  const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
  process.send?.(appServer.address());
}

// However the driver ends, this ends with it.
process.on("disconnect", () => process.exit());
serve();

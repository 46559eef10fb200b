import * as api from "parlor-client";
import { useEffect, useRef, useState } from "preact/hooks";
import { moduleOf } from "../games";
import { Board } from "../games/board";
import { TextBoard } from "../games/text";
import { all, ONCE, useLive, WAIT_S } from "../server/live";
import { attempt, client } from "../server/session";
import { Field, Form } from "../ui/forms";
import { kindName } from "../words/kinds";
import { seatNames, whoseMove } from "../words/players";
import { verdict } from "../words/results";
import { Actions, Keeping } from "./actions";
import { Chat } from "./chat";
import { MoveList } from "./moves";
import { Players } from "./players";

function status(game: api.Game): string {
  if (game.result) return verdict(game.result);
  if (game.turn === null) return "The game was aborted";
  return whoseMove(game);
}

/** The moves that stand. Only the newer ones are fetched; each replaces its ply and all after it. */
function useMoves(id: string, game?: api.Game): api.Move[] {
  const known = useRef<api.Move[]>([]);
  const read = async (signal: AbortSignal) => {
    const had = known.current;
    const after_version = had.at(-1)?.version;
    const newer = await all((query) =>
      api.listMoves({ client, signal, path: { id }, query: { ...query, after_version } }),
    );
    known.current = [...had.slice(0, newer[0] ? newer[0].ply - 1 : undefined), ...newer];
  };
  useLive(read, ONCE, [game?.version]);
  return known.current.slice(0, game?.ply);
}

export function GamePage({ id }: { id: string }) {
  const request = { client, path: { id } };
  // A rematch does not raise the version, so a finished game is looked at again soon.
  const read = (signal: AbortSignal, last?: api.Game) =>
    api.getGame({
      ...request,
      signal,
      query: last && { after_version: last.version, wait: last.turn === null ? 3 : WAIT_S },
    });
  const { value: polled, refusal } = useLive(read, 0);
  const [answered, setAnswered] = useState<api.Game>();
  const game = answered && polled && answered.version > polled.version ? answered : polled;
  const moves = useMoves(id, game);
  const [chosenPly, setPly] = useState<number>();
  const ply = game && chosenPly !== undefined && chosenPly < game.ply ? chosenPly : undefined;
  const past = useLive(
    async () => (ply === undefined ? undefined : api.getGame({ ...request, query: { ply } })),
    ONCE,
    [ply],
  ).value;
  const myTurn = !!game?.legal_moves.length;
  useEffect(() => {
    document.title = myTurn ? "Your move · Parlor" : "Parlor";
    return () => {
      document.title = "Parlor";
    };
  }, [myTurn]);
  // The version that a move is on its way for, so that a double click sends it once.
  const sending = useRef<number | undefined>(undefined);
  if (!game) return <h1>{refusal ?? "Loading…"}</h1>;

  const send = async (...texts: string[]) => {
    let { version } = game;
    for (const move of texts) {
      const after = await api.playMove({ ...request, body: { move, version } });
      version = after.version;
      setAnswered(after);
    }
  };
  const play = (...texts: string[]) => {
    if (sending.current === game.version) return;
    sending.current = game.version;
    void attempt(() => send(...texts)).finally(() => {
      if (sending.current === game.version) sending.current = undefined;
    });
  };
  const shown = ply !== undefined && past ? past : game;
  const isPlaying = game.status === "active" && game.you !== null && !game.players[game.you].left;
  const legal = shown === game ? game.legal_moves : [];
  return (
    <div class="table" data-version={game.version}>
      <div>
        <h1>
          {kindName(game.kind)}{" "}
          <span class={myTurn ? "badge" : "status"} role="status">
            {shown === game ? status(game) : `After move ${shown.ply} of ${game.ply}`}
          </span>
        </h1>
        {moduleOf(game.kind) ? (
          <Board
            state={shown.state}
            setup={game.setup}
            last={shown.last_move ?? undefined}
            you={game.you}
            turn={shown.turn}
            toMove={shown.to_move}
            names={seatNames(game)}
            legal={legal}
            play={play}
            liveId={shown === game ? id : undefined}
          />
        ) : (
          <TextBoard id={id} version={game.version} ply={ply} legal={legal} play={play} />
        )}
      </div>
      <div>
        <Actions game={game} onGame={setAnswered} />
        <Players game={game} />
        {isPlaying && (
          <Form inline submit="Play it" does={({ move = "" }, form) => send(move).then(() => form.reset())}>
            <Field label="Type a move" name="move" required />
          </Form>
        )}
        <MoveList moves={moves} ply={ply} onPly={setPly} />
        <Chat id={id} />
        <Keeping game={game} ply={ply} />
      </div>
    </div>
  );
}

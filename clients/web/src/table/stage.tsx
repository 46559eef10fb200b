import type { Game } from "parlor-client";
import { moduleOf } from "../games";
import { Board } from "../games/board";
import { TextBoard } from "../games/text";
import { isPlaying } from "../server/feed";
import { pendingMoves, sendMoves } from "../server/outbox";
import { shared } from "../server/shared";
import { Guard } from "../ui/guard";
import { tellError } from "../ui/notices";
import { kindName } from "../words/kinds";
import { seatNames } from "../words/players";
import { Clock } from "./clock";
import { type Frame, lastOver } from "./frames";
import { Players } from "./players";
import { status } from "./status";

interface Props {
  game: Game;
  frame: Frame;
  /** The frame is the present, or one that leads up to it, or one that the viewer has stepped to. */
  time: "present" | "behind" | "past";
  moveOn: () => void;
}

/** Changes whenever the position on screen does. */
export function showing({ game, dealEnded }: Frame, time: Props["time"]): string {
  return `${time} ${game.ply} ${game.last_move?.version} ${dealEnded}`;
}

function headline({ game, frame, time }: Props): string {
  if (pendingMoves(game).length > 0)
    return shared.offline ? "Your move is waiting to be sent" : "Sending your move…";
  if (time === "past")
    return frame.game.ply === 0 ? "Looking at the start" : "Looking at an earlier position";
  if (time === "present") return status(game);
  const deal = `${moduleOf(game.kind)?.deals?.name} ${lastOver(frame.game)}`;
  return frame.dealEnded ? `${deal} is over` : "Playing…";
}

/** The board, between its players. */
export function Stage(props: Props) {
  const { game, frame, time } = props;
  const { game: shown, dealEnded } = frame;
  const module = moduleOf(game.kind);
  const pending = time === "present" ? pendingMoves(game) : [];
  const legal = time === "present" && pending.length === 0 ? game.legal_moves : [];
  const play = (...texts: string[]) => void (legal.length > 0 && sendMoves(game, texts).catch(tellError));
  const board = module ? (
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
      pending={pending}
      isPlaying={time === "present" && isPlaying(game)}
      dealEnded={dealEnded}
      moveOn={time === "behind" && dealEnded ? props.moveOn : undefined}
      clock={(seat) => <Clock game={game} seat={seat} />}
    />
  ) : (
    <TextBoard
      id={game.id}
      version={game.version}
      ply={time === "past" ? shown.ply : undefined}
      legal={legal}
      play={play}
    />
  );
  const near = game.you ?? 0;
  const far = game.players.map(({ seat }) => seat).filter((seat) => seat !== near);
  return (
    <div class={module?.drawsSeats ? "stage" : "stage between-players"}>
      <h1 class="headline">
        <span class="kind">{module?.title?.(game.setup) ?? kindName(game.kind)}</span>{" "}
        <span class={legal.length > 0 ? "badge" : "status"} role="status">
          {headline(props)}
        </span>
      </h1>
      {!module?.drawsSeats && <Players game={game} seats={far} timed />}
      {module?.takesPremoves ? board : <Guard shows={showing(frame, time)}>{board}</Guard>}
      {!module?.drawsSeats && <Players game={game} seats={[near]} timed />}
    </div>
  );
}

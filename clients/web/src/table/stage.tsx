import { moduleOf } from "../games";
import { Board } from "../games/board";
import { TextBoard } from "../games/text";
import { isPlaying } from "../server/feed";
import { sendMoves } from "../server/outbox";
import { shared } from "../server/shared";
import { Guard } from "../ui/guard";
import { tellError } from "../ui/notices";
import { kindName } from "../words/kinds";
import { seatNames } from "../words/players";
import { Clock } from "./clock";
import { FirstMoveTime } from "./first-move";
import { lastOver } from "./frames";
import { isCrowded, Players } from "./players";
import { type Scene, showing } from "./scene";
import { status } from "./status";

function headline({ game, frame, time, pending }: Scene): string {
  if (pending.length > 0) return shared.offline ? "Your move is waiting to be sent" : "Sending your move…";
  if (time === "past")
    return frame.game.ply === 0 ? "Looking at the start" : "Looking at an earlier position";
  if (time === "present") return status(game);
  const deal = `${moduleOf(game.kind)?.deals?.name} ${lastOver(frame.game)}`;
  return frame.dealEnded ? `${deal} is over` : "Playing…";
}

/** The board, between its players. */
export function Stage({ scene, better, moveOn }: { scene: Scene; better?: string; moveOn: () => void }) {
  const { game, frame, time } = scene;
  const { game: shown, dealEnded } = frame;
  const module = moduleOf(game.setup.kind);
  const pending = time === "present" ? scene.pending : [];
  const legal = time === "present" && pending.length === 0 ? game.legal_moves : [];
  const canPlay = legal.length > 0 && !scene.isOutdated;
  const play = (...texts: string[]) => void (canPlay && sendMoves(game, texts).catch(tellError));
  const board = module ? (
    <Board
      state={shown.state}
      setup={game.setup}
      picture={scene.picture}
      last={shown.last_move ?? undefined}
      better={better}
      you={game.you}
      turn={shown.turn}
      toMove={shown.to_move}
      names={seatNames(game)}
      legal={legal}
      play={play}
      pending={pending}
      isPlaying={time === "present" && isPlaying(game)}
      dealEnded={dealEnded}
      moveOn={time === "behind" && dealEnded ? moveOn : undefined}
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
  const hasNear = !module?.drawsSeats && !(isCrowded(game) && game.you === null);
  const far = game.players.map(({ seat }) => seat).filter((seat) => seat !== near);
  return (
    <div class={module?.drawsSeats ? "stage" : "stage between-players"}>
      <h1 class="headline">
        <span class="kind">{module?.title?.(game.setup) ?? kindName(game.kind)}</span>{" "}
        <span class={legal.length > 0 ? "badge" : "status"} role="status">
          {headline(scene)}
        </span>
        <FirstMoveTime game={game} />
      </h1>
      {!module?.drawsSeats && !isCrowded(game) && <Players game={game} seats={far} timed />}
      {module?.takesPremoves ? board : <Guard shows={showing(scene)}>{board}</Guard>}
      {hasNear && <Players game={game} seats={[near]} timed />}
    </div>
  );
}

import type { Game } from "parlor-client";
import { moduleOf, playsOn } from "../games";
import { ReviewPanel } from "../review/panel";
import { link, loginLink } from "../routes";
import { gameOf, isPlaying, useFeed } from "../server/feed";
import { pendingMoves, sendMoves } from "../server/outbox";
import { betterAt, useReview } from "../server/reviews";
import { shared } from "../server/shared";
import { Guard } from "../ui/guard";
import { Panel } from "../ui/lists";
import { seatNames } from "../words/players";
import { Actions } from "./actions";
import { Chat } from "./chat";
import { Commentary } from "./commentary";
import { FirstMoves, firstMovesOf } from "./first-move";
import { useHistory, usePlayback } from "./frames";
import { Keeping } from "./keeping";
import { Line } from "./line";
import { MoveList } from "./move-list";
import { useMoves } from "./moves";
import { AllPlayers, isCrowded } from "./players";
import { Rematch } from "./rematch";
import { showing, useDrawn } from "./scene";
import { Stage } from "./stage";
import { isOut } from "./status";
import { Steps } from "./steps";
import { InTournament, useTournamentOf } from "./tournament";
import "./table.css";

/** With more moves than these still to be shown, the way to skip them stands out. */
const FAR_BEHIND = 4;

function Table({ game: newest }: { game: Game }) {
  const { behind, present, moveOn, catchUp } = usePlayback(newest);
  const { ply, past, stepTo } = useHistory(newest);
  const latest = behind ?? present;
  // Nothing runs ahead of a custom game's board, not even the mark in the list of moves.
  const reached = newest.setup.kind === "custom" ? past?.game.ply : ply;
  const allMoves = useMoves(newest);
  const tournament = useTournamentOf(newest);
  const reviewing = useReview(newest.status !== "active" && newest.ply > 0 ? newest : undefined);
  const scene = useDrawn({
    game: newest,
    frame: past ?? latest,
    time: reached !== undefined ? "past" : behind ? "behind" : "present",
    ply: reached,
    moves: allMoves.slice(0, latest.game.ply),
    pending: pendingMoves(newest),
  });
  const { game, frame, time, moves } = scene;
  const goToPresent = () => {
    stepTo(undefined);
    if (behind) catchUp();
    return ply === undefined && !behind && !scene.isOutdated && pendingMoves(game).length === 0;
  };
  // The result would give away the cards that are still to be shown.
  const isEnding = !!behind && game.status !== "active";
  return (
    <FirstMoves.Provider value={firstMovesOf(newest, allMoves, tournament?.no_show_s)}>
      <div class="table" data-version={game.version} data-time={time}>
        <Stage scene={scene} better={betterAt(reviewing, frame.game.ply)} moveOn={moveOn} />
        <div class="side">
          <Steps
            plies={latest.game.ply}
            ply={ply}
            onPly={stepTo}
            onLatest={goToPresent}
            isFarBehind={newest.ply - latest.game.ply > FAR_BEHIND}
          />
          <InTournament game={game} tournament={tournament} />
          {!isEnding && <Actions game={game} />}
          {!isEnding && game.status !== "active" && <Rematch game={game} />}
          {isOut(latest.game) && !latest.dealEnded && !isEnding && (
            <p class="callout">
              <span>
                You are out, and the others play on. Watch them, or <a href={link("")}>find another game</a>.
              </span>
            </p>
          )}
          {(moduleOf(game.kind)?.drawsSeats || isCrowded(game)) && (!isEnding || playsOn(game)) && (
            <Panel title="Players">
              <AllPlayers game={game} shown={frame.game} />
            </Panel>
          )}
          {reviewing && (
            <ReviewPanel
              reviewing={reviewing}
              names={seatNames(game)}
              ply={ply}
              shownPly={frame.game.ply}
              onPly={stepTo}
            />
          )}
          <MoveList
            moves={moves}
            reviewed={reviewing?.review?.moves}
            setup={game.setup}
            names={seatNames(game)}
            ply={scene.ply}
            onPly={stepTo}
          />
          {isPlaying(game) && (
            <Guard shows={showing(scene)}>
              <Line
                label="Type a move"
                submit="Play it"
                send={(move) => sendMoves(game, [move])}
                onType={() => stepTo(undefined)}
                isReady={goToPresent}
                cause={game.version}
              />
            </Guard>
          )}
          <Chat id={game.id} />
          <Keeping game={frame.game} review={reviewing?.review} />
        </div>
        <Commentary game={frame.game} moves={moves} />
      </div>
    </FirstMoves.Provider>
  );
}

export function GamePage({ id }: { id: string }) {
  const { gone } = useFeed({ games: [id], chats: [id] });
  const game = gameOf(id);
  if (game) return <Table game={game} />;
  if (!gone.has(id)) return <h1>Loading…</h1>;
  return (
    <div class="narrow">
      <h1>This game is private, or does not exist</h1>
      {!shared.me && (
        <p>
          If you play in it, <a href={loginLink()}>log in</a>.
        </p>
      )}
    </div>
  );
}

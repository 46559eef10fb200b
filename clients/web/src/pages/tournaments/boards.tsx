import type { Game, Pairing } from "parlor-client";
import { moduleOf } from "../../games";
import { Board } from "../../games/board";
import { link } from "../../routes";
import { gameOf, useFeed } from "../../server/feed";
import { Clock } from "../../table/clock";
import { FirstMoves, firstMovesOf } from "../../table/first-move";
import { useMoves } from "../../table/moves";
import { Players } from "../../table/players";
import { useDrawn } from "../../table/scene";
import { status } from "../../table/status";
import { NoRows, Panel } from "../../ui/lists";
import { Pager } from "../../ui/paging";
import { nameOf, seatNames, versus } from "../../words/players";
import { pointsText, remark } from "../../words/tournaments";
import type { Props } from "./parts";
import { RoundChoice, useRound } from "./round";

/** The feed follows 66 games for all tabs together, and each move of a custom game costs two more requests. */
const [BOARDS, CUSTOM_BOARDS] = [24, 12];

function SmallBoard({ game: newest, noShowS }: { game: Game; noShowS: number }) {
  const moves = useMoves(newest);
  const frame = { game: newest, dealEnded: false };
  const { game, picture } = useDrawn({ game: newest, frame, time: "present", moves, pending: [] });
  const seats = [...game.players.keys()];
  const near = game.you ?? 0;
  const isListed = !moduleOf(game.kind)?.drawsSeats;
  return (
    <FirstMoves.Provider value={firstMovesOf(newest, moves, noShowS)}>
      {isListed && <Players game={game} seats={seats.filter((seat) => seat !== near)} timed />}
      <div class="small-board">
        <div inert>
          <Board
            state={game.state}
            setup={game.setup}
            picture={picture}
            last={game.last_move ?? undefined}
            you={game.you}
            turn={game.turn}
            toMove={game.to_move}
            names={seatNames(game)}
            clock={(seat) => <Clock game={game} seat={seat} />}
          />
        </div>
        <a href={link(`games/${game.id}`)}>
          <span class="unseen">{versus(seatNames(game))}</span>
        </a>
      </div>
      {isListed && <Players game={game} seats={[near]} timed />}
    </FirstMoves.Provider>
  );
}

function caption(pairing: Pairing, game?: Game): string {
  if (game && !pairing.ruling) return status(game);
  return [remark(pairing), pairing.points?.map(pointsText).join("–")].filter(Boolean).join(": ");
}

export function Boards(props: Props) {
  const { tournament } = props;
  const list = useRound(props, tournament.setup.kind === "custom" ? CUSTOM_BOARDS : BOARDS);
  useFeed({ games: list.items?.flatMap(({ game_id }) => game_id ?? []) });
  const item = (pairing: Pairing) => {
    const game = gameOf(pairing.game_id ?? "");
    return (
      <li key={pairing.id}>
        <h3 title={caption(pairing, game)}>
          Table {pairing.table} <span class="quiet">{caption(pairing, game)}</span>
        </h3>
        {game ? (
          <SmallBoard game={game} noShowS={tournament.no_show_s} />
        ) : (
          versus(pairing.players.map((username) => nameOf({ username })))
        )}
      </li>
    );
  };
  return (
    <Panel title="Boards">
      <RoundChoice tournament={tournament} />
      {list.items?.length ? (
        <ul class="boards">{list.items.map(item)}</ul>
      ) : (
        <NoRows items={list.items} refusal={list.refusal} empty="This round has no games." />
      )}
      <Pager list={list} />
    </Panel>
  );
}

// What a game's page says of its tournament.

import { type Game, getTournament, type Tournament } from "parlor-client";
import { useContext } from "preact/hooks";
import { link } from "../routes";
import { isPlaying } from "../server/feed";
import { ONCE, useLive } from "../server/live";
import { client } from "../server/session";
import { isolated } from "../words/foreign";
import { listSeats } from "../words/players";
import { duration } from "../words/terms";
import { FirstMoves } from "./first-move";

export function useTournamentOf({ tournament_id: id }: Game): Tournament | undefined {
  const read = async (signal: AbortSignal) =>
    id ? getTournament({ client, signal, path: { id } }) : undefined;
  return useLive(read, ONCE, [id]).value;
}

/** Of the seats that have not moved, those whose time ran out. */
function absentSeats({ aborted, result, players, clock }: Game, awaited: number[]): number[] {
  if (clock) return awaited.filter((seat) => clock.remaining_ms[seat] === 0);
  if (aborted?.cause === "timeout") return awaited.filter((seat) => [seat, null].includes(aborted.seat));
  if (result?.termination !== "timeout" && result?.termination !== "abandonment") return [];
  return awaited.filter((seat) => result.players[seat].place === players.length);
}

function note(game: Game, { awaited, limitS }: FirstMoves): string | undefined {
  const absent = absentSeats(game, awaited);
  if (game.you !== null && absent.includes(game.you))
    return "You made no first move in time, so you forfeit this game and get no points. Whoever misses two games in a row is withdrawn.";
  if (absent.length > 0)
    return `${listSeats(game, absent)} made no first move in time. In the tournament that is a forfeit, and the points go to those who came.`;
  if (limitS && isPlaying(game) && awaited.includes(game.you ?? -1))
    return `Make your first move within ${duration(limitS)} of your turn, or you forfeit the game.`;
}

export function InTournament({ game, tournament }: { game: Game; tournament?: Tournament }) {
  const text = note(game, useContext(FirstMoves));
  if (!game.tournament_id) return null;
  return (
    <>
      <p class="in-tournament">
        Tournament:{" "}
        <a href={link(`tournaments/${game.tournament_id}`)}>{isolated(tournament?.name ?? "standings")}</a>
      </p>
      {text && <p class="callout">{text}</p>}
    </>
  );
}

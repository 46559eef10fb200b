import type { Game, Move } from "parlor-client";
import { useEffect, useRef, useState } from "preact/hooks";
import { describe } from "../games";
import { sound } from "../ui/sounds";
import { seatNames } from "../words/players";

/** A bot answers before a screen reader has spoken, so a few lines stay. */
const KEPT = 4;

/** Says each move to a screen reader, and sounds it. `game` is the position on screen. */
export function Commentary({ game, moves }: { game: Game; moves: Move[] }) {
  const [lines, setLines] = useState<Move[]>([]);
  const heard = useRef(game);
  useEffect(() => {
    const before = heard.current;
    heard.current = game;
    if (before.status === "active" && game.status !== "active") sound("end");
    else if (before.ply !== game.ply) sound("move");
    if (before.ply === game.ply || !game.last_move) return;
    const said = [...moves.slice(before.ply, game.ply - 1), game.last_move];
    setLines((old) => [...old.filter(({ ply }) => ply < said[0].ply), ...said].slice(-KEPT));
  }, [game.ply, game.status]);
  const names = seatNames(game);
  return (
    <div class="unseen" role="log" aria-label="Moves played">
      {lines.map((move) => (
        <p key={move.version}>{`${names[move.seat]} ${describe(game.setup.kind, move, names)}.`}</p>
      ))}
      {game.players.map(({ seat, left }) => left && <p key={`out ${seat}`}>{names[seat]} is out.</p>)}
    </div>
  );
}

import type { Move } from "parlor-client";
import { ends } from "./position";

export const KINDS: Record<string, string> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

function action({ move, notation }: Move): string {
  if (notation.startsWith("O-O")) return `castles ${notation.startsWith("O-O-O") ? "queenside" : "kingside"}`;
  const [from, to] = ends(move);
  const kind = KINDS[notation.match(/^[NBRQK]/)?.[0].toLowerCase() ?? "p"];
  // The notation names a piece's file or rank only if another of its kind could go there too.
  const piece = /^[NBRQ][a-h1-8]+x?[a-h]\d/.test(notation) ? `${kind} from ${from}` : kind;
  const goes = notation.includes("x") ? `takes on ${to} with the ${piece}` : `moves the ${piece} to ${to}`;
  return move[4] ? `${goes} and promotes to a ${KINDS[move[4]]}` : goes;
}

export function describe(move: Move): string {
  const threat = { "+": ", check", "#": ", checkmate" }[move.notation.slice(-1)];
  return action(move) + (threat ?? "");
}

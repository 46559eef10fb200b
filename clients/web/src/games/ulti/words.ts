import type { Move } from "parlor-client";
import { capital, signed } from "../../words/plain";
import { does } from "../card-table";
import { cardName, suitName } from "../cards";
import type { View } from "../module";

const TERMS: Record<string, string> = {
  aces: "four aces",
  "nt-durchmars": "no-trump durchmars",
  failed_ulti: "penalty for the failed ulti",
  silent_ulti: "silent ulti",
};

/** A contract, or a part of one, as players say it. */
export const spoken = (name: string): string =>
  name
    .split(" ")
    .map((word) => TERMS[word] ?? word)
    .join(" ");

/** Without trumps a rekontra names a defender's seat, and else a part of the contract. */
const doubled = (detail: string, names: string[]): string =>
  /^\d$/.test(detail) ? names[Number(detail)] : spoken(detail);

export function describe({ move }: Move, names: string[]): string {
  const [verb, ...details] = move.split(" ");
  const cards = () => details.map((code) => `the ${cardName("hungarian", code)}`).join(" and ");
  switch (verb) {
    case "pass":
      return "passes";
    case "take":
      return "takes the talon";
    case "discard":
      return `lays down ${details.includes("??") ? "two cards" : cards()}`;
    case "bid":
      return `bids ${spoken(details.join(" "))}`;
    case "trump":
      return `makes ${suitName("hungarian", details[0])} trumps`;
    case "play":
      return `plays ${cards()}`;
    default:
      return `says ${verb} to ${doubled(details[0], names)}`;
  }
}

/** The words on a move's button, in one or two lines. */
export function buttonLines(move: string, phase: string, names: string[]): string[] {
  const [verb, detail] = move.split(" ");
  if (verb === "pass") return [phase === "rekontra" ? "Play on" : "Pass"];
  if (verb === "take") return ["Take the talon"];
  if (verb === "trump") return [capital(suitName("hungarian", detail)), "as trumps"];
  return [capital(verb), doubled(detail, names)];
}

/** What the moves alone don't tell: who took a trick, and what a deal paid. */
export function news(view: View<"ulti">): string {
  const ended = view.dealEnded ? view.state.last_deal : null;
  const { last_trick_winner } = ended ?? view.state;
  if (last_trick_winner === null || view.state.trick.length > 0) return "";
  const taken = `${does(view, last_trick_winner, "take")} the trick.`;
  const gains = ended?.payments.map((gain, seat) => `${view.names[seat]} ${signed(gain)}`);
  return gains ? `${taken} The deal is over: ${gains.join(", ")}.` : taken;
}

import type { Move, ReviewedMove, Setup } from "parlor-client";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { describe, moduleOf } from "../games";
import { Mark } from "../review/mark";
import { Panel } from "../ui/lists";
import { isolated } from "../words/foreign";
import "./move-list.css";

interface Props {
  moves: Move[];
  setup: Setup;
  names: string[];
  reviewed?: ReviewedMove[];
  /** The position on show, or undefined for the latest. */
  ply?: number;
  onPly: (ply?: number) => void;
}

type Row = (move: Move, label: ComponentChildren) => ComponentChildren;

function groups(moves: Move[], startsOne: (move: Move, before: Move) => boolean): Move[][] {
  const all: Move[][] = [];
  for (const [index, move] of moves.entries()) {
    if (index === 0 || startsOne(move, moves[index - 1])) all.push([]);
    all[all.length - 1].push(move);
  }
  return all;
}

/** A line for each round of the table, and a column for each seat. */
function Rounds({ moves, setup, row }: Props & { row: Row }) {
  const first = moduleOf(setup.kind)?.firstNumber?.(setup) ?? 1;
  return groups(moves, (move, before) => move.seat <= before.seat).map((round, index) => (
    <li key={round[0].ply} class="round">
      <span class="quiet">{first + index}.</span>
      {round[0].seat > 0 && <span aria-hidden="true">…</span>}
      {round.map((move) => row(move, move.notation))}
    </li>
  ));
}

/** A line for each move, since a custom game's turns can come in any order. */
function Plies({ moves, names, row }: Props & { row: Row }) {
  return moves.map((move) => (
    <li key={move.ply} class="ply">
      <span class="quiet">{move.ply}.</span>
      {row(
        move,
        <>
          <b>{names[move.seat]}</b> {isolated(move.notation)}
        </>,
      )}
    </li>
  ));
}

/** Only the deal on show lists its moves. The heading of another leads to its end. */
function Deals({ moves, setup, names, ply, onPly, row }: Props & { row: Row }) {
  const open = moves[Math.max(ply ?? moves.length, 1) - 1]?.deal;
  const line = (move: Move) => (
    <>
      <b>{names[move.seat]}</b> {describe(setup.kind, move, names)}
    </>
  );
  const deals = moduleOf(setup.kind)?.deals;
  const partOf = (move: Move) => deals?.partOf?.(move);
  const parts = (deal: Move[]) =>
    groups(deal, (move, before) => partOf(move) !== partOf(before)).map((part, index) => (
      <Fragment key={part[0].ply}>
        {index > 0 && <span class="part quiet">{partOf(part[0])}</span>}
        {part.map((move) => row(move, line(move)))}
      </Fragment>
    ));
  return groups(moves, (move, before) => move.deal !== before.deal).map((deal) => {
    const end = deal[deal.length - 1];
    return (
      <li key={end.deal} class="deal">
        <button type="button" aria-expanded={end.deal === open} onClick={() => onPly(end.ply)}>
          {deals?.name ?? "Deal"} {end.deal}
        </button>
        {end.deal === open && parts(deal)}
      </li>
    );
  });
}

export function MoveList(props: Props) {
  const { moves, reviewed, ply, onPly } = props;
  const list = useRef<HTMLOListElement>(null);
  const current = ply ?? moves.length;
  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(0, (shown?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [current, moves.length]);
  const row: Row = (move, label) => (
    <button
      key={move.ply}
      type="button"
      tabIndex={move.ply === Math.max(current, 1) ? 0 : -1}
      aria-current={move.ply === current}
      onClick={() => onPly(move.ply === moves.length ? undefined : move.ply)}
    >
      {label}
      <Mark judgement={reviewed?.[move.ply - 1]?.judgement} />
    </button>
  );
  const Lines = props.setup.kind === "custom" ? Plies : moves[0]?.deal ? Deals : Rounds;
  return (
    <Panel title="Moves">
      {moves.length === 0 && <p class="quiet">None yet.</p>}
      <ol class="moves" ref={list}>
        <Lines {...props} row={row} />
      </ol>
    </Panel>
  );
}

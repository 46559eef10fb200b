import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import "./grid.css";

export interface Cell {
  name: string;
  label: string;
  /** Each that is true becomes a class. */
  marks: Record<string, boolean | undefined>;
  content?: ComponentChildren;
}

interface Props {
  /** Becomes a class, for the game's own styles. */
  kind: string;
  /** Row by row, from the top left. */
  cells: Cell[];
  /** The length of a row, if the board is not square. */
  columns?: number;
  /** Whether a cell marked `legal` shows a dot. */
  dotted?: boolean;
  /**
   * Where the cells' names are shown. `cells` puts each in its own cell. For names such as `e4`, the
   * letters and numbers can go in the cells along two `edges`, or on a `frame` around the board.
   */
  coordinates?: "cells" | "edges" | "frame";
  /** What a screen reader calls the board. */
  label?: string;
  onPick: (name: string) => void;
}

const classes = (marks: Cell["marks"]) =>
  Object.keys(marks)
    .filter((mark) => marks[mark])
    .join(" ");

/** The cell that a key leads to, which at an edge is the same. Undefined for other keys. */
function neighbour(key: string, index: number, columns: number, count: number): number | undefined {
  const column = index % columns;
  return {
    ArrowLeft: column > 0 ? index - 1 : index,
    ArrowRight: column < columns - 1 ? index + 1 : index,
    ArrowUp: index >= columns ? index - columns : index,
    ArrowDown: index + columns < count ? index + columns : index,
    Home: index - column,
    End: index - column + columns - 1,
  }[key];
}

/** A board of cells that is one stop for the Tab key, and is walked with the arrow keys. */
export function Grid(props: Props) {
  const { kind, cells, columns = Math.sqrt(cells.length), dotted, coordinates, onPick } = props;
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState(0);
  const wasClicked = useRef(false);

  const focus = (cell: Element, index: number) => {
    wasClicked.current = !cell.matches(":focus-visible");
    setFocused(index);
  };
  const walk = (event: KeyboardEvent, index: number) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const next = neighbour(event.key, index, columns, cells.length);
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    // Whoever plays by mouse expects the sideways keys to step through the game.
    if (wasClicked.current && !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    table.current?.querySelectorAll<HTMLElement>("[data-cell]")[next]?.focus();
    wasClicked.current = false;
  };

  const hasAxes = coordinates === "edges" || coordinates === "frame";
  const draw = ({ name, label, marks, content }: Cell, index: number) => (
    <td key={name}>
      <button
        type="button"
        data-cell={name}
        class={classes(marks)}
        aria-label={marks.legal ? `${label}, possible move` : label}
        tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
        onFocus={(event) => focus(event.currentTarget, index)}
        onKeyDown={(event) => walk(event, index)}
        onClick={() => onPick(name)}
      >
        {coordinates === "cells" && <i data-coordinate={name} />}
        {hasAxes && index % columns === 0 && <i class="of-row" data-coordinate={name.slice(1)} />}
        {hasAxes && index >= cells.length - columns && <i class="of-column" data-coordinate={name[0]} />}
        {content}
      </button>
    </td>
  );
  const drawn = cells.map(draw);
  return (
    <table
      ref={table}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a screen reader then passes the arrow keys on
      role="grid"
      aria-label={props.label ?? "Board"}
      class={classes({ grid: true, dotted, framed: coordinates === "frame", [kind]: true })}
      style={{ "--columns": columns }}
    >
      <tbody>
        {Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) => (
          <tr key={row}>{drawn.slice(row * columns, (row + 1) * columns)}</tr>
        ))}
      </tbody>
    </table>
  );
}

/** The pending move in lower case, or "". It may have been typed, and so be any text. */
export const pendingMove = ({ pending }: { pending: string[] }) => (pending[0] ?? "").trim().toLowerCase();

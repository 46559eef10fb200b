import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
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
  onPick: (name: string) => void;
}

/** A board of cells that is one stop for the Tab key, and is walked with the arrow keys. */
export function Grid({ kind, cells, columns = Math.sqrt(cells.length), dotted, onPick }: Props) {
  const [focused, setFocused] = useState(0);
  const walk = (event: KeyboardEvent, index: number) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const siblings = (event.currentTarget as HTMLElement).parentElement?.children;
    (siblings?.[index + step] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class={dotted ? `grid dotted ${kind}` : `grid ${kind}`} style={{ "--columns": columns }}>
      {cells.map(({ name, label, marks, content }, index) => (
        <button
          key={name}
          type="button"
          data-cell={name}
          class={Object.keys(marks)
            .filter((mark) => marks[mark])
            .join(" ")}
          aria-label={marks.legal ? `${label}, possible move` : label}
          tabIndex={index === focused ? 0 : -1}
          onFocus={() => setFocused(index)}
          onKeyDown={(event) => walk(event, index)}
          onClick={() => onPick(name)}
        >
          {content}
        </button>
      ))}
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import { isolated } from "../words/foreign";
import "./move-buttons.css";

/** More moves than these get a field to find one by, and are a single stop for the Tab key. */
const FEW = 20;
/** So many buttons are drawn at first, and again at each press of "Show more". */
const PAGE = 200;

interface Props {
  moves: string[];
  /** The move that the server has not answered yet. */
  sent?: string;
  play: (move: string) => void;
}

function walk(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons[to]?.focus();
}

/** Those that begin with the text come first. */
function matching(moves: string[], typed: string): string[] {
  const wanted = typed.trim().toLowerCase();
  const at = (move: string) => move.toLowerCase().indexOf(wanted);
  return [...moves.filter((move) => at(move) === 0), ...moves.filter((move) => at(move) > 0)];
}

/** A button for each move, of which there may be thousands. */
export function MoveButtons({ moves, sent, play }: Props) {
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(PAGE);
  useEffect(() => {
    setTyped("");
    setMost(PAGE);
  }, [JSON.stringify(moves)]);
  const isMany = moves.length > FEW;
  const found = isMany ? matching(moves, typed) : moves;
  const buttons = found.slice(0, most).map((move, index) => (
    <button
      key={move}
      type="button"
      data-move={move}
      class={move === sent ? "main" : ""}
      aria-disabled={sent !== undefined}
      tabIndex={isMany && index > 0 ? -1 : 0}
      onClick={() => play(move)}
    >
      {isolated(move)}
    </button>
  ));
  if (!isMany) return <div class="move-buttons buttons">{buttons}</div>;
  return (
    <div class="move-buttons">
      <input
        type="search"
        aria-label="Find a move"
        placeholder={`Find one of ${moves.length} moves`}
        autocomplete="off"
        autocapitalize="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="buttons" role="toolbar" aria-label="Legal moves" onKeyDown={walk}>
        {buttons}
      </div>
      <p class="quiet">
        <span role="status">
          {found.length === 0 && "No move has that in it."}
          {found.length > most && `These are ${most} of ${found.length}. `}
        </span>
        {found.length > most && (
          <button type="button" onClick={() => setMost(most + PAGE)}>
            Show more
          </button>
        )}
      </p>
    </div>
  );
}

import type { Review } from "parlor-client";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loginLink } from "../routes";
import type { Reviewing, Subject } from "../server/reviews";
import { shared } from "../server/shared";
import { Act } from "../ui/forms";
import { Panel } from "../ui/lists";
import { isolated } from "../words/foreign";
import { Accuracy } from "./accuracy";
import { Graph } from "./graph";
import { Retry } from "./retry";
import { Verdict } from "./verdict";
import "./panel.css";

interface Props {
  names: string[];
  /** The position that the viewer has stepped to, or undefined for the latest. */
  ply?: number;
  /** The one on the board, which is another while that is being fetched. */
  shownPly: number;
  onPly: (ply?: number) => void;
}

function Progress({ review: { moves, plies } }: { review: Review }) {
  return (
    <label class="review-progress quiet">
      {moves.length === 0 ? "Waiting for the computer…" : `Reviewed ${moves.length} of ${plies} moves…`}
      <progress max={plies} value={moves.length} />
    </label>
  );
}

function Findings(props: Props & { subject: Subject; review: Review }) {
  const { subject, review, shownPly, onPly } = props;
  const { moves, plies } = review;
  const [names, ply] = [props.names.map(isolated), props.ply ?? plies];
  const go = (to: number) => onPly(to === plies ? undefined : to);
  const errors = moves.filter(({ judgement }) => judgement);
  const next = errors.find((error) => error.ply > ply) ?? errors[0];
  const move = moves[shownPly - 1];
  return (
    <>
      <Graph review={review} names={names} ply={ply} onPly={go} />
      {review.status === "running" && <Progress review={review} />}
      <div class="verdict" aria-live="polite" aria-atomic="true">
        <Verdict moves={moves} ply={shownPly} names={names} />
      </div>
      {next && (
        <div class="buttons">
          <button type="button" onClick={() => go(next.ply)}>
            {next.ply > ply ? "Next error" : "First error"}
          </button>
          {move?.judgement && <Retry subject={subject} move={move} name={names[move.seat]} />}
        </div>
      )}
      <Accuracy players={review.players} names={names} />
    </>
  );
}

export function ReviewPanel({ reviewing, ...props }: Props & { reviewing: Reviewing }) {
  const { subject, review, refusal } = reviewing;
  const box = useRef<HTMLDivElement>(null);
  const hasAsked = useRef(false);
  const ask = () => {
    hasAsked.current = true;
    return reviewing.ask();
  };
  // The focus would be lost with the button.
  useLayoutEffect(() => {
    if (hasAsked.current && document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>(".graph")?.focus({ preventScroll: true });
  }, [!review]);
  return (
    <Panel title="Review">
      <div ref={box} class="review">
        {review ? (
          <Findings {...props} subject={subject} review={review} />
        ) : shared.me ? (
          <p class="review-offer">
            <span class="quiet">See where it was won and lost.</span>
            <Act does={ask}>Review the game</Act>
          </p>
        ) : (
          <p class="quiet">
            <a href={loginLink()}>Log in</a> to have the computer review this game.
          </p>
        )}
        {refusal && (
          <p class="fault" role="alert">
            {refusal}
          </p>
        )}
      </div>
    </Panel>
  );
}

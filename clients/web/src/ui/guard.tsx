import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./guard.css";

/** Nobody takes in a new position and presses a button in less. */
const SETTLING_MS = 400;

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Lets the controls inside act only on what was on screen when they were pressed. `shows` is
 * anything that changes when their meaning does.
 */
export function Guard({ shows, children }: { shows: unknown; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const state = useRef({ shows, pressedOn: shows, clickedOn: shows }).current;
  useLayoutEffect(() => {
    state.shows = shows;
    const settle = (isSettling: boolean) => box.current?.toggleAttribute("data-settling", isSettling);
    settle(true);
    const timer = setTimeout(() => settle(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [shows]);

  const press = () => {
    state.pressedOn = state.shows;
  };
  const pressKey = (event: KeyboardEvent) => {
    if (!["Enter", " "].includes(event.key)) return;
    if (event.repeat) refuse(event);
    else press();
  };
  const click = (event: MouseEvent) => {
    // A screen reader clicks without a press. `detail` counts the clicks of a double click.
    const began = event.detail > 1 ? state.clickedOn : (state.pressedOn ?? state.shows);
    if (began !== state.shows || box.current?.hasAttribute("data-settling")) refuse(event);
    Object.assign(state, { pressedOn: undefined, clickedOn: began });
  };
  return (
    <div
      ref={box}
      class="guard"
      onPointerDownCapture={press}
      onKeyDownCapture={pressKey}
      onClickCapture={click}
    >
      {children}
    </div>
  );
}

/** Keeps the second click of a double click from a control that the first has brought under the pointer. */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const click = (event: MouseEvent) => {
    const control = (event.target as Element).closest("a, button");
    // Two quick taps on neighbouring cards count as a double click too, and both are meant.
    const isNew = control !== first && (!first?.isConnected || control?.closest("dialog"));
    if (event.detail < 2) first = control;
    else if (control && isNew) refuse(event);
  };
  addEventListener("click", click, { capture: true });
}

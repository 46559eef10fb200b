import type { Game } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { parlor } from "../server/session";
import { asTime } from "../words/dates";
import { useCutShort } from "./first-move";

const LOW_S = 20;

export function Clock({ game, seat }: { game: Game; seat: number }) {
  const [, tick] = useState({});
  const { deadline } = game.players[seat];
  const cutShort = useCutShort(game, seat);
  const isRunning = !!deadline && !!game.clock;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick({}), 200) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  if (!game.clock) return null;
  const bank = game.clock.remaining_ms[seat];
  // The free seconds after a deal, or for a first move, don't count as time in the bank.
  const left = deadline ? Math.min(bank, Date.parse(deadline) + cutShort - parlor.now()) : bank;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  return (
    <span class={`clock${isRunning ? " running" : ""}${seconds < LOW_S ? " low" : ""}`} role="timer">
      {asTime(seconds)}
    </span>
  );
}

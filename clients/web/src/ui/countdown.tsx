import { useEffect, useState } from "preact/hooks";
import { parlor } from "../server/session";
import { asTime, DAY_S } from "../words/dates";
import { count } from "../words/plain";

/** The time that is left until a moment, by the server's clock. */
export function Countdown({ to }: { to: string }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((Date.parse(to) - parlor.now()) / 1000));
  return (
    <b role="timer">{seconds < 2 * DAY_S ? asTime(seconds) : count(Math.floor(seconds / DAY_S), "day")}</b>
  );
}

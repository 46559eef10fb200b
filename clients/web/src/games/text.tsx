import { getBoard } from "parlor-client";
import { ONCE, useLive } from "../server/live";
import { client } from "../server/session";
import type { KnownKind, View } from "./module";
import { MoveButtons } from "./move-buttons";
import "./text.css";

interface Props extends Pick<View<KnownKind>, "legal" | "play"> {
  id: string;
  version: number;
  /** The position on show, or undefined for the latest. */
  ply?: number;
}

/** Stands in for a kind that has no module: the server's drawing, and a button for each legal move. */
export function TextBoard({ id, version, ply, legal, play }: Props) {
  const read = (signal: AbortSignal) => getBoard({ client, signal, path: { id }, query: { ply } });
  const { value: drawing, refusal } = useLive(read, ONCE, [version, ply]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre class="panel drawing" tabIndex={0}>
        {drawing ?? refusal ?? "Loading…"}
      </pre>
      <MoveButtons moves={legal} play={play} />
    </>
  );
}

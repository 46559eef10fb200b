import type { Setup } from "parlor-client";
import { useState } from "preact/hooks";
import { route } from "../../routes";
import { shared } from "../../server/shared";
import { type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { useOnce } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { kindName, kindOptions, knownKind } from "../../words/kinds";
import { shortClock, shortTerms } from "../../words/terms";
import { CLOCKS, clockOf } from "../terms/clocks";
import { STAKES } from "./new-game";
import { useSeek } from "./seek";

export function QuickPlay() {
  const { waiting, seek, cancel } = useSeek();
  const once = useOnce();
  // The feed may show a seek, or its end, before the answer has come. Until then a press does nothing.
  const [isBusy, setBusy] = useState(false);
  const act = (work: () => Promise<void>) =>
    once(() => {
      setBusy(true);
      return work().finally(() => setBusy(false));
    });
  const { query } = route();
  const isMember = shared.me?.guest === false;
  const [kind, rated] = [knownKind(query.game) ?? shared.kinds[0].kind, isMember && query.rated === "yes"];
  const tile = ([clock, pace]: Option) => {
    const isOn = waiting?.kind === kind && waiting.rated === rated && shortClock(waiting.clock) === clock;
    const press = () => isOn || act(() => seek({ setup: { kind } as Setup, clock: clockOf(clock), rated }));
    return (
      <button key={clock} type="button" aria-pressed={isOn} aria-disabled={isBusy} onClick={press}>
        <b>{clock}</b> <span>{pace}</span>
      </button>
    );
  };
  return (
    <Panel title="Quick play">
      <Filters resets={[]}>
        <Pills label="Game for quick play" name="game" options={kindOptions()} />
        {isMember && <Pills label="Rating for quick play" name="rated" options={STAKES} />}
      </Filters>
      <div class="quick-times">{CLOCKS.map(tile)}</div>
      <div class="quick-state">
        <span role="status" class={waiting ? "seeking" : "quiet"}>
          {waiting
            ? `Looking for players: ${kindName(waiting.kind)} · ${shortTerms(waiting)}`
            : "Minutes each, plus seconds a move. You meet whoever picks the same."}
        </span>
        {waiting && (
          <button type="button" aria-disabled={isBusy} onClick={() => act(cancel)}>
            Cancel
          </button>
        )}
      </div>
    </Panel>
  );
}

import type { Challenge, Setup } from "parlor-client";
import { useState } from "preact/hooks";
import { route } from "../../routes";
import { shared } from "../../server/shared";
import { Choice, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { useOnce } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { kindName, kindOptions, knownKind, ratedSetups } from "../../words/kinds";
import { rolesOf } from "../../words/seats";
import { shortClock, shortTerms } from "../../words/terms";
import { CLOCKS, clockOf } from "../terms/clocks";
import { STAKES } from "./new-game";
import { useSeek } from "./seek";

/** A custom game can have up to 31 sizes of table, which need a list. */
const MOST_PILLS = 6;

const sizeOf = (setup: Setup) => `${rolesOf(setup).length}`;

function progress({ kind, seats }: Challenge): string {
  const seated = seats.filter(({ accepted }) => accepted).length;
  return `Looking for players${seats.length > 3 ? ` (${seated} of ${seats.length} are here)` : ""}: ${kindName(kind)}`;
}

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
  // Only the setups that may be rated are on offer, also for a casual game, so that seeks meet.
  const setups = ratedSetups(kind);
  const setup = setups.find((one) => sizeOf(one) === query.players) ?? setups[0] ?? ({ kind } as Setup);
  const sizes = setups.map(sizeOf).map((size): Option => [size, `${size} players`]);
  const Sizes = sizes.length > MOST_PILLS ? Choice : Pills;
  const isSought =
    waiting?.kind === kind && waiting.rated === rated && sizeOf(waiting.setup) === sizeOf(setup);
  const tile = ([clock, pace]: Option) => {
    const isOn = isSought && shortClock(waiting.clock) === clock;
    const press = () => isOn || act(() => seek({ setup, clock: clockOf(clock), rated }));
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
        {sizes.length > 1 && <Sizes label="Players for quick play" name="players" options={sizes} />}
        {isMember && <Pills label="Rating for quick play" name="rated" options={STAKES} />}
      </Filters>
      <div class="quick-times">{CLOCKS.map(tile)}</div>
      <div class="quick-state">
        <span role="status" class={waiting ? "seeking" : "quiet"}>
          {waiting
            ? `${progress(waiting)} · ${shortTerms(waiting)}`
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

import * as api from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { go } from "../../routes";
import { myChallenges, useFeed } from "../../server/feed";
import { invitedSeats, isHost, mySeat, standUp } from "../../server/seats";
import { client, enter } from "../../server/session";
import { tell } from "../../ui/notices";
import { mayBeRated } from "../../words/kinds";
import { shortClock } from "../../words/terms";
import { CLOCKS } from "../terms/clocks";

/** Whether the user waits at a table that quick play could have opened, perhaps before a reload. */
function isSeek(challenge: api.Challenge): boolean {
  const { while_online, visibility, resumes, setup, clock } = challenge;
  const isPlain = !resumes && mayBeRated(setup) && invitedSeats(challenge).length === 0;
  return (
    while_online && visibility === "public" && isPlain && CLOCKS.some(([one]) => one === shortClock(clock))
  );
}

interface Seeking {
  /** The table at which the user waits. */
  waiting?: api.Challenge;
  /** Gives up the seek that waits, if any, so that the user never ends up in two games. */
  seek: (body: api.Seek) => Promise<void>;
  cancel: () => Promise<void>;
}

/** Takes the user to the game once the seek has found one. */
export function useSeek(): Seeking {
  const [known, setKnown] = useState<api.Challenge>();
  // The feed may list a table for a moment after the user has left it.
  const [left] = useState(new Set<string>());
  const sought = known ?? myChallenges().find((one) => isSeek(one) && !left.has(one.id));
  const { challenges } = useFeed({ challenges: sought ? [sought.id] : [] });
  const table = sought && (challenges.get(sought.id) ?? sought);

  useEffect(() => {
    if (!table) return;
    const isSeated = !!mySeat(table);
    if (table.game_id && isSeated) go(`games/${table.game_id}`);
    else if (table.status === "expired" || (table.status !== "open" && !isHost(table)))
      tell("That table has closed without a game. Choose a time to look again.");
    setKnown(table.status === "open" && isSeated ? table : undefined);
  }, [table]);

  const cancel = async () => {
    if (!table) return;
    await standUp(table);
    left.add(table.id);
    setKnown(undefined);
  };
  const seek = async (body: api.Seek) => {
    await enter();
    await cancel();
    const found = await api.seek({ client, body });
    left.delete(found.id);
    if (found.game_id) go(`games/${found.game_id}`);
    else setKnown(found);
  };
  return { waiting: table?.status === "open" ? table : undefined, seek, cancel };
}

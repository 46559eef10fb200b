// What pages read from the feed. Every change draws the whole page again.

import type { Challenge, Game } from "parlor-client";
import { useLayoutEffect } from "preact/hooks";
import { type Mirror, merge, type Wants } from "./mirror";
import { mySeat } from "./seats";
import { shared, update } from "./shared";
import { want } from "./tabs";

const wanted = new Set<Wants>();

/** It runs after the drawing, so that one request serves all that a new page changes. */
function tellTabs(): void {
  want(merge([...wanted]));
  update();
}

/** Follows these things for as long as the component is shown. */
export function useFeed(wants: Wants): Mirror {
  useLayoutEffect(() => {
    wanted.add(wants);
    queueMicrotask(tellTabs);
    return () => {
      wanted.delete(wants);
      queueMicrotask(tellTabs);
    };
  }, [JSON.stringify(wants)]);
  return shared.mirror;
}

/** Whether a page of this tab follows that challenge, and so says itself what becomes of it. */
export const showsChallenge = (id: string) => merge([...wanted]).challenges.includes(id);

/** The answer to the user's latest action, which the feed may not have caught up with. */
let answered: { game: Game; user?: string } | undefined;

export function noteAnswer(game: Game): void {
  if (newest(game) === game) answered = { game, user: shared.mirror.user };
  update();
}

function newest(game: Game): Game {
  const isSame = answered?.game.id === game.id && answered.user === shared.mirror.user;
  return answered && isSame && answered.game.version > game.version ? answered.game : game;
}

/** A game that is followed, or is the user's own. */
export function gameOf(id: string): Game | undefined {
  const known = shared.mirror.games.get(id);
  return known && newest(known.game);
}

export const isPlaying = ({ status, you, players }: Game) =>
  status === "active" && you !== null && !players[you].left;

/** The games that the user is playing, oldest first. */
export function myGames(): Game[] {
  return [...shared.mirror.games.values()]
    .map(({ game }) => newest(game))
    .filter(isPlaying)
    .sort((one, other) => one.created_at.localeCompare(other.created_at));
}

/** The open challenges that the user sits in or is invited to, newest first. */
export function myChallenges(): Challenge[] {
  return [...shared.mirror.challenges.values()]
    .filter((challenge) => challenge.status === "open" && mySeat(challenge))
    .sort((one, other) => other.created_at.localeCompare(one.created_at));
}

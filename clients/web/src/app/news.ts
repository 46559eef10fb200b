// What has happened to the user's games and challenges, whichever page is open.

import { type Challenge, type Game, getChallenge } from "parlor-client";
import { useEffect, useRef, useState } from "preact/hooks";
import { link, route } from "../routes";
import { myChallenges, myGames, showsChallenge } from "../server/feed";
import { hostOf, invitedSeats, isHost, mySeat } from "../server/seats";
import { client } from "../server/session";
import { shared } from "../server/shared";
import type { Badged } from "../words/badges";
import { kindName } from "../words/kinds";
import { isMyTurn, opponents } from "../words/players";
import { useSummons } from "./summons";

export interface News {
  key: string;
  /** The user whose name the text follows. */
  who?: Badged;
  text: string;
  link?: [label: string, href: string];
}

/** That a challenge has closed stays true, so it is shown only for so long. */
const CLOSED_MS = 30_000;

function invitations(): News[] {
  const invited = myChallenges().filter((one) => !mySeat(one)?.accepted && !showsChallenge(one.id));
  return invited.map((challenge) => ({
    key: `invited ${challenge.id}`,
    who: hostOf(challenge),
    text: `invites you to ${kindName(challenge.kind)}.`,
    link: ["See the invitation", link(`challenges/${challenge.id}`)],
  }));
}

/** The games that began while this tab was open, until it has shown them or the user has moved in them. */
function useStarted(): Game[] {
  const known = useRef<Set<string>>(undefined);
  const [awaited] = useState(new Set<string>());
  if (!shared.mirror.cursor) return [];
  known.current ??= new Set(myGames().map(({ id }) => id));
  for (const game of myGames()) {
    if (isMyTurn(game)) awaited.add(game.id);
    const hasMoved = awaited.has(game.id) && !isMyTurn(game);
    if (hasMoved || route().path === `games/${game.id}`) known.current.add(game.id);
  }
  // The user has started a plain game against bots itself, and is on its way there.
  const isNews = (game: Game) =>
    !known.current?.has(game.id) &&
    (!!game.tournament_id || game.players.some(({ seat, bot }) => !bot && seat !== game.you));
  return myGames().filter(isNews);
}

function startNews(game: Game): News {
  const what = game.tournament_id ? "tournament game" : "game";
  return {
    key: `started ${game.id}`,
    text: `Your ${what} of ${kindName(game.kind)} with ${opponents(game)} has started.`,
    link: ["Go to the game", link(`games/${game.id}`)],
  };
}

/** Undefined if it became a game, or if the user closed it itself. */
function howClosed(challenge: Challenge): Pick<News, "who" | "text"> | undefined {
  const { status } = challenge;
  const kind = kindName(challenge.kind);
  const invited = invitedSeats(challenge);
  const which = `${isHost(challenge) ? "your" : "the"} invitation to ${kind}`;
  if (status === "expired")
    return { text: `The table for ${kind} has closed, since it was not filled in time.` };
  if (status === "withdrawn" && !isHost(challenge))
    return { who: hostOf(challenge), text: `withdrew ${which}.` };
  if (status !== "declined") return undefined;
  if (invited.length !== 1) return { text: `A player declined ${which}.` };
  return invited[0] === mySeat(challenge) ? undefined : { who: invited[0], text: `declined ${which}.` };
}

function useClosed(): News[] {
  const [closed, setClosed] = useState<News[]>([]);
  const wereOpen = useRef<string[]>([]);
  const open = myChallenges().map(({ id }) => id);
  const announce = async (id: string) => {
    const challenge = shared.mirror.challenges.get(id) ?? (await getChallenge({ client, path: { id } }));
    const how = howClosed(challenge);
    if (!how) return;
    const news = { key: `closed ${id}`, ...how };
    setClosed((old) => [news, ...old]);
    setTimeout(() => setClosed((old) => old.filter((other) => other !== news)), CLOSED_MS);
  };
  useEffect(() => {
    const ended = wereOpen.current.filter((id) => !open.includes(id) && !showsChallenge(id));
    wereOpen.current = open;
    // One that can't be read any more has nothing to announce.
    void Promise.allSettled(ended.map(announce));
  }, [open.join()]);
  return closed;
}

/** The most urgent first. */
export function useNews(): News[] {
  const started = useStarted();
  useSummons(started);
  return [...started.map(startNews), ...useClosed(), ...invitations()];
}

// Who sits where at a challenge's table.

import * as api from "parlor-client";
import { client } from "./session";
import { shared } from "./shared";

export const mySeat = ({ seats }: api.Challenge) =>
  seats.find(({ username }) => username === shared.me?.username);
export const freeSeats = ({ seats }: api.Challenge) => seats.filter(({ username }) => username === null);
export const invitedSeats = ({ seats }: api.Challenge) =>
  seats.filter(({ username, accepted }) => username !== null && !accepted);
/** The creator, with its badges. */
export const hostOf = ({ creator, seats }: api.Challenge) =>
  seats.find(({ username }) => username === creator) ?? { username: creator };

export const isHost = ({ creator }: api.Challenge) => creator === shared.me?.username;

/** The host closes the table, and anyone else declines or gives up a seat. */
export function standUp(challenge: api.Challenge): Promise<unknown> {
  const request = { client, path: { id: challenge.id } };
  return isHost(challenge) ? api.withdrawChallenge(request) : api.declineChallenge(request);
}

import * as api from "parlor-client";
import { useEffect } from "preact/hooks";
import { Board } from "../games/board";
import { go } from "../routes";
import { useFeed } from "../server/feed";
import { client, enter } from "../server/session";
import { shared } from "../server/shared";
import { Act } from "../ui/forms";
import { Panel, Rows } from "../ui/lists";
import { kindName } from "../words/kinds";
import { words } from "../words/plain";
import { describe } from "./terms";

export function Invitation({ id }: { id: string }) {
  const request = { client, path: { id } };
  const { challenges, gone } = useFeed({ challenges: [id] });
  const challenge = challenges.get(id);
  useEffect(() => {
    if (challenge?.game_id) location.replace(`#/games/${challenge.game_id}`);
  }, [challenge?.game_id]);
  if (!challenge) return <h1>{gone.has(id) ? "There is no such table" : "Loading…"}</h1>;

  const mine = challenge.seats.find((seat) => seat.username === shared.me?.username);
  const leave = challenge.creator === shared.me?.username ? api.withdrawChallenge : api.declineChallenge;
  const options = Object.entries(challenge.setup).filter(
    ([name, value]) => name !== "kind" && value !== null,
  );
  const seatRow = (seat: api.ChallengeSeat) => (
    <>
      <span>{seat.username ?? "Open seat"}</span>
      <span class="quiet">{seat.accepted || !seat.username ? seat.role : "invited"}</span>
    </>
  );
  return (
    <div class="narrow">
      <h1>
        {kindName(challenge.kind)} with {challenge.creator}
      </h1>
      <Panel
        title={challenge.status === "open" ? "Waiting for players" : `This table is ${challenge.status}`}
      >
        <p class="quiet">
          {[describe(challenge), ...options.map(([name, value]) => words(`${name} ${value}`))].join("; ")}
        </p>
        <Rows items={challenge.seats} empty="" row={seatRow} />
        {challenge.status === "open" && (
          <>
            <label>
              Invitation link
              <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
            </label>
            <p class="buttons">
              {!mine?.accepted && (
                <Act main does={() => enter().then(() => api.acceptChallenge(request))}>
                  Sit down
                </Act>
              )}
              {mine && (
                <Act does={() => leave(request).then(() => go(""))}>
                  {mine.accepted ? "Leave" : "Decline"}
                </Act>
              )}
            </p>
          </>
        )}
      </Panel>
      {challenge.resumes && <Board state={challenge.resumes} />}
    </div>
  );
}

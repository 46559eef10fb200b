import * as api from "parlor-client";
import { isStaff, useBlocks } from "../../server/club";
import { ONCE, useLive, useVersion } from "../../server/live";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { Ask, Opener } from "../../ui/ask";
import { Act } from "../../ui/forms";
import { Name } from "../../ui/name";
import { badged } from "../../words/badges";
import { day } from "../../words/dates";
import { Records } from "../history/records";
import { NewGameForm } from "../lobby/new-game";
import { Download, HeadToHead, RecentGames } from "./games";
import { Moderation } from "./moderation";
import { RatingHistory } from "./ratings";
import { ReportFields, report } from "./report";
import "./profile.css";

const STATUSES: Record<api.UserStatus, string> = {
  offline: "Offline",
  idle: "Online",
  waiting: "Waiting for a game",
  playing: "Playing",
};

function Buttons({ username }: { username: string }) {
  const [version, reread] = useVersion();
  const blocks = useBlocks(version).value;
  if (!blocks) return <div class="buttons" />;
  const isBlocked = blocks.some((block) => block.username === username);
  const toggle = () =>
    (isBlocked ? api.unblockUser : api.blockUser)({ client, path: { username } }).then(reread);
  return (
    <>
      <div class="buttons">
        {!isBlocked && (
          <Opener main label="Challenge" title={`Challenge ${username}`}>
            {() => <NewGameForm against={username} />}
          </Opener>
        )}
        {shared.me && (
          <>
            <Act does={toggle}>{isBlocked ? "Unblock" : "Block"}</Act>
            <Ask
              label="Report"
              title={`Report ${username}`}
              submit="Send the report"
              does={(submission) => report({ username }, submission)}
            >
              <ReportFields />
            </Ask>
          </>
        )}
      </div>
      {isBlocked && (
        <p class="callout">
          You have blocked this player. You can't be seated together, and its messages are hidden.
        </p>
      )}
    </>
  );
}

export function Profile({ username }: { username: string }) {
  const [version, reread] = useVersion();
  const { value: user, refusal } = useLive(() => api.getUser({ client, path: { username } }), ONCE, [
    version,
  ]);
  if (!user) return <h1>{refusal ?? "Loading…"}</h1>;
  const { me } = shared;
  const isOther = user.id !== me?.id;
  return (
    <div class="profile">
      <h1>
        <Name plain user={badged(user)} />
      </h1>
      <p class="quiet">
        {user.guest ? "Guest since" : "Joined on"} {day(user.created_at)} · {STATUSES[user.status]}
      </p>
      {isOther && <Buttons username={user.username} />}
      <Records records={user.records} />
      <div class="columns wide-first">
        <div>
          <RatingHistory user={user} />
          <RecentGames player={user.username} />
        </div>
        <div>
          {me && isOther && <HeadToHead player={me.username} opponent={user.username} />}
          {isStaff() && <Moderation user={user} version={version} onChange={reread} />}
          <Download user={user} />
        </div>
      </div>
    </div>
  );
}

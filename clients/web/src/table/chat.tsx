import { listSpectators, type Message, type Sanction } from "parlor-client";
import { useState } from "preact/hooks";
import { loginLink } from "../routes";
import { useFeed } from "../server/feed";
import { POLL_MS, useLive } from "../server/live";
import { pendingMessages, say } from "../server/outbox";
import { client, loadMe, mustLogIn } from "../server/session";
import { shared } from "../server/shared";
import { Panel } from "../ui/lists";
import { Name } from "../ui/name";
import { badged } from "../words/badges";
import { told } from "../words/sanctions";
import { Line } from "./line";
import { MessageDialog, Said } from "./message";

function Muted({ mute }: { mute: Sanction }) {
  // The feed does not tell when a mute ends.
  useLive(loadMe, POLL_MS);
  return <p class="callout">{told(mute)}</p>;
}

export function Chat({ id }: { id: string }) {
  const messages = useFeed({ chats: [id] }).chats.get(id);
  const watching =
    useLive((signal) => listSpectators({ client, path: { id }, signal }), POLL_MS).value?.items ?? [];
  const [chosen, choose] = useState<Message>();
  const mute = shared.me?.sanctions.find(({ type }) => type === "mute");
  const optionsFor = ({ username }: Message) =>
    username === shared.me?.username ? "Options for your message" : `Options for the message of ${username}`;
  return (
    <Panel title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="chat" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {messages?.map((message) => (
            <div key={message.id} class="message">
              <p>
                <Said message={message} />
              </p>
              {shared.me && (
                <button type="button" aria-label={optionsFor(message)} onClick={() => choose(message)} />
              )}
            </div>
          ))}
          {pendingMessages(id).map((text) => (
            <p class="quiet" aria-hidden="true">
              Sending: <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      {chosen && <MessageDialog id={id} message={chosen} close={() => choose(undefined)} />}
      {mute && <Muted mute={mute} />}
      {mustLogIn() ? (
        <p>
          <a href={loginLink()}>Log in to write</a>
        </p>
      ) : (
        <Line label="Message" submit="Send" send={(text) => say(id, text)} cause={!mute} />
      )}
      {watching.length > 0 && (
        <p class="quiet">
          Watching:{" "}
          {watching.map((user, index) => [index > 0 && ", ", <Name key={user.id} user={badged(user)} />])}
        </p>
      )}
    </Panel>
  );
}

import { listSpectators } from "parlor-client";
import { useFeed } from "../server/feed";
import { POLL_MS, useLive } from "../server/live";
import { pendingMessages, say } from "../server/outbox";
import { client } from "../server/session";
import { Panel } from "../ui/lists";
import { Line } from "./line";

export function Chat({ id }: { id: string }) {
  const messages = useFeed({ chats: [id] }).chats.get(id);
  const watching =
    useLive((signal) => listSpectators({ client, path: { id }, signal }), POLL_MS).value?.items ?? [];
  return (
    <Panel title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="chat" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {messages?.map((message) => (
            <p key={message.id}>
              <b>{message.username}</b> <bdi>{message.text}</bdi>
            </p>
          ))}
          {pendingMessages(id).map((text) => (
            <p class="quiet" aria-hidden="true">
              Sending: <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Line label="Message" submit="Send" send={(text) => say(id, text)} />
      {watching.length > 0 && (
        <p class="quiet">Watching: {watching.map((user) => user.username).join(", ")}</p>
      )}
    </Panel>
  );
}

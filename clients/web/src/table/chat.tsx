import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { all, POLL_MS, useLive } from "../server/live";
import { client, enter } from "../server/session";
import { Field, type Fields, Form } from "../ui/forms";
import { Panel } from "../ui/lists";

export function Chat({ id }: { id: string }) {
  const request = { client, path: { id } };
  const [sent, setSent] = useState<api.Message>();
  const messages = useLive(
    (signal) => all((query) => api.listMessages({ ...request, query, signal })),
    POLL_MS,
    [sent],
  ).value;
  const watching =
    useLive((signal) => api.listSpectators({ ...request, signal }), 2 * POLL_MS).value?.items ?? [];
  const send = async ({ text = "" }: Fields, form: HTMLFormElement) => {
    await enter();
    setSent(await api.sendMessage({ ...request, body: { text } }));
    form.reset();
  };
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
        </div>
      </div>
      <Form inline submit="Send" does={send}>
        <Field label="Message" name="text" required />
      </Form>
      {watching.length > 0 && (
        <p class="quiet">Watching: {watching.map((user) => user.username).join(", ")}</p>
      )}
    </Panel>
  );
}

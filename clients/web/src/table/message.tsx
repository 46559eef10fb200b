import * as api from "parlor-client";
import { ReportFields, report } from "../pages/profile/report";
import { isStaff } from "../server/club";
import { client } from "../server/session";
import { shared } from "../server/shared";
import { Cancel } from "../ui/ask";
import { Dialog } from "../ui/dialog";
import { Field } from "../ui/fields";
import { Form, type Submission } from "../ui/forms";
import { Name } from "../ui/name";
import { unturned } from "../words/foreign";

export function Said({ message }: { message: api.Message }) {
  return (
    <>
      <Name user={message} /> <bdi>{unturned(message.text)}</bdi>
    </>
  );
}

/** What the user can do about one message of a game's chat. */
export function MessageDialog({
  id,
  message,
  close,
}: {
  id: string;
  message: api.Message;
  close: () => void;
}) {
  const { username, id: message_id } = message;
  const isOwn = username === shared.me?.username;
  const erase = ({ fields: { reason } }: Submission) =>
    api.deleteMessage({ client, path: { id, message_id }, query: { reason } }).then(close);
  const send = (submission: Submission) =>
    report({ username, game_id: id, message_id }, submission).then(close);
  return (
    <Dialog title={isOwn ? "Your message" : "This message"} onClose={close}>
      <blockquote>
        <Said message={message} />
      </blockquote>
      {(isOwn || isStaff()) && (
        <Form layout="stack" submit="Delete the message" does={erase}>
          {!isOwn && <Field label="Reason to delete it (optional)" name="reason" />}
        </Form>
      )}
      {!isOwn && (
        <Form layout="stack" plain={isStaff()} submit="Send the report" does={send}>
          <ReportFields />
        </Form>
      )}
      <Cancel close={close} />
    </Dialog>
  );
}

import * as api from "parlor-client";
import { link, route } from "../../routes";
import { outranks, useStaffBadges } from "../../server/club";
import { POLL_MS, useVersion } from "../../server/live";
import { client } from "../../server/session";
import { Ask } from "../../ui/ask";
import { Field, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import type { Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { tell } from "../../ui/notices";
import { PagedRows, usePaged } from "../../ui/paging";
import type { Badged } from "../../words/badges";
import { dayAndTime } from "../../words/dates";
import { isolated } from "../../words/foreign";
import { Impose } from "./sanctions";

const STATUSES: Option[] = [
  ["", "Open"],
  ["closed", "Closed"],
];

function DeleteMessage({ path }: { path: api.DeleteMessageData["path"] }) {
  const erase = async ({ fields: { reason } }: Submission) => {
    await api.deleteMessage({ client, path, query: { reason } });
    tell("The message is deleted. The report keeps its text.");
  };
  return (
    <Ask label="Delete the message" title="Delete the message" submit="Delete it" does={erase}>
      <Field label="Reason (optional)" name="reason" />
    </Ask>
  );
}

function Actions({ report, user, onClose }: { report: api.Report; user: Badged; onClose: () => void }) {
  const { id, username, game_id, message_id } = report;
  const close = ({ fields: { reason } }: Submission) =>
    api.closeReport({ client, path: { id }, body: { reason } }).then(onClose);
  return (
    <div class="buttons">
      {outranks(user.user_role) && <Impose username={username} />}
      {game_id && message_id && <DeleteMessage path={{ id: game_id, message_id }} />}
      <Ask
        label="Close the report"
        title={`Close the report about ${username}`}
        submit="Close it"
        does={close}
      >
        <Field label="What was done (optional)" name="reason" hint="Closing does nothing to the user." />
      </Ask>
    </div>
  );
}

export function Reports() {
  const status = route().query.status === "closed" ? "closed" : "open";
  const [version, reread] = useVersion();
  const list = usePaged((page, signal) => api.listReports({ client, signal, query: { ...page, status } }), {
    filters: status,
    pause: POLL_MS,
    version,
  });
  const withBadges = useStaffBadges();
  const row = (report: api.Report) => (
    <li key={report.id}>
      <div class="entry-text">
        <div>
          <Name user={withBadges(report.reporter)} /> reports <Name user={withBadges(report.username)} />:{" "}
          {isolated(report.reason)}
        </div>
        {report.message_text !== null && <blockquote>{isolated(report.message_text)}</blockquote>}
        <div class="quiet">
          {dayAndTime(report.created_at)}
          {report.game_id && [" · ", <a href={link(`games/${report.game_id}`)}>The game</a>]}
        </div>
        {report.status === "open" && (
          <Actions report={report} user={withBadges(report.username)} onClose={reread} />
        )}
      </div>
    </li>
  );
  return (
    <Panel title="Reports">
      <Filters>
        <Pills label="Which reports" name="status" options={STATUSES} />
      </Filters>
      <PagedRows list={list} empty={`No report is ${status}.`} row={row} />
    </Panel>
  );
}

import * as api from "parlor-client";
import { client } from "../../server/session";
import { update } from "../../server/shared";
import { Ask } from "../../ui/ask";
import { Field } from "../../ui/fields";
import type { Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";

export function BotAccount({ me }: { me: api.Me }) {
  const mark = async ({ fields: { current_password } }: Submission) =>
    update({ me: await api.updateMe({ client, body: { bot_account: true, current_password } }) });
  return (
    <Panel title="Bot account">
      <p class="quiet">
        {me.bot_account ? "This is a bot account." : "If a program plays under this name, say so."} A bot
        account has a badge, and is on a leaderboard only for those who ask.
      </p>
      {!me.bot_account && (
        <div class="buttons">
          <Ask
            label="Make this a bot account"
            title="Make this a bot account"
            submit="Make it one for good"
            does={mark}
          >
            <p class="callout">This is for good. Neither you nor the staff can undo it.</p>
            {!me.guest && (
              <Field
                label="Your password"
                name="current_password"
                type="password"
                autocomplete="current-password"
                required
              />
            )}
          </Ask>
        </div>
      )}
    </Panel>
  );
}

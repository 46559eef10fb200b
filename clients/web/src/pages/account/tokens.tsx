import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { isStaff } from "../../server/club";
import { useVersion } from "../../server/live";
import { client } from "../../server/session";
import { Ask } from "../../ui/ask";
import { Secret } from "../../ui/copy";
import { Check, Field } from "../../ui/fields";
import { Act, type Submission } from "../../ui/forms";
import { Entry, Panel } from "../../ui/lists";
import { PagedRows, usePaged } from "../../ui/paging";
import { day } from "../../words/dates";
import { isolated } from "../../words/foreign";

const SCOPES: [api.Scope, string][] = [
  ["read", "see all that you can see"],
  ["play", "challenge, move and save games"],
  ["chat", "write messages and reports"],
  ["account", "change the account, and make tokens"],
  ["moderate", "act as staff"],
];
const USUAL: api.Scope[] = ["read", "play"];

export function Tokens() {
  const [version, reread] = useVersion();
  const [made, setMade] = useState<api.IssuedToken>();
  const list = usePaged((query) => api.listTokens({ client, query }), { version, limit: 5 });
  const offered = SCOPES.filter(([scope]) => scope !== "moderate" || isStaff());
  const make = async ({ fields }: Submission) => {
    const scopes = offered.map(([scope]) => scope).filter((scope) => fields[scope]);
    setMade(await api.createToken({ client, body: { name: fields.name ?? "", scopes } }));
    reread();
  };
  const erase = async (id: string) => {
    if (!confirm("Delete this token? Whatever uses it stops working.")) return;
    await api.deleteToken({ client, path: { id } });
    if (made?.id === id) setMade(undefined);
    reread();
  };
  const row = ({ id, name, scopes, created_at }: api.PersonalToken) => (
    <Entry key={id} title={isolated(name)} detail={`${scopes.join(", ")} · ${day(created_at)}`}>
      <Act does={() => erase(id)}>Delete</Act>
    </Entry>
  );
  return (
    <Panel title="Personal tokens">
      <p class="quiet">A token lets a program act in your name, within the scopes that you give it.</p>
      <PagedRows list={list} empty="You have none." row={row} />
      {made && <Secret label="Your new token" what="token" text={made.token} />}
      <div class="buttons">
        <Ask label="New token" title="A new token" submit="Make the token" does={make}>
          <Field label="What it is for" name="name" required />
          <fieldset class="checks">
            <legend>Scopes</legend>
            {offered.map(([scope, allows]) => (
              <Check key={scope} label={`${scope}: ${allows}`} name={scope} isOn={USUAL.includes(scope)} />
            ))}
          </fieldset>
        </Ask>
      </div>
    </Panel>
  );
}

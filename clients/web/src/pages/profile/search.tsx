import { listUsers, type User } from "parlor-client";
import { profileLink, route } from "../../routes";
import { client } from "../../server/session";
import { Field } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Entry, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows, usePaged } from "../../ui/paging";
import { badged } from "../../words/badges";

export function userRow(user: User) {
  const { id, username, status } = user;
  return (
    <Entry key={id} href={profileLink(username)} title={<Name plain user={badged(user)} />}>
      {!["idle", "offline"].includes(status) && <span class="quiet">{status}</span>}
    </Entry>
  );
}

export function PlayerSearch() {
  const q = route().query.q?.trim() || undefined;
  const list = usePaged((page, signal) => listUsers({ client, signal, query: { ...page, q } }), {
    filters: q,
  });
  return (
    <div class="narrow">
      <h1>Players</h1>
      <Filters>
        <Field label="Find a player" name="q" type="search" placeholder="The start of a name" />
      </Filters>
      <Panel title={q ? "Found" : "Newest"}>
        <PagedRows
          list={list}
          empty={q ? "No name starts like that." : "Nobody is here yet."}
          row={userRow}
        />
      </Panel>
    </div>
  );
}

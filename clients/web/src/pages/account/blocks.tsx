import * as api from "parlor-client";
import { useStaffBadges } from "../../server/club";
import { useVersion } from "../../server/live";
import { client } from "../../server/session";
import { Act } from "../../ui/forms";
import { Entry, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows, usePaged } from "../../ui/paging";
import { day } from "../../words/dates";

export function Blocks() {
  const [version, reread] = useVersion();
  const list = usePaged((query) => api.listBlocks({ client, query }), { name: "blocks", version, limit: 5 });
  const withBadges = useStaffBadges();
  const row = ({ username, created_at }: api.Block) => (
    <Entry key={username} title={<Name user={withBadges(username)} />} detail={`Since ${day(created_at)}`}>
      <Act does={() => api.unblockUser({ client, path: { username } }).then(reread)}>Unblock</Act>
    </Entry>
  );
  return (
    <Panel title="Blocked players">
      <PagedRows list={list} empty="Nobody. You can block a player on its profile." row={row} />
    </Panel>
  );
}

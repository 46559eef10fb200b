import type { Me } from "parlor-client";
import { parlor } from "../../server/session";
import { download } from "../../ui/download";
import { Act } from "../../ui/forms";
import { Panel } from "../../ui/lists";

export function OwnData({ me }: { me: Me }) {
  const save = async () =>
    download(await new Response(await parlor.downloadMyData()).blob(), `${me.username}.json`);
  return (
    <Panel title="Your data">
      <p class="quiet">All that is stored about you, in one JSON file.</p>
      <p class="buttons">
        <Act does={save}>Download my data</Act>
      </p>
    </Panel>
  );
}

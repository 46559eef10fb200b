import type { Sanction } from "parlor-client";
import { isBan, leave, loadMe, parlor } from "../server/session";
import { Act } from "../ui/forms";
import { told } from "../words/sanctions";

/** The server refuses even this, but the browser has forgotten the login by then. */
async function logOut(): Promise<void> {
  await leave(() => parlor.logOut()).catch((error: unknown) => {
    if (!isBan(error)) throw error;
  });
}

/** In place of every page. It asks nothing by itself, since all would be refused. */
export function Banned({ ban }: { ban: Sanction }) {
  return (
    <div class="narrow">
      <h1>{ban.username} is banned</h1>
      <div class="panel">
        <p role="alert">{told(ban)}</p>
        <p class="quiet">
          Your results and saved games are kept. If you log out, you can still watch games. A guest can't log
          in again afterwards.
        </p>
        <p class="buttons">
          <Act does={loadMe}>Check again</Act>
          <Act does={logOut}>Log out</Act>
        </p>
      </div>
    </div>
  );
}

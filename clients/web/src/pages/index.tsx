import { GamePage } from "../table/page";
import { Account } from "./account";
import { Invitation } from "./invitation";
import { Lobby } from "./lobby";
import { Rankings } from "./rankings";
import { SavedGamePage, SavedGames } from "./saves";

export function Page({ path }: { path: string }) {
  // A link may have picked up a comma or a bracket from the sentence that it was sent in.
  const [, section, id] = path.match(/^(\w*)\/?(\w{1,40})?/) ?? [];
  if (section === "games" && id) return <GamePage id={id} />;
  if (section === "challenges" && id) return <Invitation id={id} />;
  if (section === "saved") return id ? <SavedGamePage id={id} /> : <SavedGames />;
  if (section === "rankings") return <Rankings />;
  if (section === "account" || section === "login") return <Account />;
  return <Lobby />;
}

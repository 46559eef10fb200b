import { GamePage } from "../table/page";
import { Login } from "./account/login";
import { ConfirmEmail, ForgotPassword, ResetPassword } from "./account/mail";
import { Account } from "./account/page";
import { History } from "./history/page";
import { Invitation } from "./invitation/page";
import { Lobby } from "./lobby/page";
import { Profile } from "./profile/page";
import { PlayerSearch } from "./profile/search";
import { Rankings } from "./rankings";
import { SavedGames } from "./saves/list";
import { SavedGamePage } from "./saves/page";
import { StaffArea } from "./staff/page";
import { NewTournament } from "./tournaments/form";
import { Tournaments } from "./tournaments/list";
import { TournamentPage } from "./tournaments/page";
import "./pages.css";

/** A name can have letters of any script, which an address encodes. */
function nameIn(path: string): string | undefined {
  const decoded = new URLSearchParams(`name=${path.split("/")[1] ?? ""}`).get("name");
  return decoded?.match(/^[\p{L}\p{M}\p{N}_-]+/u)?.[0];
}

export function Page({ path }: { path: string }) {
  // A link may have picked up a comma or a bracket from the sentence that it was sent in.
  const [, section, id] = path.match(/^(\w*(?:-\w+)?)\/?(\w{1,40})?/) ?? [];
  if (section === "games" && id) return <GamePage id={id} />;
  if (section === "challenges" && id) return <Invitation id={id} />;
  if (section === "saved") return id ? <SavedGamePage id={id} /> : <SavedGames />;
  if (section === "tournaments") {
    if (id === "new") return <NewTournament />;
    return id ? <TournamentPage id={id} isEdited={path.endsWith("/edit")} /> : <Tournaments />;
  }
  if (section === "history") return <History />;
  if (section === "rankings") return <Rankings />;
  if (section === "players") {
    const username = nameIn(path);
    return username ? <Profile username={username} /> : <PlayerSearch />;
  }
  if (section === "staff") return <StaffArea />;
  if (section === "forgot-password") return <ForgotPassword />;
  if (section === "reset-password") return <ResetPassword />;
  if (section === "confirm-email") return <ConfirmEmail />;
  if (section === "account") return <Account />;
  if (section === "login") return <Login />;
  return <Lobby />;
}

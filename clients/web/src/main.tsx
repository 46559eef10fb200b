// Styles are bundled in the order of their imports, and the games' build on these.
import "./style.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Account } from "./pages/account";
import { Invitation } from "./pages/invitation";
import { Lobby } from "./pages/lobby";
import { Rankings } from "./pages/rankings";
import { SavedGamePage, SavedGames } from "./pages/saves";
import { ONCE, useLive } from "./server/live";
import { loadKinds, loadMe, shared, update } from "./server/session";
import { GamePage } from "./table/page";

function Page({ path }: { path: string }) {
  const [section, id] = path.split("/");
  if (section === "games" && id) return <GamePage id={id} />;
  if (section === "challenges" && id) return <Invitation id={id} />;
  if (section === "saved") return id ? <SavedGamePage id={id} /> : <SavedGames />;
  if (section === "rankings") return <Rankings />;
  if (section === "account") return <Account />;
  return <Lobby />;
}

function App() {
  const [, redraw] = useState({});
  shared.onChange = () => redraw({});
  useEffect(() => addEventListener("hashchange", () => update({ notice: "" })), []);
  const started = useLive(() => Promise.all([loadKinds(), loadMe()]), ONCE).value;
  const path = location.hash.slice(2);
  return (
    <>
      <header>
        <a class="brand" href="#/">
          <img src="/icon.svg" alt="" width="24" height="24" /> Parlor
        </a>
        <nav aria-label="Pages">
          <a href="#/rankings">Rankings</a>
          <a href="#/saved">Saved</a>
          <a href="/docs">API</a>
          <a href="#/account">{shared.me?.username ?? "Log in"}</a>
        </nav>
      </header>
      <div role="alert" class="notices">
        {shared.offline && <p>The connection is lost. Trying again…</p>}
        {shared.notice && (
          <p>
            {shared.notice}
            <button type="button" onClick={() => update({ notice: "" })}>
              Close
            </button>
          </p>
        )}
      </div>
      <main>{started && <Page key={path} path={path} />}</main>
    </>
  );
}

render(<App />, document.body);

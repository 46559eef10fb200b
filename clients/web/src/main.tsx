// Styles are bundled in the order of their imports, and all others build on these.
import "./style.css";
import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Banned } from "./app/banned";
import { Banners } from "./app/banners";
import { Header } from "./app/header";
import { Page } from "./pages";
import { route } from "./routes";
import { useFreshKinds } from "./server/kinds";
import { ONCE, useLive } from "./server/live";
import { emptyMirror } from "./server/mirror";
import { loadClub, loadKinds, loadMe } from "./server/session";
import { shared, update } from "./server/shared";
import { followAs } from "./server/tabs";
import { guardDoubleClicks } from "./ui/guard";

function App() {
  const [, redraw] = useState({});
  shared.onChange = () => redraw({});
  useEffect(() => addEventListener("hashchange", () => update({ notice: undefined })), []);
  const { ban } = shared;
  const isLoaded = !!useLive(() => Promise.all([loadClub(), loadKinds(), loadMe()]), ONCE, [!ban]).value;
  const isStarted = isLoaded && !ban;
  // A ban has resigned the user's games, which the feed can no longer tell.
  useLayoutEffect(() => ban && update({ mirror: emptyMirror(), offline: false }), [!ban]);
  useLayoutEffect(() => (isStarted ? followAs(shared.me?.id) : undefined), [isStarted, shared.me?.id]);
  const { path } = route();
  useFreshKinds(path);
  const main = useRef<HTMLElement>(null);
  // As after a real page load, the eye and the keyboard start from the top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (isStarted) main.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <>
      <Header />
      <Banners />
      <main ref={main} tabIndex={-1}>
        {isStarted ? <Page key={path} path={path} /> : ban ? <Banned ban={ban} /> : <h1>Loading…</h1>}
      </main>
    </>
  );
}

guardDoubleClicks();
render(<App />, document.body);

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { link, loginLink, route } from "../routes";
import { isStaff } from "../server/club";
import { myGames } from "../server/feed";
import { shared } from "../server/shared";
import { count } from "../words/plain";
import { isMyTurn } from "../words/players";
import "./header.css";

const PAGES = {
  "": "Play",
  tournaments: "Tournaments",
  history: "History",
  rankings: "Rankings",
  players: "Players",
  saved: "Saved",
};

/** How many games await the user, and a way to the one whose time runs out first. */
function Awaiting() {
  const awaiting = myGames().filter(isMyTurn);
  useEffect(() => {
    document.title = awaiting.length > 0 ? `(${awaiting.length}) Your move · Parlor` : "Parlor";
  }, [awaiting.length]);
  const urgent = awaiting.toSorted((one, other) => (one.deadline ?? "").localeCompare(other.deadline ?? ""));
  // From one of them it leads on to the next, so that it goes round them all.
  const here = urgent.findIndex(({ id }) => route().path === `games/${id}`);
  const next = urgent[(here + 1) % urgent.length];
  if (!next || next === urgent[here]) return null;
  return (
    <a class="badge awaiting" href={link(`games/${next.id}`)} title="Go to the next one">
      {count(awaiting.length, "game")} {awaiting.length === 1 ? "awaits" : "await"} you
    </a>
  );
}

export function Header() {
  const { path } = route();
  // Only a narrow screen has the menu. Any new page closes it.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [path]);
  const page = (to: string, name: string) => (
    <a key={to} href={link(to)} aria-current={path === to ? "page" : undefined}>
      {name}
    </a>
  );
  return (
    <header>
      <a class="brand" href={link("")}>
        <img src="icon.svg" alt="" width="24" height="24" /> <span>Parlor</span>
      </a>
      <Awaiting />
      <button type="button" class="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Menu
      </button>
      <nav aria-label="Pages">
        {Object.entries(PAGES).map(([to, name]) => page(to, name))}
        {isStaff() && page("staff", "Staff")}
        <a href="docs">API</a>
        {shared.me && page("account", shared.me.username)}
        {shared.me?.guest !== false && !shared.ban && path !== "login" && <a href={loginLink()}>Log in</a>}
      </nav>
    </header>
  );
}

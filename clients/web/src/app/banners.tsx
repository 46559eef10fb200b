import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loginLink, route } from "../routes";
import { shared, update } from "../server/shared";
import { Name } from "../ui/name";
import { sound } from "../ui/sounds";
import { useNews } from "./news";
import "./banners.css";

/** More would hide the page. The lobby lists them all. */
const MOST_NEWS = 2;

function Banner({ children, close }: { children: ComponentChildren; close: () => void }) {
  return (
    <p>
      <span>{children}</span>
      <button type="button" aria-label="Close" onClick={close}>
        ×
      </button>
    </p>
  );
}

function AllNews() {
  const [closed, setClosed] = useState<string[]>([]);
  const [heard] = useState(new Set<string>());
  const all = useNews().filter(({ key }) => !closed.includes(key));
  useEffect(() => {
    if (all.some(({ key }) => !heard.has(key))) sound("news");
    for (const { key } of all) heard.add(key);
  });
  return all.slice(0, MOST_NEWS).map(({ key, who, text, link }) => (
    <Banner key={key} close={() => setClosed([...closed, key])}>
      {who && <Name plain user={who} />} {text} {link && <a href={link[1]}>{link[0]}</a>}
    </Banner>
  ));
}

/** All that is said on top of a page. */
export function Banners() {
  return (
    <div role="alert" class="banners">
      {shared.offline && <p>The connection is lost. Reconnecting…</p>}
      {shared.wasLoggedOut && (
        <Banner close={() => update({ wasLoggedOut: false })}>
          Your login was ended in another tab or on another device.{" "}
          {route().path !== "login" && <a href={loginLink()}>Log in again</a>}
        </Banner>
      )}
      {shared.notice && <Banner close={() => update({ notice: undefined })}>{shared.notice.text}</Banner>}
      <AllNews key={shared.mirror.user} />
    </div>
  );
}

import { profileLink } from "../routes";
import type { Badged } from "../words/badges";
import { capital } from "../words/plain";
import { BOT_NAMES, nameOf, namesOf, partsOf, seatNames } from "../words/players";
import "./name.css";

const ICONS = {
  staff: "M6 0l5 2v4c0 3-2.5 5-5 6-2.5-1-5-3-5-6V2z",
  bot: "M5 0h2v3h4v8H1V3h4zM3 5v2h2V5zm4 0v2h2V5z",
};

function Badge({ of, text }: { of: keyof typeof ICONS; text: string }) {
  return (
    <span class="name-badge" data-of={of} role="img" aria-label={`${text} badge`}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={ICONS[of]} />
      </svg>
      {text}
    </span>
  );
}

interface Props {
  user: Badged;
  /** In place of the name, as for one of several bots. */
  text?: string;
  /** With no link, for a name that stands inside another link or on its own profile. */
  plain?: boolean;
}

/** A user's name. Its badges come first, where neither the name nor a message can put anything. */
export function Name({ user, text = nameOf(user), plain }: Props) {
  const { username, user_role = "member", bot_account } = user;
  const hasProfile = !!username && !BOT_NAMES.has(username);
  return (
    <span class="name">
      {user_role !== "member" && <Badge of="staff" text={capital(user_role)} />}
      {hasProfile && bot_account && <Badge of="bot" text="Bot" />}
      {hasProfile && !plain ? <a href={profileLink(username)}>{text}</a> : <span>{text}</span>}
    </span>
  );
}

/** The players at these seats, for the title of a row that is a link. Without `seats`, all against all. */
export function Names({ game, seats }: { game: { players: Badged[] }; seats?: number[] }) {
  const names = seatNames(game);
  const part = (text: string) => {
    const user = game.players[names.indexOf(text)];
    return user ? <Name plain user={user} text={text} /> : text;
  };
  return <>{partsOf(namesOf(game, seats), !seats).map(part)}</>;
}

// A browser holds six requests to a server at most, so one tab, the leader, follows the feed for all.
// It is the tab that was used last, because a browser may put the others to sleep. A tab that sleeps
// may miss any message, so all that matters is said again.

import { Leader } from "./leader";
import { emptyMirror, fillIn, type Mirror, merge, type Wants } from "./mirror";
import { ownName } from "./session";
import { shared, update } from "./shared";

/** Each tab says this often what it wants, and takes over if the leader has not answered by the next time. */
const CALL_MS = 2500;
/** A hidden tab's timers may run only once a minute. */
const FORGET_MS = 150_000;

/** Of two claims to lead, the higher wins. */
type Claim = number;
type Message =
  | { type: "wants"; tab: number; wants: Wants; cursor?: string }
  | { type: "leads"; claim: Claim; offline: boolean; mirror?: Mirror }
  | { type: "leaves"; tab: number; hasLed: boolean };

const channel = new BroadcastChannel(ownName("feed"));
const send = (message: Message) => channel.postMessage(message);
const tab = Math.random();
const others = new Map<number, { wants: Wants; heardAt: number }>();
let ownWants = merge([]);
let leader: Leader | undefined;
/** The last mirror that this tab's leader has made. */
let latest: Mirror | undefined;
let highestClaim: Claim = 0;
let isAnswered = true;

function allWants(): Required<Wants> {
  for (const [id, { heardAt }] of others) if (Date.now() - heardAt > FORGET_MS) others.delete(id);
  return merge([...[...others.values()].map(({ wants }) => wants), ownWants]);
}

function setOffline(offline: boolean): void {
  if (offline === shared.offline) return;
  update({ offline, notice: shared.notice?.isOutage ? undefined : shared.notice });
}

const announce = (mirror?: Mirror) =>
  send({ type: "leads", claim: highestClaim, offline: shared.offline, mirror });

function call(): void {
  if (leader) leader.change(allWants());
  else send({ type: "wants", tab, wants: ownWants, cursor: shared.mirror.cursor });
}

function lead(): void {
  stepDown();
  highestClaim = Math.max(Date.now(), highestClaim + 1) + Math.random();
  announce();
  leader = new Leader(shared.mirror, allWants(), {
    onMirror: (mirror) => {
      latest = mirror;
      update({ mirror });
      announce(mirror);
    },
    onConnection: (isConnected) => {
      setOffline(!isConnected);
      announce();
    },
  });
}

function stepDown(): void {
  leader?.stop();
  leader = undefined;
  latest = undefined;
}

function hearLeader({ claim, offline, mirror }: Extract<Message, { type: "leads" }>): void {
  if (claim < highestClaim) {
    if (leader) announce();
    return;
  }
  const isNew = claim > highestClaim;
  [highestClaim, isAnswered] = [claim, true];
  stepDown();
  if (isNew) call();
  setOffline(offline);
  if (mirror && mirror.user === shared.mirror.user)
    update({ mirror: fillIn(mirror, shared.mirror, ownWants) });
}

function hear(message: Message): void {
  if (message.type === "leads") {
    hearLeader(message);
  } else if (message.type === "leaves") {
    others.delete(message.tab);
    if (message.hasLed) lead();
  } else {
    others.set(message.tab, { wants: message.wants, heardAt: Date.now() });
    if (leader) announce(message.cursor === latest?.cursor ? undefined : latest);
  }
  leader?.change(allWants());
}

/** Sets what this tab follows. */
export function want(wants: Required<Wants>): void {
  ownWants = wants;
  call();
}

/** Follows the feed as this user, or as nobody, until the result is called. */
export function followAs(user?: string): () => void {
  const ended = new AbortController();
  const leadIfUsed = () => !leader && !document.hidden && lead();
  const leave = () => {
    send({ type: "leaves", tab, hasLed: !!leader });
    stepDown();
  };
  const check = () => {
    if (leader) announce();
    else if (!isAnswered) lead();
    isAnswered = false;
    call();
  };
  const timer = setInterval(check, CALL_MS);
  channel.addEventListener("message", ({ data }) => hear(data), ended);
  for (const event of ["focus", "visibilitychange", "pageshow"]) addEventListener(event, leadIfUsed, ended);
  addEventListener("online", lead, ended);
  addEventListener("pagehide", leave, ended);
  // What a visitor saw may stay while it becomes a guest, so that the page keeps what is being typed.
  const kept = shared.mirror.user ? merge([]) : ownWants;
  update({ mirror: fillIn(emptyMirror(user), shared.mirror, kept) });
  lead();
  return () => {
    ended.abort();
    clearInterval(timer);
    stepDown();
  };
}

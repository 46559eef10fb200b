import type { Challenge } from "parlor-client";
import { link, loginLink } from "../../routes";
import { invitedSeats, isHost, mySeat } from "../../server/seats";
import { shared } from "../../server/shared";
import { Panel } from "../../ui/lists";
import { nameOf } from "../../words/players";
import { LinkButton } from "../parts";

function story(challenge: Challenge): [title: string, text: string] {
  const { status, creator, visibility } = challenge;
  if (status === "accepted") {
    const privacy = visibility === "private" ? " Only its players can see it." : "";
    return ["This table is full", `The link has been used, and the game has begun.${privacy}`];
  }
  if (status === "withdrawn")
    return [
      "Withdrawn",
      `${isHost(challenge) ? "You" : nameOf({ username: creator })} withdrew this invitation.`,
    ];
  if (status !== "declined")
    return ["Expired", "This invitation has expired, since the table was not filled in time."];
  // Of several who had not accepted, the server does not say which one declined.
  const [first, second] = invitedSeats(challenge);
  const who = first === mySeat(challenge) ? "You" : nameOf(first);
  return ["Declined", `${first && !second ? who : "A player"} declined this invitation.`];
}

export function Closed({ challenge }: { challenge: Challenge }) {
  const [title, text] = story(challenge);
  const { game_id, visibility } = challenge;
  return (
    <Panel title={title}>
      <p role="status">{text}</p>
      <p class="buttons">
        {game_id && visibility === "public" && (
          <LinkButton main href={link(`games/${game_id}`)}>
            Watch the game
          </LinkButton>
        )}
        {game_id && shared.me?.guest !== false && (
          <LinkButton href={loginLink()}>Log in if you play in it</LinkButton>
        )}
        <LinkButton href={link("")}>Find another game</LinkButton>
      </p>
    </Panel>
  );
}

import * as api from "parlor-client";
import { useEffect, useRef } from "preact/hooks";
import { go, link } from "../routes";
import { useFeed } from "../server/feed";
import { mySeat, standUp } from "../server/seats";
import { client } from "../server/session";
import { Act } from "../ui/forms";
import { Guard } from "../ui/guard";
import { fewOf, nameOf } from "../words/players";

function news(offer: api.Challenge): string {
  const creator = nameOf({ username: offer.creator });
  const awaited = fewOf(offer.seats.filter(({ accepted }) => !accepted).map(nameOf));
  if (offer.status === "open")
    return mySeat(offer)?.accepted ? `Waiting for ${awaited}…` : `${creator} offers a rematch.`;
  return offer.status === "expired" ? "The rematch offer has lapsed." : `The rematch was ${offer.status}.`;
}

/** What follows a game that is over. */
export function Rematch({ game }: { game: api.Game }) {
  const offer = useFeed({ challenges: game.rematch_id ? [game.rematch_id] : [] }).challenges.get(
    game.rematch_id ?? "",
  );
  const isOpen = offer?.status === "open";
  const isSeated = !!offer && !!mySeat(offer)?.accepted;
  // Only a player who was waiting is taken to it: Back must still reach the old game.
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (offer?.game_id && wasWaiting.current) go(`games/${offer.game_id}`);
    wasWaiting.current = isOpen && isSeated;
  }, [offer?.id, offer?.game_id, isOpen, isSeated]);

  if (offer?.game_id) {
    return (
      <p class="callout">
        <a href={link(`games/${offer.game_id}`)}>
          {game.you === null ? "Watch the rematch" : "Go to the rematch"}
        </a>
      </p>
    );
  }
  const ask = async () => {
    const { game_id } = await api.rematch({ client, path: { id: game.id } });
    if (game_id) go(`games/${game_id}`);
    else wasWaiting.current = true;
  };
  return (
    <div class="actions">
      {game.actions.includes("rematch") && (
        <Guard shows={`${offer?.status} ${isSeated}`}>
          <p class="buttons">
            {!(isOpen && isSeated) && (
              <span class="rematch">
                <Act main does={ask}>
                  {isOpen ? "Join the rematch" : "Rematch"}
                </Act>
              </span>
            )}
            {isOpen && <Act does={() => standUp(offer)}>{isSeated ? "Cancel" : "Decline"}</Act>}
          </p>
        </Guard>
      )}
      <div role="status">{offer && <p class="callout">{news(offer)}</p>}</div>
    </div>
  );
}

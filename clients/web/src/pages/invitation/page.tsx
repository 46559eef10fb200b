import type { Challenge } from "parlor-client";
import { useEffect } from "preact/hooks";
import { Board } from "../../games/board";
import { link, redirect } from "../../routes";
import { useFeed } from "../../server/feed";
import { hostOf, isHost, mySeat } from "../../server/seats";
import { Facts, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { kindName } from "../../words/kinds";
import { longTerms } from "../../words/terms";
import { Totals, totalsOf } from "../totals";
import { Closed } from "./closed";
import { Door } from "./door";
import { namesAt, Seats } from "./seats";
import "./invitation.css";

function Open({ challenge }: { challenge: Challenge }) {
  const { resumes } = challenge;
  return (
    <>
      <Panel title="Waiting for players">
        <Seats challenge={challenge} />
        <div class="door">
          <Door challenge={challenge} />
        </div>
      </Panel>
      <Panel title="Terms">
        <Facts facts={longTerms(challenge)} />
      </Panel>
      {resumes && totalsOf(resumes) && <Totals state={resumes} names={namesAt(challenge)} />}
      {resumes && !totalsOf(resumes) && (
        <Panel title="Play goes on from here">
          <Board state={resumes} />
        </Panel>
      )}
    </>
  );
}

export function Invitation({ id }: { id: string }) {
  const { challenges, gone } = useFeed({ challenges: [id] });
  const challenge = challenges.get(id);
  const myGame = challenge && mySeat(challenge) && challenge.game_id;
  useEffect(() => {
    if (myGame) redirect(`games/${myGame}`);
  }, [myGame]);
  if (gone.has(id)) {
    return (
      <div class="narrow">
        <h1>There is no such table</h1>
        <p>
          The link is wrong, or its table closed long ago. <a href={link("")}>Find another game</a>.
        </p>
      </div>
    );
  }
  if (!challenge || myGame) return <h1>Loading…</h1>;
  const host = isHost(challenge) ? (
    "at your table"
  ) : (
    <>
      with <Name user={hostOf(challenge)} />
    </>
  );
  return (
    <div class="narrow invitation">
      <h1>
        {kindName(challenge.kind)} {host}
      </h1>
      {challenge.status === "open" ? <Open challenge={challenge} /> : <Closed challenge={challenge} />}
    </div>
  );
}

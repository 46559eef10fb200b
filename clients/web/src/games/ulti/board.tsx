import type { PlayedCard } from "parlor-client";
import { useLayoutEffect, useState } from "preact/hooks";
import { signed } from "../../words/plain";
import { Card, Cards, Suit, suitName } from "../cards";
import type { View } from "../module";
import { BidBuilder } from "./bid";
import { Settlement } from "./settlement";
import "./style.css";

function Trick({ plays, names }: { plays: PlayedCard[]; names: string[] }) {
  return (
    <div class="cards trick">
      {plays.map(({ seat, card }) => (
        <figure key={card}>
          <Card deck="hungarian" code={card} />
          <figcaption>{names[seat]}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function label(move: string, names: string[]) {
  const [verb, detail] = move.split(" ");
  if (verb !== "trump") {
    return { pass: "Pass", take: "Take the talon" }[verb] ?? `${verb} ${names[Number(detail)] ?? detail}`;
  }
  return (
    <>
      <Suit deck="hungarian" suit={detail} /> {suitName("hungarian", detail)} as trumps
    </>
  );
}

export function Ulti({ state, setup, names, you, turn, toMove, legal, play }: View<"ulti">) {
  // The discard is sent only with the bid, so it can be changed until then.
  const [discard, setDiscard] = useState<string[]>([]);
  const discards = legal.length > 0 && state.phase === "discard";
  useLayoutEffect(() => setDiscard([]), [discards]);
  const pick = (card: string) => {
    if (!discards) return play(`play ${card}`);
    setDiscard(
      discard.includes(card) ? discard.filter((other) => other !== card) : [...discard.slice(-1), card],
    );
  };
  const bid = (name: string) => play(...(discards ? [`discard ${discard.join(" ")}`] : []), `bid ${name}`);

  const { contract, trump } = state;
  const seat = (index: number) => (
    <div class={toMove.includes(index) ? "seat small on-turn" : "seat small"}>
      <p>
        <b>{names[index]}</b> {contract?.declarer === index && <span class="marker">Bidder</span>}
        <br />
        Score {signed(state.scores[index])}, tricks {state.tricks_won[index]}
        {state.marriages
          .filter((marriage) => marriage.seat === index)
          .map(({ value }) => `, marriage ${value}`)}
      </p>
      {index !== you && (
        <Cards deck="hungarian" codes={state.hands[index]} hidden={state.hand_sizes[index]} />
      )}
    </div>
  );
  const near = you ?? 0;
  const resting = state.trick.length === 0;
  return (
    <>
      <div class="felt">
        <div class="far">
          {seat((near + 2) % 3)}
          {seat((near + 1) % 3)}
        </div>
        <div class="middle">
          <p role="status">
            Deal {state.deal}.{" "}
            {contract
              ? `${names[contract.declarer]} bid ${contract.name}, worth ${contract.value}.`
              : "No bid yet."}
            {trump && ` Trumps: ${suitName("hungarian", trump)}.`}
            {state.kontras.map(({ component, multiplier }) => ` ${component} counts ${multiplier} times.`)}
          </p>
          <div class="far">
            {state.last_trick.length > 0 && (
              <div class={resting ? "" : "small"}>
                <Trick plays={state.last_trick} names={names} />
                Last trick
              </div>
            )}
            {!resting && <Trick plays={state.trick} names={names} />}
          </div>
        </div>
        {seat(near)}
        {you !== null && (
          <div class="cards hand">
            {state.hands[you]?.map((card) => (
              <button
                key={card}
                type="button"
                aria-pressed={discards ? discard.includes(card) : undefined}
                disabled={!discards && !legal.includes(`play ${card}`)}
                onClick={() => pick(card)}
              >
                <Card deck="hungarian" code={card} />
              </button>
            ))}
          </div>
        )}
      </div>
      <div class="buttons controls">
        {legal
          .filter((move) => !/^(play|discard|bid) /.test(move))
          .map((move) => (
            <button key={move} type="button" data-move={move} onClick={() => play(move)}>
              {label(move, names)}
            </button>
          ))}
      </div>
      {(discards || (legal.length > 0 && state.phase === "bid")) && (
        <BidBuilder
          rules={setup?.rules}
          above={contract?.name}
          missing={discards && discard.length < 2 ? "Choose two cards for the talon." : undefined}
          onBid={bid}
        />
      )}
      {state.talon && (
        <div class="caption small">
          Your talon <Cards deck="hungarian" codes={state.talon} />
        </div>
      )}
      {state.last_deal && (
        <Settlement deal={state.last_deal} names={names} open={turn === null || state.phase !== "play"} />
      )}
    </>
  );
}

import { type Pairing, ruleOnPairing } from "parlor-client";
import { client } from "../../server/session";
import { Ask } from "../../ui/ask";
import { Choice, Field, type Option } from "../../ui/fields";
import type { Submission } from "../../ui/forms";
import { nameOf, versus } from "../../words/players";

const results = ([first, second]: string[]): Option[] => [
  ["1,0", `${first} wins`],
  ["0,1", `${second} wins`],
  ["0.5,0.5", "Draw"],
  ["0,0", "Both lose"],
  ["0.5,0", `½ to ${first}, 0 to ${second}`],
  ["0,0.5", `0 to ${first}, ½ to ${second}`],
];

/** The organiser's button to set a pairing's points. `id` is the tournament's. */
export function Ruling({ id, pairing, done }: { id: string; pairing: Pairing; done: () => void }) {
  const names = pairing.players.map((username) => nameOf({ username }));
  const rule = async ({ fields }: Submission) => {
    const texts = fields.points?.split(",") ?? names.map((_, seat) => fields[`points${seat}`]);
    const body = { points: texts.map(Number), reason: fields.reason ?? "" };
    await ruleOnPairing({ client, path: { id, pairing_id: pairing.id }, body });
    done();
  };
  return (
    <Ask label="Rule" title={`Rule on ${versus(names)}`} submit="Set the result" does={rule}>
      {names.length === 2 ? (
        <Choice label="Result" name="points" options={results(names)} value={pairing.points?.join()} />
      ) : (
        names.map((name, seat) => (
          <Field
            key={pairing.start_numbers[seat]}
            label={`Points for ${name}`}
            name={`points${seat}`}
            range={[0, 1]}
            step={0.01}
            value={pairing.points?.[seat].toString()}
            required
          />
        ))
      )}
      <Field label="Reason" name="reason" required hint="All who can see the tournament can read it." />
    </Ask>
  );
}

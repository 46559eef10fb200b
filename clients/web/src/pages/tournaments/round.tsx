// The round that the address names, which is the latest unless the viewer has chosen another.

import { listPairings, type Pairing, type Tournament } from "parlor-client";
import { route } from "../../routes";
import { useHeld } from "../../server/held";
import { client } from "../../server/session";
import { Choice, chosen, type Option } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { type Paged, usePaged } from "../../ui/paging";
import type { Props } from "./parts";

export const roundOptions = ({ round }: Tournament) =>
  Array.from({ length: round }, (_, index): Option => [`${index + 1}`, `Round ${index + 1}`]);

const options = (tournament: Tournament): Option[] => [
  ["", `The latest: round ${tournament.round}`],
  ...roundOptions(tournament),
];

export function useRound({ tournament, version }: Props, limit: number): Paged<Pairing> {
  const round = Number(chosen(options(tournament), route().query.round)) || tournament.round;
  const held = useHeld(version);
  const path = { id: tournament.id };
  return usePaged(
    (page, signal) =>
      listPairings({ client, signal, path, query: { ...page, round, wait: held.wait(signal) } }),
    { ...held, limit, filters: round },
  );
}

export function RoundChoice({ tournament }: { tournament: Tournament }) {
  return (
    <Filters>
      <Choice label="Round" name="round" options={options(tournament)} />
    </Filters>
  );
}

import type { UltiDeal } from "parlor-client";
import { useRef } from "preact/hooks";
import { signed } from "../../words/plain";
import type { View } from "../module";
import { Settlement } from "./settlement";
import { spoken } from "./words";

type Props = Pick<View<"ulti">, "you" | "names"> & { deal: UltiDeal };

/** How the last deal went. Its settlement was shown only for a moment, so it can be opened again. */
export function Recap({ deal, you, names }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { declarer, name } = deal.contract;
  const played = `${declarer === you ? "You" : names[declarer]} played ${spoken(name)}`;
  const share = you === null || you === declarer ? "" : `, you ${signed(deal.payments[you])}`;
  return (
    <>
      <p class="recap">{`Deal ${deal.deal}: ${played} for ${signed(deal.payments[declarer])}${share}.`}</p>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Settlement
      </button>
      <dialog ref={dialog} class="sheet" closedby="any" aria-label={`Settlement of deal ${deal.deal}`}>
        <h2>{`Deal ${deal.deal}: ${spoken(name)}`}</h2>
        <Settlement deal={deal} you={you} names={names} />
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </dialog>
    </>
  );
}

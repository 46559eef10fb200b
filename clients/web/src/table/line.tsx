import { useEffect, useId, useState } from "preact/hooks";
import { tellError } from "../ui/notices";
import { explain } from "../words/errors";

interface Props {
  label: string;
  submit: string;
  /** The field is emptied at once, for the next line. The text returns if this fails. */
  send: (text: string) => Promise<unknown>;
  onType?: () => void;
  /** Is asked before sending. If it says no, the text stays. */
  isReady?: () => boolean;
  /** Anything whose change puts an end to a refusal. */
  cause?: unknown;
}

/** A field for one line after another, which never loses what was typed. */
export function Line({ label, submit, send, onType, isReady, cause }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const id = useId();
  useEffect(() => setFault(""), [cause]);
  const type = (typed: string) => {
    setText(typed);
    setFault("");
    onType?.();
  };
  const enter = (event: Event) => {
    event.preventDefault();
    if (!text.trim() || isReady?.() === false) return;
    const form = event.target as HTMLFormElement;
    type("");
    send(text).catch((error: unknown) => {
      if (!form.isConnected) return tellError(error);
      setText((since) => (since ? `${text} ${since}` : text));
      setFault(explain(error));
    });
  };
  return (
    <form class="line" onSubmit={enter}>
      <input
        aria-label={label}
        placeholder={label}
        aria-describedby={id}
        aria-invalid={!!fault}
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button type="submit">{submit}</button>
      <p id={id} role="alert">
        {fault}
      </p>
    </form>
  );
}

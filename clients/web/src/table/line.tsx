import { useId, useState } from "preact/hooks";
import { explain } from "../words/errors";

interface Props {
  label: string;
  submit: string;
  /** The field is emptied at once, for the next line. The text returns if this fails. */
  send: (text: string) => Promise<unknown>;
  /** Is asked at each key and before sending. If it says no, the text stays. */
  isReady?: () => boolean;
}

/** A field for one line after another, which never loses what was typed. */
export function Line({ label, submit, send, isReady }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const id = useId();
  const type = (typed: string) => {
    setText(typed);
    setFault("");
    isReady?.();
  };
  const enter = (event: Event) => {
    event.preventDefault();
    if (!text.trim() || isReady?.() === false) return;
    type("");
    send(text).catch((error: unknown) => {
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

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog";
import { Form, type Submission } from "./forms";

/** A button that opens a dialog. `children` is given the way to close it. */
export function Opener(props: {
  label: string;
  title: string;
  main?: boolean;
  children: (close: () => void) => ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class={props.main ? "main" : ""} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {isOpen && (
        <Dialog title={props.title} onClose={close}>
          {props.children(close)}
          <Cancel close={close} />
        </Dialog>
      )}
    </>
  );
}

export function Cancel({ close }: { close: () => void }) {
  return (
    <p class="buttons">
      <button type="button" onClick={close}>
        Cancel
      </button>
    </p>
  );
}

interface Props {
  label: string;
  title: string;
  submit: string;
  does: (submission: Submission) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that first asks for what its work needs, such as a reason. */
export function Ask({ label, title, submit, does, children }: Props) {
  return (
    <Opener label={label} title={title}>
      {(close) => (
        <Form layout="stack" submit={submit} does={(submission) => does(submission).then(close)}>
          {children}
        </Form>
      )}
    </Opener>
  );
}

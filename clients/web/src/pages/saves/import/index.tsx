import { useEffect, useState } from "preact/hooks";
import { Form, type Submission } from "../../../ui/forms";
import { Panel } from "../../../ui/lists";
import { isRunning, useBatch } from "./batch";
import { Report } from "./report";
import type { Outcome } from "./send";
import { EncodingChoice, KindChoice, LanguageChoice, queryOf } from "./settings";
import { DropZone, FilesField, TextField, withFiles } from "./sources";
import "./import.css";

const PARTLY_IMPORTED = "The good games of this text are saved. Remove them before you import it again.";

/** `deletions` changes when saved games are deleted, after which a report or a refusal may be untrue. */
export function Import({ deletions, onImport }: { deletions: number; onImport: () => void }) {
  const [files, setFiles] = useState<File[]>([]);
  const [text, setText] = useState("");
  /** Text of which some games are saved. It stays in its field, for the others to be mended. */
  const [spent, setSpent] = useState<string>();
  useEffect(() => setSpent(undefined), [deletions]);
  const [wasEmpty, setWasEmpty] = useState(false);
  const [batch, run] = useBatch(deletions);
  const sources = text.trim() && text !== spent ? [...files, text] : files;

  const add = (added: File[]) => setFiles((old) => withFiles(old, added));
  const remove = (file: File) => setFiles((old) => old.filter((one) => one !== file));
  /** Only what gave no game is sent again by the next press. */
  const settle = ({ source, report, isStale }: Outcome) => {
    if (report?.imported.length) onImport();
    else if (!isStale) return;
    if (typeof source !== "string") remove(source);
    else if (report?.rejected.length) setSpent(source);
    else setText((now) => (now === source ? "" : now));
  };
  const upload = async ({ fields }: Submission) => {
    setWasEmpty(sources.length === 0);
    if (sources.length > 0) await run(sources, queryOf(fields), settle);
    // The settings stay, for the next files.
    return false;
  };
  return (
    <DropZone onAdd={add}>
      <Panel title="Import">
        <Form layout="stack" submit="Import" does={upload}>
          <KindChoice />
          <FilesField files={files} onAdd={add} onRemove={batch && isRunning(batch) ? undefined : remove} />
          <TextField text={text} onInput={setText} hint={text === spent ? PARTLY_IMPORTED : undefined} />
          <EncodingChoice />
          <LanguageChoice />
        </Form>
        {wasEmpty && sources.length === 0 && (
          <p class="fault" role="alert">
            Choose a file, or paste new games.
          </p>
        )}
        {batch && <Report batch={batch} />}
      </Panel>
    </DropZone>
  );
}

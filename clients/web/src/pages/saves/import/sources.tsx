// The fields for what is to be imported.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Frame, type Wiring } from "../../../ui/fields";
import { Entry, Rows } from "../../../ui/lists";

const keyOf = ({ name, size, lastModified }: File): string => `${size} ${lastModified} ${name}`;

/** A file that is chosen twice is listed once. */
export function withFiles(old: File[], added: File[]): File[] {
  return [...old, ...added.filter((file) => !old.some((one) => keyOf(one) === keyOf(file)))];
}

type OnAdd = (files: File[]) => void;

/** Takes the files that are dropped anywhere on what it holds. */
export function DropZone({ onAdd, children }: { onAdd: OnAdd; children: ComponentChildren }) {
  const [isOver, setOver] = useState(false);
  const onDrag = (event: DragEvent) => {
    // Dragged text is left to the field that it lands in.
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onAdd([...event.dataTransfer.files]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file field inside does the same by keyboard
    <div class={isOver ? "dropping" : ""} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      {children}
    </div>
  );
}

interface FilesProps {
  files: File[];
  onAdd: OnAdd;
  /** Absent while the files are being sent. */
  onRemove?: (file: File) => void;
}

export function FilesField({ files, onAdd, onRemove }: FilesProps) {
  const add = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    onAdd([...(input.files ?? [])]);
    input.value = "";
  };
  const row = (file: File) => (
    <Entry key={keyOf(file)} title={file.name}>
      <button
        type="button"
        aria-label={`Remove ${file.name}`}
        disabled={!onRemove}
        onClick={() => onRemove?.(file)}
      >
        ×
      </button>
    </Entry>
  );
  const control = (wiring: Wiring) => (
    <div class="file-picker">
      <input {...wiring} type="file" multiple title="" onChange={add} />
      <span aria-hidden="true">Choose or drop files</span>
    </div>
  );
  return (
    <div class="chosen-files">
      <Frame label="Files" name="files" control={control} />
      <Rows items={files} empty="" row={row} />
    </div>
  );
}

export function TextField(props: { text: string; hint?: string; onInput: (text: string) => void }) {
  const control = (wiring: Wiring) => (
    <textarea
      {...wiring}
      rows={4}
      value={props.text}
      onInput={(event) => props.onInput(event.currentTarget.value)}
      autocapitalize="off"
      spellcheck={false}
    />
  );
  return <Frame label="Pasted text" name="text" hint={props.hint} control={control} />;
}

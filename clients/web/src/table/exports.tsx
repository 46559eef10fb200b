import type { Kind } from "parlor-client";
import { fileName, moduleOf } from "../games";
import { download } from "../ui/download";
import { Act } from "../ui/forms";

interface Props {
  kind: Kind;
  /** The file's name, without its extension. */
  stem: string;
  read: (query: { format?: string }) => Promise<string>;
}

/** A button for each format that a game can be exported in. */
export function Exports({ kind, stem, read }: Props) {
  const file = async (format?: string) => download(await read({ format }), fileName(stem, kind, format));
  return (
    <>
      <Act does={() => file()}>Export</Act>
      {moduleOf(kind)?.otherFormats?.map((format) => (
        <Act key={format} does={() => file(format)}>
          Export as {format.toUpperCase()}
        </Act>
      ))}
    </>
  );
}

import type { Kind, Review } from "parlor-client";
import { fileName, moduleOf } from "../games";
import { download } from "../ui/download";
import { Act } from "../ui/forms";

export interface ExportQuery {
  format?: string;
  review?: boolean;
}

interface Props {
  kind: Kind;
  /** The file's name, without its extension. */
  stem: string;
  review?: Review | null;
  read: (query: ExportQuery) => Promise<string>;
}

/** A button for each format that a game can be exported in. */
export function Exports({ kind, stem, review, read }: Props) {
  const file = async (query: ExportQuery) => download(await read(query), fileName(stem, kind, query.format));
  return (
    <>
      <Act does={() => file({})}>Export</Act>
      {moduleOf(kind)?.otherFormats?.map((format) => (
        <Act key={format} does={() => file({ format })}>
          Export as {format.toUpperCase()}
        </Act>
      ))}
      {review?.status === "done" && moduleOf(kind)?.reviews?.inExport && (
        <Act does={() => file({ review: true })}>Export with the review</Act>
      )}
    </>
  );
}

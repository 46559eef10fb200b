import type { ImportGamesData } from "parlor-client";
import { moduleOf } from "../../../games";
import type { Imports } from "../../../games/module";
import { Choice, chosen, Field, type Option, useValues, type Values } from "../../../ui/fields";
import { languageName } from "../../../words/imports";
import { kindOptions } from "../../../words/kinds";

export type Query = ImportGamesData["query"];

const ENCODINGS: Option[] = [
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16LE)"],
  ["utf-16be", "Unicode (UTF-16BE)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO-8859-2)"],
  ["gbk", "Chinese, simplified (GBK)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["koi8-u", "Cyrillic (KOI8-U)"],
  ["ibm866", "Cyrillic (DOS 866)"],
  ["iso-8859-5", "Cyrillic (ISO-8859-5)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC-JP)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["windows-1252", "Western (Windows-1252, Latin-1)"],
  ["iso-8859-15", "Western (ISO-8859-15)"],
  ["macintosh", "Western (Mac)"],
];

const DETECT: Option = ["", "Detect"];
const OWN = "own";

const kinds = (): Option[] => kindOptions().filter(([kind]) => moduleOf(kind)?.imports);

function useImports(): Imports | undefined {
  return moduleOf(chosen(kinds(), useValues().kind))?.imports;
}

export function KindChoice() {
  return <Choice label="Games of" name="kind" options={kinds()} hint={useImports()?.formats} />;
}

export function EncodingChoice() {
  const hint = "Choose one if names look wrong.";
  return <Choice label="Encoding of the files" name="charset" options={[DETECT, ...ENCODINGS]} hint={hint} />;
}

export function LanguageChoice() {
  const { language } = useValues();
  const pieces = useImports()?.pieces;
  if (!pieces) return null;
  const named = Object.entries(pieces.languages)
    .map(([code, letters]): Option => [code, `${languageName(code)} (${letters})`])
    .sort(([, one], [, other]) => one.localeCompare(other, "en"));
  const options: Option[] = [DETECT, ...named, [OWN, "Other letters…"]];
  return (
    <>
      <Choice label="Language of the moves" name="language" options={options} />
      {language === OWN && <Field label="Piece letters" name="pieces" hint={pieces.hint} required />}
    </>
  );
}

export function queryOf({ kind = "", charset, language, pieces }: Values): Query {
  return { kind, charset, pieces: language === OWN ? pieces : language };
}

export const day = (moment: string | Date) =>
  new Date(moment).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

export const dayAndTime = (moment: string) =>
  `${day(moment)}, ${new Date(moment).toLocaleTimeString("en-GB", { timeStyle: "short" })}`;

/** A file's date, such as 1972.07.23, of which any part may be question marks. */
export function fileDate(text = ""): string | undefined {
  const [, year, month, date] = text.match(/^(\d{4})(?:[./-](\d\d)(?:[./-](\d\d))?)?/) ?? [];
  if (!year) return /\d/.test(text) ? text : undefined;
  const moment = new Date(`${year}-${month}-${date ?? "01"}T00:00`);
  if (Number.isNaN(moment.getTime())) return year;
  return date ? day(moment) : moment.toLocaleDateString("en-GB", { month: "short", year: "numeric" });
}

export const DAY_S = 86_400;

/** As a clock shows it. */
export function asTime(seconds: number): string {
  const two = (part: number) => `${Math.floor(part) % 60}`.padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

// A cell can have any colour, and its label must be readable on it.

type Rgb = number[];

/** What shows through a colour. It is the same in light and dark. */
const BOARD: Rgb = [36, 84, 160];
/** Above this luminance, black has more contrast than white. */
const LIGHT = 0.179;

export interface Paint {
  backgroundColor: string;
  color: string;
}

const css = (rgb: Rgb) => `rgb(${rgb.join(" ")})`;
export const BOARD_COLOR = css(BOARD);

let canvas: CanvasRenderingContext2D | null = null;

/** Red, green, blue and opacity. A name that the browser does not know is transparent. */
function parse(color: string): number[] {
  canvas ??= document.createElement("canvas").getContext("2d");
  if (!canvas) return [0, 0, 0, 0];
  canvas.fillStyle = "transparent";
  canvas.fillStyle = color;
  // A canvas gives any colour back as `#rrggbb` or as `rgba(…)`.
  const text = canvas.fillStyle;
  if (!text.startsWith("#")) return (text.match(/[\d.]+/g) ?? []).map(Number);
  return [...[1, 3, 5].map((at) => Number.parseInt(text.slice(at, at + 2), 16)), 1];
}

/** As WCAG defines it. */
function luminance(rgb: Rgb): number {
  const linear = (part: number) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = rgb.map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Undefined if the colour would not show. */
export function paintOf(color: string): Paint | undefined {
  const parts = parse(color);
  const opacity = parts[3];
  if (!opacity) return undefined;
  const rgb = BOARD.map((behind, at) => Math.round(parts[at] * opacity + behind * (1 - opacity)));
  return { backgroundColor: css(rgb), color: luminance(rgb) > LIGHT ? "#000" : "#fff" };
}

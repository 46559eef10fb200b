import type { GameModule } from "../module";
import { Holdem } from "./board";

export const holdem: GameModule<"holdem"> = {
  Board: Holdem,
};

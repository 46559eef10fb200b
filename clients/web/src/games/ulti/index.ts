import type { GameModule } from "../module";
import { Ulti } from "./board";

export const ulti: GameModule<"ulti"> = {
  Board: Ulti,
};

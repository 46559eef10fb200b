import type { GameModule } from "../module";
import { Ulti } from "./board";

export const ulti: GameModule<"ulti"> = {
  Board: Ulti,
  options: [
    {
      label: "Rules",
      name: "rules",
      choices: [
        [undefined, "Simple"],
        ["standard", "Standard, with kontra"],
      ],
    },
    {
      label: "Length",
      name: "deals",
      choices: [
        [undefined, "3 deals"],
        [1, "1 deal"],
        [9, "9 deals"],
      ],
    },
  ],
};

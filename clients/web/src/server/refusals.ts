import * as api from "parlor-client";

export const isGameFault = (error: unknown) =>
  error instanceof api.ParlorError && error.code === "game_fault";

/** Whether asking again is of no use. A custom game's script fails the same way each time. */
export const isFinal = (error: unknown) => api.isFinal(error) || isGameFault(error);

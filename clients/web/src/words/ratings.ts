import type { Rating } from "parlor-client";

export const ratingText = ({ rating, provisional }: Rating) => `${rating}${provisional ? "?" : ""}`;

export const PROVISIONAL = "A rating with ? is provisional: it rests on too few recent games to be sure.";

export const isProvisional = ({ has_rating, provisional }: Rating) => has_rating && provisional;

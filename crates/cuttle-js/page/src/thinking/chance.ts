import type { Rating } from "cuttle-rules/ai";

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** The engine's words for a rating that the worker gave. The `unit` follows an estimate. */
export function chanceText(rating: Rating & { words?: string }, unit = ""): string {
  return (rating.words ?? "") + (rating.proven ? "" : unit);
}

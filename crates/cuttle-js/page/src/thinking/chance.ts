import type { Rating } from "cuttle-rules/ai";

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** An estimate is never rounded up to a certainty. */
export function chanceText({ score, proven }: Omit<Rating, "move">): string {
  if (!proven) return percent(Math.min(0.99, Math.max(0.01, score)));
  return `sure ${score === 1 ? "win" : score === 0 ? "loss" : "stalemate"}`;
}

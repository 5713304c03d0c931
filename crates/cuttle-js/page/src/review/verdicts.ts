import type { RatedMove } from "cuttle-rules/ai";

/** The signs of chess annotation. A move without one is no slip. */
export const SIGNS: Partial<Record<RatedMove["verdict"], string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export const VERDICTS: Record<RatedMove["verdict"], string> = {
  best: "Best move",
  good: "Good move",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};

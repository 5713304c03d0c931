// How the person is getting on with puzzles.

import { type Rules, describeRules } from "cuttle-rules";

import { lastChoices } from "./choices";
import { upToDate } from "./house";
import { readVersioned, writeVersioned } from "./store";

export interface Solving {
  rules: Rules;
  turns: 2 | 3;
  streak: number;
  best: number;
  /** The link of the puzzle that was found last, until it is solved or failed. Only it counts. */
  open?: string;
}

export function solving(): Solving {
  const stored = readVersioned<Solving>("puzzles", ({ rules, turns, streak, best, open }) => {
    describeRules(rules);
    const figures = { turns: turns === 3 ? turns : 2, streak: streak | 0, best: best | 0 } as const;
    return { rules: upToDate(rules), ...figures, open: open?.trim() };
  });
  return stored ?? { rules: lastChoices().rules, turns: 2, streak: 0, best: 0 };
}

export function keepSolving(changes: Partial<Solving>): void {
  writeVersioned("puzzles", { ...solving(), ...changes });
}

/** Counts the first result at the puzzle with this `link`. */
export function settle(link: string, isSolved: boolean): void {
  const before = solving();
  if (before.open !== link) return;
  const streak = isSolved ? before.streak + 1 : 0;
  keepSolving({ streak, best: Math.max(streak, before.best), open: undefined });
}

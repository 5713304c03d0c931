// What the person last chose: for a new game, and as house rules.

import { type Rules, type Table, describeRules } from "cuttle-rules";

import { read, write } from "./store";

export const LEVELS = [1, 2, 3, 4, 5] as const;
const SEATS = [1, 2, "random"] as const;

export interface Choices {
  rules: Rules;
  level: (typeof LEVELS)[number];
  seat: (typeof SEATS)[number];
}

export interface HouseRules {
  /** The rule set that the differences are shown against. */
  base: Rules;
  table: Table;
}

const FIRST: Choices = { rules: "classic", level: 3, seat: 1 };

export function lastChoices(): Choices {
  const stored = read("choices", (value) => {
    const choices = value as Choices;
    describeRules(choices.rules);
    return choices;
  });
  return stored && LEVELS.includes(stored.level) && SEATS.includes(stored.seat) ? stored : FIRST;
}

export function keepChoices(choices: Choices): void {
  write("choices", choices);
}

export function keptHouseRules(): HouseRules | undefined {
  return read("house-rules", (value) => {
    const { base, table } = value as HouseRules;
    describeRules(base);
    return { base, table: describeRules(table).table };
  });
}

export function keepHouseRules(rules: HouseRules): void {
  write("house-rules", rules);
}

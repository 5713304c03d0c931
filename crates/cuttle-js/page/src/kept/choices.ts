// What the person last chose for a new game.

import { type Rules, describeRules } from "cuttle-rules";

import { upToDate } from "./house";
import { read, readVersioned, write, writeVersioned } from "./store";

export const LEVELS = [1, 2, 3, 4, 5] as const;
const SEATS = [1, 2, "random"] as const;

export interface Choices {
  rules: Rules;
  level: (typeof LEVELS)[number];
  seat: (typeof SEATS)[number];
}

export interface Company {
  opponent: "bot" | "friend";
  /** Of the two friends, by seat. */
  names: [string, string];
}

const FIRST: Choices = { rules: "classic", level: 3, seat: 1 };

export function lastChoices(): Choices {
  const stored = read("choices", (value) => {
    const choices = value as Choices;
    describeRules(choices.rules);
    return { ...choices, rules: upToDate(choices.rules) };
  });
  return stored && LEVELS.includes(stored.level) && SEATS.includes(stored.seat) ? stored : FIRST;
}

export function keepChoices(choices: Choices): void {
  write("choices", choices);
}

export function lastCompany(): Company {
  const stored = readVersioned<Company>("company", ({ opponent, names: [one, two] }) => ({
    opponent: opponent === "friend" ? opponent : "bot",
    names: [one.trim(), two.trim()],
  }));
  return stored ?? { opponent: "bot", names: ["", ""] };
}

export function keepCompany(company: Company): void {
  writeVersioned("company", company);
}

export function wasOfferedGuide(): boolean {
  return readVersioned<object>("guide", (it) => it) !== undefined;
}

export function noteGuideOffered(): void {
  writeVersioned("guide", {});
}

// What is wrong with a form of house rules, and in which field.

import { CuttleError, type DescribedRules, describeRules } from "cuttle-rules";

import { type HouseRules, isTaken, tableOf } from "../kept/house";
import { reason } from "../parts/Notice";

export interface Fault {
  message: string;
  /** The key of the field. For a one-off, none means its effect. */
  key?: string;
  rank?: string;
}

/** The key that a refusal is about, where its code is not that key's name. */
const KEYS: Record<string, string> = {
  goal: "goals",
  rising_goals: "goals",
  stuck_hand: "hand_limit",
  target_count: "count",
  freezes_two_cards: "count",
  freezes_own_card: "whose",
  two_winners: "whose",
};

function faultIn({ table }: HouseRules, error: unknown): Fault {
  if (!(error instanceof CuttleError)) return { message: reason(error) };
  const fields = error.fields as { key?: string; rank?: string };
  if (fields.key) {
    // The engine would speak of a file's syntax. In the form, only a box can hold the wrong thing.
    const { key } = fields;
    const oneoffs = Object.entries(table.oneoffs ?? {});
    const typedIn = oneoffs.find(([, oneoff]) => typeof oneoff?.[key] === "string")?.[0];
    return { message: "a box needs a whole number", key, rank: fields.rank ?? typedIn };
  }
  const name = error.code.replace("rules.", "").replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`);
  return { message: error.message, key: KEYS[name] ?? name, rank: fields.rank };
}

export function judge(house: HouseRules): { rules?: DescribedRules; fault?: Fault } {
  try {
    const rules = describeRules(tableOf(house.table));
    if (!isTaken(house.table.name, house.id)) return { rules };
    return { fault: { message: "another rule set has this name", key: "name" } };
  } catch (error) {
    return { fault: faultIn(house, error) };
  }
}

import { ask, json } from "./boundary.js";
import * as constants from "./generated/constants.js";
import { describe_rules } from "./generated/referee.js";
import type { Card, DescribedRules, Rules } from "./generated/types.js";

/** The 52 cards, by rank and then by suit. */
export const CARDS: readonly Card[] = Object.freeze(constants.CARDS);

/** The names of the shipped rule sets. A later release can add to the end. */
export const RULE_SETS: readonly Extract<Rules, string>[] = Object.freeze(constants.RULE_SETS);

/** Checks a table, and gives it in full with its rule card. */
export function describeRules(rules: Rules): DescribedRules {
  return ask(() => describe_rules(json(rules))) as DescribedRules;
}

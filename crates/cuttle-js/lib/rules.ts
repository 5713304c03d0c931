import { json, text } from "./boundary.js";
import { engine } from "./core.js";
import * as constants from "./generated/constants.js";
import * as wasm from "./generated/game.js";
import type { Card, DescribedRules, Rules } from "./generated/types.js";

/** The first letter of a card. */
export type Rank = Card extends `${infer Initial}${string}` ? Initial : never;

/** The 52 cards, by rank and then by suit. */
export const CARDS: readonly Card[] = Object.freeze(constants.CARDS);

/** The names of the shipped rule sets. A later release can add to the end. */
export const RULE_SETS: readonly Extract<Rules, string>[] = Object.freeze(constants.RULE_SETS);

/** Checks a rule set, and gives it in full with its rule card. */
export function describeRules(rules: Rules): DescribedRules {
  return engine.ask(wasm.describe_rules, json(rules)) as DescribedRules;
}

/** The rule card's words on one topic. That of `8` is its one-off. */
export function ruleOf(rules: Rules, topic: Rank | "glasses" | "goal" | "turn"): string {
  return engine.call(wasm.rule_of, json(rules), text(topic));
}

import { type Rules, describeRules } from "cuttle-rules";

/** A shipped rule set by its everyday name, and any other by its own. */
export function rulesName(rules: Rules): string {
  return typeof rules === "string" ? (describeRules(rules).title ?? rules) : rules.name;
}

/** `level:3` as `Level 3`. */
export function botName(bot: string): string {
  return bot.replace(/^level:/, "Level ");
}

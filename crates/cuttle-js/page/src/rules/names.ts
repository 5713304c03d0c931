import type { Rules } from "cuttle-rules";

/** A shipped table by its everyday name, and any other by its own. */
export function rulesName(rules: Rules): string {
  if (typeof rules !== "string") return rules.name;
  const [, version] = /^cuttle-cards-?(.*)/.exec(rules) ?? [];
  if (version === undefined) return rules.charAt(0).toUpperCase() + rules.slice(1);
  return `cuttle.cards ${version.replaceAll("-", ".")}`.trim();
}

/** `level:3` as `Level 3`. */
export function botName(bot: string): string {
  return bot.replace(/^level:/, "Level ");
}

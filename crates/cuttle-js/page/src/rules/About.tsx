import { type Rules, describeRules } from "cuttle-rules";
import type { VNode } from "preact";

/** What a shipped rule set is, in a line. */
export function About({ rules }: { rules: Rules }): VNode | null {
  const { description } = describeRules(rules);
  return description ? <small class="about">{description}</small> : null;
}

import { RULE_SETS, type Rules } from "cuttle-rules";
import type { VNode } from "preact";

import { playableHouseRules } from "../kept/house";
import { About } from "./About";
import { rulesName } from "./names";

interface Props {
  label: string;
  value: Rules;
  onChange: (rules: Rules) => void;
}

/** The shipped rule sets, the person's house rules, and `value` if it is yet another. */
export function RulesSelect({ label, value, onChange }: Props): VNode {
  const house = playableHouseRules();
  const all = new Map([...RULE_SETS, value, ...house].map((it) => [JSON.stringify(it), it]));
  const note = (rules: Rules): string =>
    house.some((it) => it === rules) ? " (your house rules)" : "";
  return (
    <label class="labelled">
      <span>{label}</span>
      <select
        aria-label={label}
        value={JSON.stringify(value)}
        onChange={(event) => onChange(all.get(event.currentTarget.value) ?? value)}
      >
        {[...all].map(([key, rules]) => (
          <option key={key} value={key}>
            {rulesName(rules) + note(rules)}
          </option>
        ))}
      </select>
      <About rules={value} />
    </label>
  );
}

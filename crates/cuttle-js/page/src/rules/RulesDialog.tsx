import { type Rules, describeRules } from "cuttle-rules";
import type { VNode } from "preact";

import { Dialog } from "../parts/Dialog";
import { rulesName } from "./names";
import { RuleCard } from "./RuleCard";

export function RulesDialog({ rules, onClose }: { rules: Rules; onClose: () => void }): VNode {
  return (
    <Dialog title={`Rules: ${rulesName(rules)}`} onClose={onClose}>
      <p class="muted">
        The <b>stock</b> is the pile to draw from, and the <b>scrap</b> is the discard pile. A{" "}
        <b>one-off</b> is a card played once for the effect beside its rank. A <b>permanent</b>{" "}
        stays on the table.
      </p>
      <RuleCard rules={describeRules(rules)} />
    </Dialog>
  );
}

import { type Rules, describeRules } from "cuttle-rules";
import type { VNode } from "preact";

import { Dialog } from "../parts/Dialog";
import { About } from "./About";
import { Glossary } from "./Glossary";
import { rulesName } from "./names";
import { RuleCard } from "./RuleCard";

export function RulesDialog({ rules, onClose }: { rules: Rules; onClose: () => void }): VNode {
  return (
    <Dialog title={`Rules: ${rulesName(rules)}`} onClose={onClose}>
      <About rules={rules} />
      <Glossary />
      <RuleCard rules={describeRules(rules)} />
    </Dialog>
  );
}

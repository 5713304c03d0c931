import { type Rules, describeRules } from "cuttle-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { About } from "./About";
import { Glossary } from "./Glossary";
import { rulesName } from "./names";
import { RuleCard } from "./RuleCard";

/** Opens the rule card. */
export function RulesButton({ rules }: { rules: Rules }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <Icon name="rules" />
        Rules
      </button>
      {isOpen && (
        <Dialog title={`Rules: ${rulesName(rules)}`} onClose={() => setOpen(false)}>
          <About rules={rules} />
          <Glossary />
          <RuleCard rules={describeRules(rules)} />
        </Dialog>
      )}
    </>
  );
}

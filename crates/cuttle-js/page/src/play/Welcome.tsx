import { type Rules, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";

import { link } from "../address";
import { Glossary } from "../rules/Glossary";

/** Stands in place of the log until the first move, for one who has never played. */
export function Welcome({ rules }: { rules: Rules }): VNode {
  return (
    <section class="panel">
      <h2>How to play</h2>
      <div class="welcome">
        <p>
          <b>Goal.</b> {ruleOf(rules, "goal")}
        </p>
        <p>
          <b>Turn.</b> {ruleOf(rules, "turn")}
        </p>
        <Glossary />
        <p class="muted">
          You need not know the cards by heart. Pick one, and each thing that it can do is spelled
          out. <b>Hint</b> gives the bot’s advice, and the <a href={link("guide")}>guided game</a>{" "}
          shows each kind of card.
        </p>
      </div>
    </section>
  );
}

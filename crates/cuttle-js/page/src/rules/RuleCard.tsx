import type { DescribedRules } from "cuttle-rules";
import type { VNode } from "preact";

/** The rules in plain words. Those that differ from `base` show both wordings. */
export function RuleCard({ rules, base }: { rules: DescribedRules; base?: DescribedRules }): VNode {
  const topics = new Set([...rules.ruleCard, ...(base?.ruleCard ?? [])].map(({ topic }) => topic));
  return (
    <dl class="rule-card">
      {[...topics].map((topic) => {
        const [now, was] = [rules, base ?? rules].map(
          ({ ruleCard }) => ruleCard.find((it) => it.topic === topic)?.rule,
        );
        return (
          <div key={topic} class={now === was ? undefined : "differs"}>
            <dt>{topic}</dt>
            <dd>
              {now === was ? (
                now
              ) : (
                <>
                  {now && <ins>{now}</ins>}
                  {was && (
                    <del>
                      <span class="unseen">Was: </span>
                      {was}
                    </del>
                  )}
                </>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

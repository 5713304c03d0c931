// Every key of a rule set. The keys, their ranges and their meanings are the engine's declarations.

import { type DescribedRules, type Rank, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";

import { DECLARED } from "../../generated/declared";
import { rankName } from "../cards/names";
import type { Draft } from "../kept/house";
import type { Fault } from "./fault";
import { Setting, WordSelect } from "./Setting";

interface Props {
  draft: Draft;
  /** What the draft comes to, while it is valid. */
  rules?: DescribedRules;
  fault?: Fault;
  onChange: (draft: Draft) => void;
}

const EFFECTS = DECLARED.effects.map(({ start }) => start.effect);

function OneOff({ rank, draft, rules, fault, onChange }: Props & { rank: Rank }): VNode {
  const oneoff = draft.oneoffs?.[rank];
  const find = (word: unknown): (typeof DECLARED.effects)[number] =>
    DECLARED.effects.find(({ start }) => start.effect === word) ?? DECLARED.effects[0];
  const { start, parameters } = find(oneoff?.effect);
  const set = (next: Record<string, unknown>): void =>
    onChange({ ...draft, oneoffs: { ...draft.oneoffs, [rank]: next } });
  const wrong =
    fault?.rank === rank && (parameters.find(({ name }) => name === fault.key) ?? start);
  return (
    <div class="oneoff">
      <div class="setting">
        <div class="rank">
          <h3>{rankName(rank)}</h3>
          <span>{rules && ruleOf(rules.table, rank)}</span>
        </div>
        <WordSelect
          name={`${rankName(rank)}: Effect`}
          words={EFFECTS}
          value={start.effect}
          isWrong={wrong === start}
          onChange={(word) => set(find(word).start)}
        />
      </div>
      {parameters.map((declared) => (
        <Setting
          key={declared.name}
          declared={declared}
          owner={rankName(rank)}
          fault={wrong === declared ? fault?.message : undefined}
          value={oneoff?.[declared.name]}
          onChange={(value) => set({ ...oneoff, [declared.name]: value })}
        />
      ))}
    </div>
  );
}

export function TableForm(props: Props): VNode {
  const { draft, fault, onChange } = props;
  return (
    <>
      <section class="panel">
        <h2>Settings</h2>
        {DECLARED.settings.map((declared) => (
          <Setting
            key={declared.name}
            declared={declared}
            value={draft[declared.name]}
            fault={fault?.key === declared.name ? fault.message : undefined}
            onChange={(value) => onChange({ ...draft, [declared.name]: value })}
          />
        ))}
      </section>
      <section class="panel">
        <h2>One-offs</h2>
        {DECLARED.ranks.map((rank) => (
          <OneOff key={rank} rank={rank} {...props} />
        ))}
      </section>
    </>
  );
}

// Every key of a rule set. The keys, their ranges and their meanings are the engine's declarations.

import { type DescribedRules, type Rank, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";

import { DECLARED } from "../../generated/declared";
import { rankName } from "../cards/names";
import { Setting, WordSelect } from "./Setting";

type Keys = Record<string, unknown>;

/** A rule set as it is being typed, which may be no valid one. */
export interface Draft extends Keys {
  name: string;
  oneoffs?: Record<string, Keys | undefined>;
}

interface Props {
  draft: Draft;
  /** What the draft comes to, while it is valid. */
  rules?: DescribedRules;
  onChange: (draft: Draft) => void;
}

const EFFECTS = DECLARED.effects.map(({ start }) => start.effect);

function OneOff({ rank, draft, rules, onChange }: Props & { rank: Rank }): VNode {
  const oneoff = draft.oneoffs?.[rank];
  const find = (word: unknown): (typeof DECLARED.effects)[number] =>
    DECLARED.effects.find(({ start }) => start.effect === word) ?? DECLARED.effects[0];
  const { start, parameters } = find(oneoff?.effect);
  const set = (next: Keys): void =>
    onChange({ ...draft, oneoffs: { ...draft.oneoffs, [rank]: next } });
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
          onChange={(word) => set(find(word).start)}
        />
      </div>
      {parameters.map((declared) => (
        <Setting
          key={declared.name}
          declared={declared}
          owner={rankName(rank)}
          value={oneoff?.[declared.name]}
          onChange={(value) => set({ ...oneoff, [declared.name]: value })}
        />
      ))}
    </div>
  );
}

export function TableForm(props: Props): VNode {
  const { draft, onChange } = props;
  return (
    <>
      <section class="panel">
        <h2>Settings</h2>
        {DECLARED.settings.map((declared) => (
          <Setting
            key={declared.name}
            declared={declared}
            value={draft[declared.name]}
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

// The moves on offer. Those that differ only in their target share a tile.

import { type LabelledMove, type Rules, ruleOf } from "cuttle-rules";
import type { VNode } from "preact";

import { rankOf } from "../cards/names";
import { Sign, Words } from "../cards/Words";
import { titleOf } from "./narration";
import type { Choice } from "./useChoice";

interface Props {
  rules: Rules;
  choice: Choice;
}

const HEADINGS: Partial<Record<LabelledMove["kind"], string>> = {
  scuttle: "Scuttle",
  jack: "Put it on",
  oneoff: "One-off at",
};

function Tile({ rules, choice, moves }: Props & { moves: LabelledMove[] }): VNode | null {
  const [first] = moves;
  if (!first) return null;
  const button = ({ move, card }: LabelledMove, shape: string): object => ({
    class: `option ${shape} ${move === choice.hint ? "hinted" : ""}`,
    "data-move": move,
    "data-own": card === choice.picked ? "" : undefined,
    onClick: () => choice.play(move),
  });
  const { kind, card, label } = first;
  if (moves.length === 1 || !card) {
    return (
      <button {...button(first, "tile")}>
        <b>
          <Words text={titleOf(first.move)} />
        </b>
        <small>
          <Words text={label} />
        </small>
      </button>
    );
  }
  return (
    <div class="tile">
      <div class="targets">
        <b aria-hidden="true">{HEADINGS[kind]}</b>
        {moves.map((option) => (
          <button key={option.move} {...button(option, "chip")} title={option.label}>
            <span class="unseen">{HEADINGS[kind]}</span>
            {option.target && <Sign card={option.target} />}
          </button>
        ))}
      </div>
      {kind !== "scuttle" && <small>{ruleOf(rules, rankOf(card))}</small>}
    </div>
  );
}

export function Options(props: Props): VNode | null {
  const tiles = new Map<string, LabelledMove[]>();
  for (const option of props.choice.offered) {
    const key = option.target ? option.kind : option.move;
    tiles.set(key, [...(tiles.get(key) ?? []), option]);
  }
  return tiles.size === 0 ? null : (
    <div class="options" role="group" aria-label="Moves to make">
      {[...tiles].map(([key, moves]) => (
        <Tile key={key} {...props} moves={moves} />
      ))}
    </div>
  );
}

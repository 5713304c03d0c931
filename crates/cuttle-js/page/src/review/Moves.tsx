import type { GameRecord, Passage } from "cuttle-rules";
import type { ReviewedMove } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { download } from "../parts/files";
import { Icon } from "../parts/Icon";
import { useInSight } from "../parts/scrolling";
import { About } from "../rules/About";
import { rulesName } from "../rules/names";
import { SIGNS, VERDICTS } from "./verdicts";

interface Props {
  record: GameRecord;
  story: readonly Passage[];
  course: readonly ReviewedMove[];
  ending?: string;
  isSealed: boolean;
  step: number;
  onStep: (step: number) => void;
}

/** Of a very long game, the list has this many moves on each side of the one in sight. */
const NEARBY = 200;

export function Moves({ record, story, course, ending, isSealed, step, onStep }: Props): VNode {
  const list = useInSight("[aria-current]", step);
  const first = Math.max(0, step - NEARBY);
  return (
    <section class="panel">
      <div class="heading">
        <h2>Moves · {rulesName(record.rules)}</h2>
        {!isSealed && (
          <button
            class="quiet"
            aria-label="Download this game"
            title="Download this game"
            onClick={() => download("cuttle-game.json", `${JSON.stringify(record)}\n`)}
          >
            <Icon name="download" />
          </button>
        )}
      </div>
      <About rules={record.rules} />
      <ol ref={list} class="log steps" aria-label="Moves">
        {story.slice(first, step + NEARBY).map(({ opening }, index) => {
          const number = first + index + 1;
          const verdict = course[number - 1]?.rated?.verdict;
          return (
            <li key={number}>
              <button
                aria-current={number === step ? "step" : undefined}
                tabIndex={number === Math.max(1, step) ? 0 : -1}
                onClick={() => onStep(number)}
              >
                <small>{number}</small>
                <span>
                  <Words text={opening} />
                </span>
                {verdict && SIGNS[verdict] && (
                  <span class={`tag ${verdict}`} role="img" aria-label={VERDICTS[verdict]}>
                    {SIGNS[verdict]}
                  </span>
                )}
              </button>
            </li>
          );
        })}
        <li class="last">{ending ?? "The game is unfinished."}</li>
      </ol>
    </section>
  );
}

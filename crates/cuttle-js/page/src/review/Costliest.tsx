import type { Passage } from "cuttle-rules";
import type { RatedMove } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { chanceText, percent } from "../thinking/chance";
import { VERDICTS } from "./verdicts";

interface Props {
  /** The costliest first. They are absent until the whole game is judged. */
  slips?: readonly RatedMove[];
  story: readonly Passage[];
  step: number;
  onStep: (step: number) => void;
}

export function Costliest({ slips, story, step, onStep }: Props): VNode {
  return (
    <section class="panel">
      <div>
        <h2>Costliest moves</h2>
        <small>And the chance to win that each gave away</small>
      </div>
      {slips?.length ? (
        <ol class="log steps costliest" aria-label="Costliest moves">
          {slips.map(({ number, cost, verdict, missedWin, best }) => (
            <li key={number}>
              <button
                aria-current={number === step ? "step" : undefined}
                onClick={() => onStep(number)}
              >
                <small>{number}</small>
                <span>
                  <Words text={story[number - 1]?.opening ?? ""} />{" "}
                  {typeof missedWin === "number" && <b>Missed {chanceText(best)}.</b>}
                </span>
                <span class={`tag ${verdict}`}>
                  <span class="unseen">{VERDICTS[verdict]}, </span>
                  {cost < 0.005 ? "0%" : `−${percent(cost)}`}
                </span>
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <p class="muted">{slips ? "There was no slip." : "They come once the game is judged."}</p>
      )}
    </section>
  );
}

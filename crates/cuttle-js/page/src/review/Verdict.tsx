import type { Passage } from "cuttle-rules";
import type { ReviewedMove } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { titleOf } from "../table/narration";
import { chanceText } from "../thinking/chance";
import { VERDICTS } from "./verdicts";

/** What the judge thinks of the move that was just made. */
export function Verdict({ told, reviewed }: { told?: Passage; reviewed?: ReviewedMove }): VNode {
  const rated = reviewed?.rated;
  if (!told || !rated) {
    const why = !reviewed
      ? "Not judged yet."
      : told?.actor === "chance"
        ? "A move of chance."
        : "There was no other move.";
    return (
      <div class="verdict" aria-live="polite">
        <h2>{told ? <Words text={told.opening} /> : "The start"}</h2>
        <p class="muted">{told ? why : "Step through the game, or pick a point on the chart."}</p>
      </div>
    );
  }
  const { verdict, played, best } = rated;
  return (
    <div class="verdict" aria-live="polite">
      <h2>
        <span class={`tag ${verdict}`}>{VERDICTS[verdict]}</span> <Words text={told.opening} />
      </h2>
      <p>
        Chance to win, by what the mover knew: <b>{chanceText(played)}</b>.{" "}
        {verdict !== "best" && (
          <>
            Better was{" "}
            <b>
              <Words text={titleOf(best.move)} />
            </b>
            : <b>{chanceText(best)}</b>.
          </>
        )}
      </p>
    </div>
  );
}

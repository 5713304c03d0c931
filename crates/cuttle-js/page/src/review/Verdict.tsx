import type { Passage } from "cuttle-rules";
import type { ReviewedMove } from "cuttle-rules/ai";
import type { VNode } from "preact";

import { Words } from "../cards/Words";
import { titleOf } from "../table/narration";
import { chanceText } from "../thinking/chance";
import { Line } from "../thinking/Line";
import { VERDICTS } from "./verdicts";

interface Props {
  told?: Passage;
  reviewed?: ReviewedMove;
  isSealed: boolean;
}

function whyUnrated({ told, reviewed, isSealed }: Props): string {
  if (isSealed) return "Verdicts would give cards away, so they come when the game is over.";
  if (!told) return "Step through the game, or pick one of the costliest moves.";
  if (!reviewed) return "Not judged yet.";
  return told.actor === "chance" ? "A move of chance." : "There was no other move.";
}

/** What the judge thinks of the move that was just made, and for a slip why. */
export function Verdict(props: Props): VNode {
  const { told, reviewed } = props;
  const rated = reviewed?.rated;
  if (!told || !rated) {
    return (
      <div class="verdict" aria-live="polite">
        <h2>
          <span>{told ? <Words text={told.opening} /> : "The start"}</span>
        </h2>
        <p class="muted">{whyUnrated(props)}</p>
      </div>
    );
  }
  const { verdict, played, best, missedWin, reason } = rated;
  return (
    <div class="verdict" aria-live="polite">
      <h2>
        <span class={`tag ${verdict}`}>{VERDICTS[verdict]}</span>{" "}
        {typeof missedWin === "number" && <span class="tag missed">Missed {chanceText(best)}</span>}{" "}
        <span>
          <Words text={told.opening} />
        </span>
      </h2>
      {reason ? (
        <div class="reason">
          <p>
            <Words text={reason.text} />
          </p>
          <div class="lines">
            <Line heading="Played" outlook={reason.chosen} />
            {reason.alternative && <Line heading="Better" outlook={reason.alternative} />}
          </div>
        </div>
      ) : (
        <p>
          By what the mover knew: <b>{chanceText(played, " to win")}</b>.{" "}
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
      )}
    </div>
  );
}

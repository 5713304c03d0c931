import type { Narrator } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Words } from "../cards/Words";
import { type Kept, assisted, isAssisted, keep } from "../kept/games";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import type { Input } from "../thinking/jobs";
import { Line } from "../thinking/Line";
import { type Answer, useAnswer } from "../thinking/useAnswer";

interface Hinting extends Answer<"hint"> {
  isWanted: boolean;
  want: () => void;
}

/** The hint for the position on the table. The game has had help only once one has come. */
export function useHint({ id, record }: Kept, narrator: Narrator): Hinting {
  const [wanted, setWanted] = useState<Input<"hint">>();
  const isWanted = wanted?.record.moves.join() === record.moves.join();
  const answer = useAnswer("hint", isWanted ? wanted : undefined);
  useLayoutEffect(() => {
    if (answer.output && !isAssisted(record)) keep({ id, record: assisted(record) });
    if (isWanted) reveal(".advice");
  }, [wanted, answer.output, answer.failure]);
  const { viewer, names } = narrator;
  return { ...answer, isWanted, want: () => setWanted({ record, voice: { viewer, names } }) };
}

export function Advice({ output, failure, retry }: Hinting): VNode {
  const reason = output?.reason;
  return (
    <div class="advice">
      {failure ? (
        <Notice>
          There is no hint: {failure}.<button onClick={retry}>Try again</button>
        </Notice>
      ) : (
        <div class="hint" role="status">
          <Icon name="hint" />
          {reason ? (
            <div class="reason">
              <Line heading="Best" outlook={reason.chosen}>
                <p>
                  <Words text={reason.text} />
                </p>
              </Line>
            </div>
          ) : (
            "Thinking…"
          )}
        </div>
      )}
    </div>
  );
}

import type { GameRecord } from "cuttle-rules";
import type { Analysis, ReviewedMove } from "cuttle-rules/ai";
import { useEffect, useState } from "preact/hooks";

import { narratorOf } from "../table/narration";
import { ask } from "../thinking/ask";

export interface Reviewed {
  /** The moves that are judged so far. */
  course: readonly ReviewedMove[];
  analysis?: Analysis;
  failure?: string;
}

/** Finished reviews, so that coming back to a game costs nothing. */
const known = new Map<string, Reviewed>();

/** With no `record`, nothing is judged. */
export function useReview(record?: GameRecord): Reviewed & { retry: () => void } {
  const [reviewed, setReviewed] = useState<Reviewed>({ course: [] });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const key = JSON.stringify(record);
    const course: ReviewedMove[] = [];
    setReviewed(known.get(key) ?? { course });
    if (!record || known.has(key)) return;
    const { viewer, names } = narratorOf(record);
    return ask(
      "review",
      { record, voice: { viewer, names } },
      {
        reviewed: (move) => {
          course.push(move);
          setReviewed({ course });
        },
        done: (analysis) => {
          known.set(key, { course, analysis });
          setReviewed({ course, analysis });
        },
        failed: (failure) => setReviewed({ course, failure }),
      },
    );
  }, [record, tries]);
  return { ...reviewed, retry: () => setTries(tries + 1) };
}

import type { GameRecord } from "cuttle-rules";
import type { Analysis, ReviewedMove } from "cuttle-rules/ai";
import { useEffect, useState } from "preact/hooks";

import { ask } from "../thinking/ask";

export interface Reviewed {
  /** The moves that are judged so far. */
  course: readonly ReviewedMove[];
  analysis?: Analysis;
  failure?: string;
}

/** Finished reviews, so that coming back to a game costs nothing. */
const known = new Map<string, Reviewed>();

export function useReview(record: GameRecord): Reviewed {
  const [reviewed, setReviewed] = useState<Reviewed>({ course: [] });
  useEffect(() => {
    const key = JSON.stringify(record);
    const course: ReviewedMove[] = [];
    setReviewed(known.get(key) ?? { course });
    if (known.has(key)) return;
    return ask("review", record, {
      reviewed: (move) => {
        course.push(move);
        setReviewed({ course });
      },
      done: (analysis) => {
        known.set(key, { course, analysis });
        setReviewed({ course, analysis });
      },
      failed: (failure) => setReviewed({ course, failure }),
    });
  }, [record]);
  return reviewed;
}

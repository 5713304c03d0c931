// One go at a puzzle. The prover answers each move, and its steps are shown one at a time.

import type { Move } from "cuttle-rules";
import type { Step } from "cuttle-rules/ai";
import { useEffect, useRef, useState } from "preact/hooks";

import { PAUSE } from "../table/pauses";
import { type Listener, ask } from "../thinking/ask";
import type { Task } from "./link";

export type Standing = "open" | "thinking" | "solved" | "refuted" | "undecided" | "shown";

interface Course {
  steps: Step[];
  /** How many of them are on the table. */
  shown: number;
  turnsLeft: number;
  /** How things stand once all of them are. */
  standing: Standing;
  failure?: string;
}

export interface Attempt extends Omit<Course, "shown"> {
  play: (move: Move) => void;
  showSolution: () => void;
  restart: () => void;
}

/** `onSettled` hears of a solution, and of a wrong move or a look at the answer. */
export function useAttempt(task: Task, onSettled: (isSolved: boolean) => void): Attempt {
  const fresh: Course = { steps: [], shown: 0, turnsLeft: task.turns, standing: "open" };
  const [course, setCourse] = useState(fresh);
  const { steps, shown, turnsLeft } = course;
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);
  useEffect(() => {
    if (shown === steps.length) return;
    const pause = course.standing === "shown" ? PAUSE.oneoff : 1.5 * PAUSE.move;
    const timer = setTimeout(() => setCourse((now) => ({ ...now, shown: shown + 1 })), pause);
    return () => clearTimeout(timer);
  }, [steps, shown]);

  const think = (from: Course, start: (failed: Listener<"line">["failed"]) => () => void): void => {
    stop.current?.();
    setCourse({ ...from, standing: "thinking", failure: undefined });
    stop.current = start((failure) => setCourse({ ...from, failure }));
  };
  const play = (move: Move): void =>
    think(course, (failed) => {
      const view = steps.at(-1)?.view ?? task.view;
      const done: Listener<"defend">["done"] = (reply) => {
        const onward = reply.view.ending ? "solved" : "open";
        const standing = reply.wins ? onward : reply.wins === null ? "undecided" : "refuted";
        if (standing === "solved" || standing === "refuted") onSettled(standing === "solved");
        const all = [...steps, ...reply.steps];
        setCourse({ steps: all, shown: shown + 1, turnsLeft: reply.turnsLeft, standing });
      };
      return ask("defend", { view, turns: turnsLeft, move }, { done, failed });
    });
  const showSolution = (): void =>
    think(fresh, (failed) => {
      const done = (line: Step[]): void => {
        onSettled(false);
        setCourse({ ...fresh, steps: line, standing: "shown" });
      };
      return ask("line", task, { done, failed });
    });
  const restart = (): void => {
    stop.current?.();
    setCourse(fresh);
  };

  const standing = shown < steps.length ? "thinking" : course.standing;
  return { ...course, steps: steps.slice(0, shown), standing, play, showSolution, restart };
}

// The puzzle in the address. With none there, one is found and put there.

import { Game } from "cuttle-rules";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { amend, go, link } from "../address";
import { useStore } from "../kept/store";
import { type Solving, keepSolving, solving } from "../kept/streak";
import { Notice, reason } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Segments } from "../parts/Segments";
import { RulesSelect } from "../rules/RulesSelect";
import { useAnswer } from "../thinking/useAnswer";
import { type Task, linkedTask, puzzleLink } from "./link";
import { Puzzle } from "./Puzzle";

const LENGTHS = [
  [2, "Win in 2"],
  [3, "Win in 3"],
] as const;

function next(changes: Partial<Solving> = {}): void {
  keepSolving({ ...changes, open: undefined });
  go("puzzles");
  reveal(".masthead");
}

function Streak({ hash }: { hash?: string }): VNode {
  const { rules, turns, streak, best, open } = solving();
  return (
    <section class="panel" aria-label="Your streak">
      <p class="streak">
        <span>
          Streak <b>{streak}</b>
        </span>{" "}
        <span>
          Best <b>{best}</b>
        </span>
      </p>
      <small>
        {hash && hash !== open
          ? "Only the first try at a puzzle that was found for you counts."
          : "A wrong move or a look at the solution ends the streak."}
      </small>
      <Segments<Solving["turns"]>
        legend="Find puzzles to"
        choices={LENGTHS}
        value={turns}
        onChange={(chosen) => next({ turns: chosen })}
      />
      <RulesSelect label="Under the rules" value={rules} onChange={(it) => next({ rules: it })} />
    </section>
  );
}

/** The screen while there is no table to show. */
function Waiting({ children }: { children: VNode | string }): VNode {
  return (
    <div class="columns">
      {typeof children === "string" ? (
        <section class="panel searching" role="status">
          {children}
          <progress aria-label={children} />
        </section>
      ) : (
        children
      )}
      <Streak />
    </div>
  );
}

function Finder(): VNode {
  const { rules, turns, open } = solving();
  const wanted = useMemo(() => ({ rules, turns }), [JSON.stringify(rules), turns]);
  const { output, failure, retry } = useAnswer("puzzle", open ? undefined : wanted);
  useEffect(() => {
    if (open) amend(open);
    else if (output) {
      const view = Game.fromPosition(output.position, rules).view(output.player);
      keepSolving({ open: puzzleLink({ view, turns }) });
    }
  }, [open, output]);
  const why = failure ?? (output === null && "these rules seem to leave few wins to force");
  return (
    <Waiting>
      {why ? (
        <Notice>
          No puzzle was found: {why}.<button onClick={retry}>Try again</button>
        </Notice>
      ) : (
        `Bots are playing each other, to find a win in ${turns}…`
      )}
    </Waiting>
  );
}

function opened(query: URLSearchParams): { task?: Task; hash?: string; fault?: string } {
  try {
    const task = linkedTask(query);
    return { task, hash: puzzleLink(task) };
  } catch (error) {
    return { fault: reason(error) };
  }
}

function Linked({ query }: { query: URLSearchParams }): VNode {
  const { task, hash, fault } = useMemo(() => opened(query), []);
  // Anyone can write a link, so the win is proven before it is promised.
  const { output, failure, retry } = useAnswer("prove", task);
  if (task && hash && output?.result === "win") {
    return (
      <Puzzle task={task} hash={hash} onNext={() => next()}>
        <Streak hash={hash} />
      </Puzzle>
    );
  }
  const why = fault ?? failure ?? (output && "no forced win could be proven in it");
  return (
    <Waiting>
      {why ? (
        <Notice>
          This link’s puzzle cannot be shown: {why}.
          {failure && <button onClick={retry}>Try again</button>}
          <a class="button" href={link("puzzles")} onClick={() => next()}>
            Find another
          </a>
        </Notice>
      ) : (
        "Laying out the puzzle…"
      )}
    </Waiting>
  );
}

export function Puzzles({ query }: { query: URLSearchParams }): VNode {
  useStore();
  return String(query) ? <Linked key={String(query)} query={query} /> : <Finder />;
}

import type { Player } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Words } from "../cards/Words";
import { opponentOf } from "../kept/games";
import { settle } from "../kept/streak";
import { CopyLink } from "../parts/CopyLink";
import { counted } from "../parts/counted";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { Log } from "../play/Log";
import { rulesName } from "../rules/names";
import { RulesButton } from "../rules/RulesButton";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { endingOf, narratorFor, newsOf } from "../table/narration";
import { Outcome } from "../table/Outcome";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { type Task, gameLike } from "./link";
import { type Standing, useAttempt } from "./useAttempt";

interface Props {
  task: Task;
  hash: string;
  onNext: () => void;
  /** The panel of the streak and the settings. */
  children: ComponentChildren;
}

const TITLES: Partial<Record<Standing, string>> = {
  solved: "Solved",
  refuted: "That lets the win go",
  undecided: "Too hard to judge",
  shown: "That was the solution",
};

export function Puzzle({ task, hash, onNext, children }: Props): VNode {
  const player = task.view.viewer as Player;
  const narrator = narratorFor(player, "the opponent");
  const attempt = useAttempt(task, (isSolved) => settle(hash, isSolved));
  const { steps, standing, turnsLeft, failure } = attempt;
  const view = steps.at(-1)?.view ?? task.view;
  const { game, events, story } = useMemo(() => {
    const events = steps.flatMap((step) => step.events);
    return { game: gameLike(view), events, story: narrator.story(events) };
  }, [view]);
  const choice = useChoice(game, standing === "open" ? player : undefined, attempt.play);
  useKeys(choice);

  const shown = (change: () => void) => (): void => {
    change();
    reveal(".board");
  };
  const goal = task.turns === 0 ? "Win this turn" : `Win in ${task.turns}`;
  const [title, news] = [TITLES[standing], newsOf(story, player)];
  const told =
    standing === "undecided"
      ? "The prover gave up on that move, so it counts neither way."
      : standing === "refuted"
        ? `${news.map(({ text }) => text).join(" ")} ${
            endingOf(events, narrator) ?? "From here no win can be forced in time."
          }`
        : (endingOf(events, narrator) ?? "");
  const names = { [player]: "You", [opponentOf(player)]: "Opponent" } as Record<Player, string>;
  return (
    <div class="columns game">
      <div class="stack">
        <Board view={view} events={events} near={player} names={names} news={news} choice={choice}>
          <b>{goal}</b>, whatever the opponent holds and plays.
        </Board>
        {title ? (
          <Outcome
            title={title}
            isWon={standing === "solved"}
            told={
              <p>
                <Words text={told} />
              </p>
            }
          >
            {standing !== "solved" && (
              <button onClick={shown(attempt.restart)}>Try it again</button>
            )}
            <button class="primary" onClick={onNext}>
              Next puzzle
            </button>
          </Outcome>
        ) : (
          <Dock
            view={view}
            narrator={narrator}
            choice={choice}
            asked={steps.length === 0 ? goal : `${counted(turnsLeft, "turn")} left`}
            waiting="Playing it out…"
          >
            {failure && <Notice>Nothing was played: {failure}. Please try again.</Notice>}
          </Dock>
        )}
      </div>
      <div class="side">
        <section class="panel" aria-label="This puzzle">
          <h2>
            {goal} · {rulesName(view.rules)}
          </h2>
          <div class="tools">
            <button onClick={shown(attempt.showSolution)}>
              <Icon name="hint" />
              Solution
            </button>
            <button onClick={onNext}>
              <Icon name="forward" />
              Skip
            </button>
            <CopyLink hash={hash} />
            <RulesButton rules={view.rules} />
          </div>
        </section>
        {children}
        <Log story={story} person={player} />
      </div>
    </div>
  );
}

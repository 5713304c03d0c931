// One game, a move at a time, with what the judge thinks of it. The address has the move and side.

import { Game, type GameRecord, type Player } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { botIn, opponentOf, personIn } from "../kept/games";
import { namesIn } from "../kept/players";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { reveal } from "../parts/scrolling";
import { playOn } from "../play/start";
import { positionLink } from "../position/link";
import { puzzleLink } from "../puzzles/link";
import { Board } from "../table/Board";
import { endingOf, narratorOf } from "../table/narration";
import { Chart } from "./Chart";
import { Costliest } from "./Costliest";
import type { Place } from "./Games";
import { Moves } from "./Moves";
import { Summary } from "./Summary";
import { useReview } from "./useReview";
import { Verdict } from "./Verdict";
import { SIGNS } from "./verdicts";

interface Props extends Place {
  record: GameRecord;
  /** Whether it must show no hidden card, nor anything that is judged from one. */
  isSealed: boolean;
}

function after(whole: Game, length: number, step: number): Game {
  const game = whole.clone();
  // A concession, a timeout or an agreement is one more thing to undo, and takes back no move.
  game.undo();
  const last = whole.moves()[game.moves().length];
  if (last) game.play(last);
  for (let made = length; made > step; made--) game.undo();
  return game;
}

export function Review({ record, isSealed, query, set }: Props): VNode {
  const [person, names, length] = [personIn(record), namesIn(record), record.moves.length];
  const within = (step: number): number => Math.max(0, Math.min(length, step | 0));
  // A browser limits how often the address may change, so a drag along the chart writes its end.
  const [dragged, setDragged] = useState<number>();
  const step = dragged ?? within(Number(query.get("move")));
  const setStep = (next: number): void => {
    setDragged(undefined);
    set({ move: within(next) ? String(within(next)) : undefined });
  };
  const jumpTo = (next: number): void => {
    setStep(next);
    reveal(".board", ".verdict h2");
  };
  const near: Player = ([1, 2] as const).find((it) => `${it}` === query.get("side")) ?? person ?? 1;
  const showsAll = query.has("all");
  // With no viewer, every card is shown.
  const viewer = isSealed ? (person ?? "spectator") : showsAll ? undefined : near;
  const whole = useMemo(() => Game.fromRecord(record), [record]);
  const { story, ending } = useMemo(() => {
    const events = viewer ? whole.events(viewer) : whole.refereeEvents();
    const narrator = narratorOf(record);
    return { story: narrator.story(events), ending: endingOf(events, narrator) };
  }, [whole, viewer]);
  const { game, view, events } = useMemo(() => {
    const game = after(whole, length, step);
    return viewer
      ? { game, view: game.view(viewer), events: game.events(viewer) }
      : { game, view: game.refereeView(), events: game.refereeEvents() };
  }, [whole, length, step, viewer]);
  const { course, analysis, failure, retry } = useReview(isSealed ? undefined : record);

  useLayoutEffect(() => {
    const press = ({ key, target, altKey, metaKey }: KeyboardEvent): void => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const isTaken =
        altKey || metaKey || (target instanceof HTMLInputElement && target.type === "range");
      if (by && !isTaken && within(step + by) !== step) setStep(step + by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const rated = course[step - 1]?.rated;
  const bot = person && /^level:[1-5]$/.test(botIn(record)) ? botIn(record) : undefined;
  const isOfNote = ({ player }: { player: Player }): boolean => !person || player === near;
  const slips = course.filter(({ rated }) => rated && isOfNote(rated) && SIGNS[rated.verdict]);
  const nextSlip = slips.find(({ number }) => number > step) ?? slips[0];
  const puzzle = useMemo(() => {
    if (typeof rated?.missedWin !== "number") return undefined;
    const view = after(whole, length, step - 1).view(rated.player);
    return puzzleLink({ view, turns: rated.missedWin });
  }, [rated]);
  const steps = [
    ["first", "Start", 0],
    ["back", "Previous move", step - 1],
    ["forward", "Next move", step + 1],
    ["last", "End", length],
  ] as const;
  return (
    <div class="columns game review">
      <div class="stack">
        <Board
          view={view}
          events={events}
          near={near}
          names={names}
          news={story.slice(Math.max(0, step - 1), step)}
        />
        <section class="dock" aria-label="This move">
          <div class="stepper">
            {steps.map(([icon, name, to]) => (
              <button
                key={name}
                data-repeats
                aria-label={name}
                aria-disabled={to === step || to !== within(to)}
                onClick={() => setStep(to)}
              >
                <Icon name={icon} />
              </button>
            ))}
            {!isSealed && (
              <button
                data-repeats
                disabled={!nextSlip}
                onClick={() => nextSlip && setStep(nextSlip.number)}
              >
                Next slip
              </button>
            )}
          </div>
          <Verdict told={story[step - 1]} reviewed={course[step - 1]} isSealed={isSealed} />
          {!isSealed && (
            <div class="buttons">
              <button
                class="primary"
                disabled={!rated || rated.verdict === "best"}
                onClick={() =>
                  rated &&
                  playOn(after(whole, length, step - 1), rated.player, bot, rated.best.move)
                }
              >
                Try this move again
              </button>
              {puzzle && (
                <a class="button" href={puzzle}>
                  Try it as a puzzle
                </a>
              )}
              <button disabled={game.toMove() === null} onClick={() => playOn(game, near, bot)}>
                Play on from here
              </button>
              <a class="button" href={positionLink(game)}>
                Open as a position
              </a>
            </div>
          )}
        </section>
      </div>
      <div class="side">
        {!isSealed && (
          <>
            <Costliest
              slips={analysis?.costliest.filter((it) => isOfNote(it) && SIGNS[it.verdict])}
              story={story}
              step={step}
              onStep={jumpTo}
            />
            <section class="panel" aria-label="Chance to win">
              <div class="heading">
                <div>
                  <h2>
                    {near === person ? (
                      "Your chance to win"
                    ) : (
                      <>
                        Chance to win: <bdi>{names[near]}</bdi>
                      </>
                    )}
                  </h2>
                  <small>As judged with both hands known</small>
                </div>
                <button
                  class="quiet"
                  aria-label="Swap sides"
                  title="Swap sides"
                  onClick={() => set({ side: String(opponentOf(near)) })}
                >
                  <Icon name="swap" />
                </button>
              </div>
              <Chart
                course={course}
                length={length}
                near={near}
                step={step}
                onDrag={setDragged}
                onStep={jumpTo}
              />
              {failure && (
                <Notice>
                  The game was not judged: {failure}.<button onClick={retry}>Try again</button>
                </Notice>
              )}
              {analysis && <Summary analysis={analysis} names={names} />}
              {analysis && (
                <small>
                  A verdict uses only what its player saw, so a slip can turn out well. ?! is an
                  inaccuracy, ? a mistake and ?? a blunder. Luck is the part of the result that the
                  moves do not explain.
                </small>
              )}
              {!analysis && !failure && (
                <label class="progress">
                  Judging move {Math.min(length, course.length + 1)} of {length}
                  <progress value={course.length} max={length} />
                </label>
              )}
              <label class="switched">
                <input
                  type="checkbox"
                  role="switch"
                  checked={showsAll}
                  onChange={() => {
                    set({ all: showsAll ? undefined : "1" });
                    reveal(".board");
                  }}
                />
                Show the hidden cards
              </label>
            </section>
          </>
        )}
        <Moves
          record={record}
          story={story}
          course={course}
          ending={ending}
          isSealed={isSealed}
          step={step}
          onStep={jumpTo}
        />
      </div>
    </div>
  );
}

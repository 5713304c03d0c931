// One game, a move at a time, with what the judge thinks of it.

import { Game, type Player, type GameRecord } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Words } from "../cards/Words";
import { botIn, opponentOf, personIn } from "../kept/games";
import { download } from "../parts/files";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { useInSight } from "../parts/scrolling";
import { playOn } from "../play/start";
import { positionLink } from "../position/link";
import { About } from "../rules/About";
import { rulesName } from "../rules/names";
import { Board } from "../table/Board";
import { endingOf, narratorFor } from "../table/narration";
import { Chart } from "./Chart";
import { namesIn } from "./players";
import { Summary } from "./Summary";
import { useReview } from "./useReview";
import { Verdict } from "./Verdict";
import { SIGNS, VERDICTS } from "./verdicts";

/** Of a very long game, the list has this many moves on each side of the one in sight. */
const NEARBY = 200;

function after(whole: Game, length: number, step: number): Game {
  const game = whole.clone();
  // A concession, a timeout or an agreement is one more thing to undo, and takes back no move.
  game.undo();
  const last = whole.moves()[game.moves().length];
  if (last) game.play(last);
  for (let made = length; made > step; made--) game.undo();
  return game;
}

export function Review({ record }: { record: GameRecord }): VNode {
  const [person, names, length] = [personIn(record), namesIn(record), record.moves.length];
  const [step, setStep] = useState(0);
  const [near, setNear] = useState<Player>(person ?? 1);
  const [showsAll, setShowsAll] = useState(false);
  // With no viewer, every card is shown.
  const viewer = showsAll ? undefined : near;
  const whole = useMemo(() => Game.fromRecord(record), [record]);
  const { story, ending } = useMemo(() => {
    const events = viewer ? whole.events(viewer) : whole.refereeEvents();
    return { story: narratorFor(person).story(events), ending: endingOf(events, person) };
  }, [whole, viewer, person]);
  const { game, view, events } = useMemo(() => {
    const game = after(whole, length, step);
    return viewer
      ? { game, view: game.view(viewer), events: game.events(viewer) }
      : { game, view: game.refereeView(), events: game.refereeEvents() };
  }, [whole, length, step, viewer]);
  const { course, analysis, failure } = useReview(record);
  const list = useInSight("[aria-current]", step);

  useLayoutEffect(() => {
    const press = ({ key, target, altKey, metaKey }: KeyboardEvent): void => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const isTaken =
        altKey || metaKey || (target instanceof HTMLInputElement && target.type === "range");
      if (by && !isTaken) setStep((now) => Math.max(0, Math.min(length, now + by)));
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [length]);

  const rated = course[step - 1]?.rated;
  const bot = person && /^level:[1-5]$/.test(botIn(record)) ? botIn(record) : undefined;
  const slips = course.filter((it) => it.rated?.player === near && SIGNS[it.rated.verdict]);
  const nextSlip = slips.find(({ number }) => number > step) ?? slips[0];
  const first = Math.max(0, step - NEARBY);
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
                aria-label={name}
                aria-disabled={to === step || to < 0 || to > length}
                onClick={() => setStep(Math.max(0, Math.min(length, to)))}
              >
                <Icon name={icon} />
              </button>
            ))}
          </div>
          <Verdict told={story[step - 1]} reviewed={course[step - 1]} />
          <div class="buttons">
            {/* All are always there, so that none moves under a pointer that clicks again. */}
            <button disabled={!nextSlip} onClick={() => nextSlip && setStep(nextSlip.number)}>
              Next slip
            </button>
            <button
              class="primary"
              disabled={!rated || rated.verdict === "best"}
              onClick={() => rated && playOn(after(whole, length, step - 1), rated.player, bot)}
            >
              Try this move again
            </button>
            <button disabled={game.toMove() === null} onClick={() => playOn(game, near, bot)}>
              Play on from here
            </button>
            <a class="button" href={positionLink(game)}>
              Open as a position
            </a>
          </div>
        </section>
      </div>
      <div class="side">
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
              onClick={() => setNear(opponentOf(near))}
            >
              <Icon name="swap" />
            </button>
          </div>
          <Chart course={course} length={length} near={near} step={step} onStep={setStep} />
          {failure && <Notice>The game was not judged: {failure}.</Notice>}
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
              onChange={() => setShowsAll(!showsAll)}
            />
            Show the hidden cards
          </label>
        </section>
        <section class="panel">
          <div class="heading">
            <h2>Moves · {rulesName(record.rules)}</h2>
            <button
              class="quiet"
              aria-label="Download this game"
              title="Download this game"
              onClick={() => download("cuttle-game.json", `${JSON.stringify(record)}\n`)}
            >
              <Icon name="download" />
            </button>
          </div>
          <About rules={record.rules} />
          <ol ref={list} class="log steps" aria-label="Moves">
            {story.slice(first, step + NEARBY).map(({ opening }, index) => {
              const number = first + index + 1;
              const verdict = course[number - 1]?.rated?.verdict;
              return (
                <li key={number}>
                  <button
                    aria-current={number === step ? "step" : undefined}
                    tabIndex={number === Math.max(1, step) ? 0 : -1}
                    onClick={() => setStep(number)}
                  >
                    <small>{number}</small>
                    <span>
                      <Words text={opening} />
                    </span>
                    {verdict && SIGNS[verdict] && (
                      <span class={`tag ${verdict}`} role="img" aria-label={VERDICTS[verdict]}>
                        {SIGNS[verdict]}
                      </span>
                    )}
                  </button>
                </li>
              );
            })}
            <li class="last">{ending ?? "The game is unfinished."}</li>
          </ol>
        </section>
      </div>
    </div>
  );
}

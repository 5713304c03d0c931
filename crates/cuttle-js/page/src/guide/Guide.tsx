// The address has how many moves are made, so a reload goes on where it was. Nothing is kept.

import { type Move, describeRules } from "cuttle-rules";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { amend, go, link } from "../address";
import { Words } from "../cards/Words";
import { keepChoices, lastChoices, noteGuideOffered } from "../kept/choices";
import { deal } from "../play/start";
import { Glossary } from "../rules/Glossary";
import { Board } from "../table/Board";
import { Dock } from "../table/Dock";
import { endingOf, narratorFor, newsOf, titleOf } from "../table/narration";
import { Outcome } from "../table/Outcome";
import { PAUSE } from "../table/pauses";
import { Totals } from "../table/Totals";
import { useChoice } from "../table/useChoice";
import { useKeys } from "../table/useKeys";
import { LESSONS, SCRIPT, gameAfter } from "./lessons";

const NAMES = { 1: "You", 2: "Bot" };

function playForReal(): void {
  const choices = { ...lastChoices(), rules: "classic", level: 1 } as const;
  keepChoices(choices);
  deal(choices);
  go("play");
}

export function Guide({ query }: { query: URLSearchParams }): VNode {
  const made = Math.max(0, Math.min(SCRIPT.length, Number(query.get("move")) | 0));
  const narrator = narratorFor(1);
  const { game, view, events } = useMemo(() => {
    const game = gameAfter(made);
    return { game, view: game.view(1), events: game.events(1) };
  }, [made]);
  const [strayed, setStrayed] = useState<{ made: number; move: Move }>();
  const { move, lesson } = SCRIPT[made] ?? {};
  const isAsked = game.toMove() === 1;
  const next = (): void => amend(link("guide", { move: String(made + 1) }));
  useLayoutEffect(noteGuideOffered, []);
  useLayoutEffect(() => {
    if (game.toMove() !== 2) return;
    const timer = setTimeout(next, PAUSE.oneoff);
    return () => clearTimeout(timer);
  }, [game]);
  const choice = useChoice(
    game,
    isAsked ? 1 : undefined,
    (chosen) => (chosen === move ? next() : setStrayed({ made, move: chosen })),
    { hint: move },
  );
  useKeys(choice);

  const number = lesson ? LESSONS.indexOf(lesson) : LESSONS.length;
  const rule = describeRules(view.rules).ruleCard.find(({ topic }) => topic === lesson?.topic);
  const coach = lesson && (
    <div class="coach" role="status">
      <p>
        <small>
          {number + 1} of {LESSONS.length}
        </small>{" "}
        <b>{lesson.title}.</b> {isAsked ? <Words text={lesson.task} /> : "Well done."}
      </p>
      {strayed?.made === made ? (
        <p class="muted">
          “<Words text={titleOf(strayed.move)} />” is legal too. For now, try the lit move.
        </p>
      ) : (
        rule && <p class={choice.picked ? "muted read" : "muted"}>{rule.rule}</p>
      )}
    </div>
  );
  const told = (
    <>
      <p>{endingOf(events, narrator)} You have now played each kind of card.</p>
      <Totals view={view} names={NAMES} />
    </>
  );
  return (
    <div class="columns game guide">
      <div class="stack">
        <Board
          view={view}
          events={events}
          near={1}
          names={NAMES}
          news={newsOf(narrator.story(events), 1)}
          choice={choice}
        >
          Your hand is at the bottom, and the bot’s at the top.
        </Board>
        {lesson ? (
          <Dock view={view} narrator={narrator} choice={choice} lead={coach} waiting=" " />
        ) : (
          <Outcome title="You win" isWon told={told}>
            <button class="primary" onClick={playForReal}>
              Play a real game
            </button>
          </Outcome>
        )}
      </div>
      <div class="side">
        <section class="panel">
          <div class="heading">
            <h2>A guided game</h2>
            <a class="button" href={link("play")}>
              Leave the guide
            </a>
          </div>
          <ol class="lessons">
            {LESSONS.map(({ title }, index) => (
              <li
                key={title}
                class={index < number ? "done" : undefined}
                aria-current={index === number ? "step" : undefined}
              >
                {title}
              </li>
            ))}
          </ol>
          <Glossary />
        </section>
      </div>
    </div>
  );
}

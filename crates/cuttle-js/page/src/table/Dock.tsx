// Below the table: what is asked, and the moves to choose from.

import { type Move, type Narrator, type Rules, type View, ruleOf } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { rankOf } from "../cards/names";
import { Words } from "../cards/Words";
import { Options } from "./Options";
import { PlayingCard } from "./PlayingCard";
import type { Choice } from "./useChoice";

interface Props {
  view: View;
  rules: Rules;
  narrator: Narrator;
  choice: Choice;
  /** The heading while there is nothing to choose. */
  waiting: ComponentChildren;
  hint?: Move;
  children?: ComponentChildren;
}

export function Dock({ view, rules, choice, waiting, narrator, hint, children }: Props): VNode {
  const { options, offered, picked, isByHand, refusal } = choice;
  const dock = useRef<HTMLElement>(null);
  // On a small screen, a card's moves can reach below the edge.
  useLayoutEffect(() => {
    if (isByHand) dock.current?.scrollIntoView({ block: "nearest" });
  }, [isByHand, picked, refusal]);
  const isAsked = options.length > 0;
  const question = isAsked ? narrator.question(view) : null;
  const tray = isAsked && view.prompt === "takeFromScrap" ? view.scrap : view.lookedAt;
  const hasMoves = options.some(({ card }) => card === picked);
  const isGlasses = view.players.some((side) =>
    side.permanents.some(({ card }) => card === picked),
  );
  const about =
    picked &&
    `${picked}: ${ruleOf(rules, isGlasses && rankOf(picked) === "8" ? "glasses" : rankOf(picked))}`;
  const aims = offered.some(({ target }) => target)
    ? "Pick a lit target, or a move."
    : "Pick a move.";
  const isOwn =
    view.viewer !== "spectator" &&
    view.players[view.viewer - 1]?.hand.some((card) => card === picked);
  const idle = isOwn && view.prompt === "turn" && isAsked ? " It has no move now." : "";
  const line =
    refusal ??
    (picked && !hasMoves
      ? `${about}${idle}`
      : picked && view.prompt === "turn"
        ? aims
        : question?.help);
  return (
    <section ref={dock} class="dock" aria-label="Your move">
      <div class="question" aria-live="polite">
        <h2>{question ? <Words text={question.ask} /> : waiting}</h2>
        {line && (
          <p class={refusal && "refusal"}>
            <Words text={line} />
          </p>
        )}
      </div>
      <div class="answers">
        {tray.length > 0 && (
          <div class="tray" role="group" aria-label="Cards to pick from">
            {tray.map((card) => (
              <PlayingCard key={card} card={card} choice={choice} />
            ))}
          </div>
        )}
        <Options rules={rules} choice={choice} hint={hint} />
      </div>
      {children}
    </section>
  );
}

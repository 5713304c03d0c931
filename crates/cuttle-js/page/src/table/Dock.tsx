// Below the table: what is asked, and the moves to choose from.

import type { DescribedRules, Move, View } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { rankOf } from "../cards/names";
import { Words } from "../cards/Words";
import { Options } from "./Options";
import { PlayingCard } from "./PlayingCard";
import type { Choice } from "./useChoice";
import { questionOf, ruleOf } from "./wording";

interface Props {
  view: View;
  rules: DescribedRules;
  choice: Choice;
  /** The heading while there is nothing to choose. */
  waiting: ComponentChildren;
  /** The heading at the start of a turn. */
  turn?: string;
  hint?: Move;
  children?: ComponentChildren;
}

export function Dock({
  view,
  rules,
  choice,
  waiting,
  turn = "Your turn",
  hint,
  children,
}: Props): VNode {
  const { options, offered, picked, isByHand, refusal } = choice;
  const dock = useRef<HTMLElement>(null);
  // On a small screen, a card's moves can reach below the edge.
  useLayoutEffect(() => {
    if (isByHand) dock.current?.scrollIntoView({ block: "nearest" });
  }, [isByHand, picked, refusal]);
  const isAsked = options.length > 0;
  const [question, help] = isAsked ? questionOf(view, rules, turn) : [];
  const tray = isAsked && view.prompt === "takeFromScrap" ? view.scrap : view.lookedAt;
  const hasMoves = options.some(({ card }) => card === picked);
  const isGlasses = view.players.some((side) =>
    side.permanents.some(({ card }) => card === picked),
  );
  const about =
    picked && `${picked}: ${ruleOf(rules, picked, isGlasses && rankOf(picked) === "8")}`;
  const aims = offered.some(({ target }) => target)
    ? "Pick a lit target, or a move."
    : "Pick a move.";
  const isOwn =
    view.viewer !== "spectator" &&
    view.players[view.viewer - 1]?.hand.some((card) => card === picked);
  const idle = isOwn && view.prompt === "turn" && isAsked ? " It has no move now." : "";
  const line =
    refusal ??
    (picked && !hasMoves ? `${about}${idle}` : picked && view.prompt === "turn" ? aims : help);
  return (
    <section ref={dock} class="dock" aria-label="Your move">
      <div class="question" aria-live="polite">
        <h2>{question ? <Words text={question} /> : waiting}</h2>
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

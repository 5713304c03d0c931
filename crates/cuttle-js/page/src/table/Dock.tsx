// Below the table: what is asked, and the moves to choose from.

import type { Narrator, View } from "cuttle-rules";
import type { ComponentChildren, VNode } from "preact";

import { Words } from "../cards/Words";
import { Options } from "./Options";
import { PlayingCard } from "./PlayingCard";
import type { Choice } from "./useChoice";

interface Props {
  view: View;
  narrator: Narrator;
  choice: Choice;
  /** Who is asked, where that is not plain. */
  asked?: string;
  /** The heading while there is nothing to choose. */
  waiting?: ComponentChildren;
  /** What comes before the question. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

function lineOf({ view, narrator, choice }: Props, help?: string): string | undefined {
  const { options, offered, picked, refusal } = choice;
  if (refusal || !picked) return refusal ?? help;
  if (!options.some(({ card }) => card === picked)) return narrator.role(view, picked);
  if (view.prompt !== "turn") return help;
  return offered.some(({ target }) => target) ? "Pick a lit target, or a move." : "Pick a move.";
}

// Picking a card never scrolls the page, or a second tap on that card would land on a move.
export function Dock(props: Props): VNode {
  const { view, narrator, choice, asked, waiting, lead, children } = props;
  const isAsked = choice.options.length > 0;
  // A person who cannot counter is not asked, and is still told why.
  const question = isAsked || !waiting ? narrator.question(view) : null;
  const tray = isAsked && view.prompt === "takeFromScrap" ? view.scrap : view.lookedAt;
  const line = lineOf(props, question?.help);
  return (
    <section class="dock" aria-label="Your move">
      {lead}
      <div class="question" aria-live="polite">
        <h2>
          {question && asked && <bdi class="asked">{asked}</bdi>}{" "}
          {question ? <Words text={question.ask} /> : waiting}
        </h2>
        {line && (
          <p class={choice.refusal && "refusal"}>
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
        <Options rules={view.rules} choice={choice} />
      </div>
      {children}
    </section>
  );
}

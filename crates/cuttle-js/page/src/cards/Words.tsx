import type { Card } from "cuttle-rules";
import type { VNode } from "preact";

import { withQuotes } from "../parts/Notice";
import { cardName, colourOf, rankOf, suitOf } from "./names";

/** A card within a line of text. */
export function Sign({ card }: { card: Card }): VNode {
  return (
    <span class={`sign ${colourOf(card)}`} role="img" aria-label={cardName(card)}>
      {rankOf(card).replace("T", "10")}
      <svg viewBox="-11 -11 22 22">
        <use href={`#suit-${suitOf(card)}`} />
      </svg>
    </span>
  );
}

const CARD = /\b([2-9TJQKA][CDHS])\b/g;

/** A name such as `JD` that will stay text within `Words`. What parts its letters has no width. */
export function unlikeCards(name: string): string {
  return name.replace(CARD, (card) => [...card].join("\u2060"));
}

function withSigns(text: string): (VNode | string)[] {
  const parts = text.split(CARD);
  return parts.map((part, index) => (index % 2 ? <Sign key={index} card={part as Card} /> : part));
}

/** A text of the engine's, with each card of the notation drawn as its sign. */
export function Words({ text }: { text: string }): VNode {
  return <>{withQuotes(text, withSigns)}</>;
}

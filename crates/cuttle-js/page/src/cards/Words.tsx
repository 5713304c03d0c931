import type { Card } from "cuttle-rules";
import type { VNode } from "preact";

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

/** A text, with each card of the notation drawn as its sign. */
export function Words({ text }: { text: string }): VNode {
  const parts = text.split(/\b([2-9TJQKA][CDHS])\b/);
  return (
    <>{parts.map((part, index) => (index % 2 ? <Sign key={index} card={part as Card} /> : part))}</>
  );
}

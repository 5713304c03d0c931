import type { Card } from "cuttle-rules";
import type { VNode } from "preact";

import { Face } from "../cards/Face";
import { cardName } from "../cards/names";
import type { Choice } from "./useChoice";

interface Props {
  card: Card;
  choice?: Choice;
  glasses?: boolean;
  /** A word on the card, such as `frozen`. */
  badge?: string;
  /** Whether the last moves touched it. */
  fresh?: boolean;
  /** What a screen reader adds to its name. */
  where?: string;
}

export function PlayingCard({ card, choice, glasses, badge, fresh, where }: Props): VNode {
  const mark = choice?.markOf(card);
  const notes = [glasses && "glasses", where, badge, mark === "target" && "can be targeted"];
  const shared = {
    class: ["card", mark, fresh && "fresh"].filter(Boolean).join(" "),
    "data-card": card,
    "aria-label": [cardName(card), ...notes].filter(Boolean).join(", "),
  };
  const picture = (
    <>
      <Face card={card} glasses={glasses} />
      {badge && <span class="badge" data-word={badge} />}
    </>
  );
  return choice ? (
    <button
      {...shared}
      aria-pressed={mark === "picked"}
      tabIndex={mark ? 0 : -1}
      onClick={() => choice.pick(card)}
    >
      {picture}
    </button>
  ) : (
    <span {...shared} role="img">
      {picture}
    </span>
  );
}

import type { Card } from "cuttle-rules";
import type { VNode } from "preact";

import { colourOf, rankOf, suitOf } from "./names";

type Spot = readonly [x: number, y: number];

const pair = (y: number): Spot[] => [
  [34, y],
  [66, y],
];
const CORNERS = [...pair(25), ...pair(115)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT = [...CORNERS, ...pair(55), ...pair(85)];

// prettier-ignore
const PIPS: Record<string, Spot[]> = {
  2: [[50, 25], [50, 115]],
  3: [[50, 25], [50, 70], [50, 115]],
  4: CORNERS,
  5: [...CORNERS, [50, 70]],
  6: SIX,
  7: [...SIX, [50, 47.5]],
  8: [...SIX, [50, 47.5], [50, 92.5]],
  9: [...EIGHT, [50, 70]],
  T: [...EIGHT, [50, 40], [50, 100]],
};

const UPSIDE_DOWN = "rotate(180 50 70)";

function Middle({ card }: { card: Card }): VNode {
  const [rank, suit] = [rankOf(card), `#suit-${suitOf(card)}`];
  if (rank === "A") return <use href={suit} transform="translate(50 70) scale(2.3)" />;
  const pips = PIPS[rank]?.map(([x, y]) => (
    <use
      key={`${x} ${y}`}
      href={suit}
      transform={`translate(${x} ${y}) scale(.8 ${y > 70 ? -0.8 : 0.8})`}
    />
  ));
  return pips ? (
    <>{pips}</>
  ) : (
    <>
      <rect x="26" y="11" width="48" height="118" rx="3" fill="#f5ecd7" stroke="#d9c9a0" />
      <use href={`#court-${rank}`} />
      <use href={`#court-${rank}`} transform={UPSIDE_DOWN} />
    </>
  );
}

function Index({ card, transform }: { card: Card; transform?: string }): VNode {
  return (
    <g transform={transform}>
      <use href={`#rank-${rankOf(card)}`} transform="translate(7 9) scale(.92)" />
      <use href={`#suit-${suitOf(card)}`} transform="translate(13.5 41) scale(.66)" />
    </g>
  );
}

/** A card's picture, or its back if there is no `card`. */
export function Face({ card, glasses }: { card?: Card; glasses?: boolean }): VNode {
  return (
    <svg class={`face ${card ? colourOf(card) : ""}`} viewBox="0 0 100 140" aria-hidden="true">
      {card ? (
        <>
          <Index card={card} />
          <Index card={card} transform={UPSIDE_DOWN} />
          {glasses ? <use href="#glasses" /> : <Middle card={card} />}
        </>
      ) : (
        <use href="#back" />
      )}
    </svg>
  );
}

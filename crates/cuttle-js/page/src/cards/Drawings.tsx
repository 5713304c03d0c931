// The parts that cards are put together from. A card is 100 by 140.

import type { VNode } from "preact";

/** Each is centred, and about 20 across. */
const SUITS = {
  C: "M-1.2 2.5A4.9 4.9 0 1 1-3.7-2.6 4.9 4.9 0 1 1 3.7-2.6 4.9 4.9 0 1 1 1.2 2.5Q1.4 8 4 10.5H-4Q-1.4 8-1.2 2.5Z",
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z",
  H: "M0 10.5C-3 5-10 1-10-4.5-10-11-1.5-11.5 0-5 1.5-11.5 10-11 10-4.5 10 1 3 5 0 10.5Z",
  S: "M0-11C3-6 9.5-3 9.5 2.2 9.5 7.5 3 8 1 4Q1.3 8.5 4 10.5H-4Q-1.3 8.5-1 4C-3 8-9.5 7.5-9.5 2.2-9.5-3-3-6 0-11Z",
};

/** Strokes, 14 by 22, so that no card depends on a font. */
const RANKS = {
  A: "M0 22L7 0l7 22M2.6 15.5h8.8",
  2: "M1 6C1-1.8 13-1.8 13 6c0 5.5-11 10-12 16h12.5",
  3: "M1.5 0h11L6 8.5C15.5 8 15.5 22 6.5 22Q2.5 22 1 19",
  4: "M10.5 22V0L0 15.5h14.5",
  5: "M12.5 0H3L2 10c5-3.5 11.3-1 11.3 5C13.3 23 4 24 1 19",
  6: "M11 0C4 0 1 7 1 15a6.2 7 0 0 0 12.4 0A6.2 6.4 0 0 0 1 15",
  7: "M1 0h12Q6.5 10 5.5 22",
  8: "M7 10A5.3 5 0 0 1 7 0a5.3 5 0 0 1 0 10 6.3 6 0 0 0 0 12 6.3 6 0 0 0 0-12",
  9: "M3 22c7 0 10-7 10-15A6.2 7 0 0 0 .6 7 6.2 6.4 0 0 0 13 7",
  T: "M-.5 0v22M6 4.5a4.5 4.5 0 0 1 9 0v13a4.5 4.5 0 0 1-9 0Z",
  J: "M12 0v16c0 8-11 8-11 0",
  Q: "M.5 7a6.5 7 0 0 1 13 0v8a6.5 7 0 0 1-13 0ZM7.5 15.5l7 7.5",
  K: "M1.5 0v22M13 0L1.5 13.5M6 9l8 13",
};

const GOLD = "#e9b949";
const SKIN = "#fbe3c6";
const INK = "#27303f";

/** The upper half of a court card. Its robe has the colour of its suit. */
function Court({ id, hair, children }: { id: string; hair: VNode; children: VNode[] }): VNode {
  return (
    <g id={id} stroke={INK} stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
      {hair}
      <path d="M26 70V62Q30 53 44 51H56Q70 53 74 62V70" fill="currentColor" />
      <path d="M38 53L47 70H53L62 53L56 51H44Z" fill={GOLD} />
      <path d="M44 51L50 63L56 51Z" fill="#fff" />
      <path
        d="M31 65h.1M36 61h.1M69 65h.1M64 61h.1M39 66h.1M61 66h.1"
        stroke={GOLD}
        stroke-width="2.2"
      />
      <path d="M41 32H59V42a9 10.5 0 0 1-18 0Z" fill={SKIN} />
      <path d="M46 39.5v.8M54 39.5v.8" stroke-width="1.8" />
      <path d="M50 40.5l-1 3.5h1.5" fill="none" stroke-width="0.7" />
      {children}
    </g>
  );
}

export function Drawings(): VNode {
  return (
    <svg class="unseen" aria-hidden="true">
      <defs>
        {Object.entries(SUITS).map(([suit, d]) => (
          <path key={suit} id={`suit-${suit}`} d={d} fill="currentColor" />
        ))}
        {Object.entries(RANKS).map(([rank, d]) => (
          <path key={rank} id={`rank-${rank}`} d={d} class="stroked" />
        ))}
        <Court id="court-K" hair={<path d="M40 31Q34 42 37 50H63Q66 42 60 31Z" fill="#e8e6e1" />}>
          <path d="M41 43Q45 47 50 45.5Q55 47 59 43Q60 55 50 60Q40 55 41 43Z" fill="#e8e6e1" />
          <path d="M47.5 49h5" />
          <path d="M39 34L36 18L44 25L50 15L56 25L64 18L61 34Z" fill={GOLD} />
          <path d="M44 30h.1M50 30h.1M56 30h.1" stroke="currentColor" stroke-width="2.6" />
        </Court>
        <Court
          id="court-Q"
          hair={<path d="M41 29C31 36 38 46 31 57H69C62 46 69 36 59 29Z" fill="#9a5630" />}
        >
          <path d="M40 40Q41 29 50 29Q59 29 60 40Q53 37 50 33Q47 37 40 40Z" fill="#9a5630" />
          <path d="M47.5 47q2.5 2 5 0" fill="none" stroke="#c2273b" stroke-width="1.5" />
          <path
            d="M41 31L38 22Q44 27 45 24L50 18L55 24Q56 27 62 22L59 31Q50 28 41 31Z"
            fill={GOLD}
          />
          <path d="M38 20.5h.1M50 16.5h.1M62 20.5h.1" stroke="currentColor" stroke-width="3" />
        </Court>
        <Court id="court-J" hair={<path d="M40 31Q36 40 36 47H64Q64 40 60 31Z" fill={GOLD} />}>
          <path d="M47 47q3 1.5 6-.8" fill="none" />
          <path d="M54 27Q56 15 70 15Q68 25 54 27Z" fill="#fff" />
          <path d="M39 35Q31 29 39 25Q52 19 62 27Q65 31 61 35Z" fill="currentColor" />
          <path d="M39 32.5H61V35.5H39Z" fill={GOLD} />
        </Court>
        <g id="glasses" class="stroked">
          <circle cx="31" cy="73" r="14" fill="#cfe8f3" />
          <circle cx="69" cy="73" r="14" fill="#cfe8f3" />
          <path d="M45 71q5-5 10 0M17 71l-7-5M83 71l7-5" />
          <path d="M24 72q1-5 6-6M62 72q1-5 6-6" stroke="#fff" />
        </g>
        <pattern id="scales" width="12" height="12" patternUnits="userSpaceOnUse" x="2" y="4">
          <rect width="12" height="12" fill="#8f2f3c" />
          <path
            d="M0 0a6 6 0 0 0 12 0M-6 6a6 6 0 0 0 12 0 6 6 0 0 0 12 0"
            fill="none"
            stroke="#b9565d"
          />
        </pattern>
        <g id="back">
          <rect x="6" y="6" width="88" height="128" rx="5" fill="url(#scales)" />
          <circle cx="50" cy="70" r="25" fill="#6f212e" stroke={GOLD} stroke-width="1.5" />
          <g transform="translate(30 50)" fill={GOLD}>
            <path d="M20 4c6 3 9.5 9 8 16.5H12C10.5 13 14 7 20 4Z" />
            <rect x="12" y="22" width="16" height="7" rx="3.5" />
            <path
              d="M14.5 28q0 5-4 6M18.2 28q.3 5-1.2 8M21.8 28q-.3 5 1.2 8M25.5 28q0 5 4 6"
              fill="none"
              stroke={GOLD}
              stroke-width="2.4"
              stroke-linecap="round"
            />
            <path
              d="M16 25.3h.1M24 25.3h.1"
              stroke="#6f212e"
              stroke-width="3"
              stroke-linecap="round"
            />
          </g>
        </g>
      </defs>
    </svg>
  );
}

import type { Card, Rank } from "cuttle-rules";

const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const rankOf = (card: Card): Rank => card.charAt(0) as Rank;
export const suitOf = (card: Card): string => card.charAt(1);
export const colourOf = (card: Card): string => ("DH".includes(suitOf(card)) ? "red" : "black");

/** `Ace`, `7` or `10`, as the rule card has it. */
export function rankName(rank: string): string {
  return RANKS[rank] ?? rank;
}

export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUITS[suitOf(card)] ?? ""}`;
}

// Headings for the engine's moves and prompts. What a move does, and any rule, is the engine's text.

import type { Card, DescribedRules, Move, Prompt, View } from "cuttle-rules";

import { rankName, rankOf } from "../cards/names";

/** A move as a short phrase, such as `Scuttle 5D with 9C`. */
export function titleOf(move: Move): string {
  const [verb = "", card = "", target] = move.split(" ");
  const titles: Record<string, string> = {
    draw: "Draw",
    pass: "Pass",
    resolve: "Don’t counter",
    points: `${card} for points`,
    permanent: `${card} as ${card.startsWith("8") ? "glasses" : "a permanent"}`,
    scuttle: `Scuttle ${target} with ${card}`,
    jack: `${card} on ${target}`,
    oneoff: target ? `${card} one-off at ${target}` : `${card} as a one-off`,
    counter: `Counter with ${card}`,
    take: `Pick ${card}`,
    discard: `Discard ${card}`,
    return: `Leave ${card}`,
  };
  return titles[verb] ?? move;
}

/** The rule card's words on a card's rank. An 8 that lies as `glasses` has a topic of its own. */
export function ruleOf({ ruleCard }: DescribedRules, card: Card, glasses = false): string {
  const wanted = glasses ? "Glasses" : rankName(rankOf(card));
  return ruleCard.find(({ topic }) => topic.split(" ")[0] === wanted)?.rule ?? "";
}

/** What the player to move is asked: a heading, and a line of help. */
export function questionOf(view: View, rules: DescribedRules, turn: string): [string, string] {
  const { oneoff, target, secondTarget, counters, discardsLeft, legalMoves } = view;
  const isOwnTurn = view.turn === view.viewer;
  const can = (verb: string): boolean => legalMoves.some((move) => move.startsWith(verb));
  const effect = oneoff ? `${oneoff}: ${ruleOf(rules, oneoff)}` : "";
  const aim = target ? ` at ${target}${secondTarget ? ` and ${secondTarget}` : ""}` : "";
  const response = isOwnTurn
    ? `Your ${oneoff} is countered.`
    : counters.length > 0
      ? "Your counter is countered."
      : `Your opponent plays ${oneoff}${aim}.`;
  const offer = counters.length > 0 ? " Counter back?" : " Counter it?";
  const other = can("draw") ? ", or draw" : can("pass") ? ", or pass" : "";
  const questions: Record<Prompt, [string, string]> = {
    turn: [turn, `Pick a card to see what it can do${other}.`],
    respond: [
      `${response}${can("counter") ? offer : ""}`,
      isOwnTurn || !oneoff ? effect : `What ${oneoff} does for them: ${ruleOf(rules, oneoff)}`,
    ],
    playFromStock: can("discard")
      ? ["Discard a card from the stock", "Nothing that was turned up can be played."]
      : [
          "Play a card from the stock",
          "You must play a card that was turned up, not one of your hand.",
        ],
    takeFromScrap: ["Take a card from the scrap", "Pick the one that you want in your hand."],
    discard: isOwnTurn
      ? ["Pick a card for your opponent to discard", effect]
      : [
          discardsLeft > 1 ? `Discard ${discardsLeft} cards, one at a time` : "Discard a card",
          `Your opponent’s ${oneoff} makes you discard. Pick a card from your hand.`,
        ],
    discardToDraw: ["Discard a card before you draw", effect],
    return: ["Pick the card to leave on the stock", effect],
    steal: [
      isOwnTurn ? "Take a card from your opponent’s hand" : "Pick a card to give away",
      effect,
    ],
    trim: ["Discard a card", "You hold more than the hand limit. Pick a card from your hand."],
    secondTarget: ["Pick a second target", effect],
  };
  return questions[view.prompt ?? "turn"];
}

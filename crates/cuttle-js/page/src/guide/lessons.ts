// The guided game is one fixed game of the classic rules. The engine plays it, and words each rule.

import { Game, type Move } from "cuttle-rules";

export interface Lesson {
  title: string;
  /** What to press. */
  task: string;
  /** The entry of the rule card that it shows. */
  topic?: string;
  /** The person's move, and then the opponent's. */
  moves: [Move, ...Move[]];
}

const DEAL = "hand1=2D,5C,7H,8D,9S hand2=AS,3H,4S,5D,6C,TD stock=6H,JC,QH,KS rest=stock";

export const LESSONS: [Lesson, ...Lesson[]] = [
  {
    title: "Points",
    task: "Pick your 7H, and play it for points.",
    topic: "Goal",
    moves: ["points 7H", "points 6C"],
  },
  {
    title: "A scuttle",
    task: "Pick your 9S, and then the bot’s 6C, to scuttle it.",
    topic: "Turn",
    moves: ["scuttle 9S 6C", "draw"],
  },
  {
    title: "A one-off",
    task: "Pick your 5C, and play it as a one-off.",
    topic: "5",
    moves: ["oneoff 5C", "resolve", "oneoff AS"],
  },
  {
    title: "A counter",
    task: "Save your 7H: counter with your 2D.",
    topic: "Counter",
    moves: ["counter 2D", "resolve"],
  },
  {
    title: "Glasses",
    task: "Pick your 8D, and play it as glasses.",
    topic: "Glasses (8)",
    moves: ["permanent 8D", "points TD"],
  },
  {
    title: "A Jack",
    task: "Pick your JC, and then the bot’s TD.",
    topic: "Jack",
    moves: ["jack JC TD", "points 6H"],
  },
  {
    title: "A Queen",
    task: "Pick your QH, and play it as a permanent.",
    topic: "Queen",
    moves: ["permanent QH", "points 5D"],
  },
  {
    title: "A draw",
    task: "Draw a card from the stock.",
    moves: ["draw", "points 4S"],
  },
  {
    title: "A King",
    task: "Pick your KS, and play it as a permanent.",
    topic: "King",
    moves: ["permanent KS"],
  },
];

export const SCRIPT = LESSONS.flatMap((lesson) => lesson.moves.map((move) => ({ move, lesson })));

export function gameAfter(count: number): Game {
  const game = Game.fromPosition(DEAL);
  for (const { move } of SCRIPT.slice(0, count)) game.play(move);
  return game;
}

import { readFileSync } from "node:fs";

import { Game } from "cuttle-rules";

export const at = (position, rules) => Game.fromPosition(`${position} rest=stock`, rules);

/** A file of the repository. */
export const file = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url));

/** A seeded `below(n)`. */
export function generator(seed) {
  let state = seed + 1;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** Plays at random, to the end or for so many moves. */
export function playOut(game, seed, limit = 1000) {
  const below = generator(seed);
  for (let moves; limit-- > 0 && (moves = game.legalMoves()).length > 0;) {
    game.play(moves[below(moves.length)]);
  }
  return game;
}

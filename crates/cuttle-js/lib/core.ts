// The module behind the main entry point.

import { Engine } from "./engine.js";
import * as wasm from "./generated/game.js";
import type { Move } from "./generated/types.js";

export const engine = new Engine(wasm, 1024);

const texts = new Map<number, Move>();

/** Lists of moves cross as numbers, so that the text of each move is made only once. */
export function movesOf(indices: Iterable<number>): Move[] {
  const moves: Move[] = [];
  for (const index of indices) {
    let move = texts.get(index);
    if (move === undefined) texts.set(index, (move = engine.call(wasm.move_text, index) as Move));
    moves.push(move);
  }
  return moves;
}

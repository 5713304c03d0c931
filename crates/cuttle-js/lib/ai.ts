import { ask, call, optional, recordJson, seedText, text } from "./boundary.js";
import type { Game } from "./game.js";
import * as wasm from "./generated/ai.js";
import type { Analysis, Move, Rating, Record, ReviewedMove, Solution } from "./generated/types.js";
import { type Seed, secureSeed } from "./random.js";

export type {
  Analysis,
  PlayerSummary,
  RatedMove,
  Rating,
  ReviewedMove,
  Solution,
} from "./generated/types.js";

/** A built-in player. It keeps nothing between moves, so one bot can play many games at once. */
export class Bot {
  /** The name, in its canonical spelling. */
  readonly name: string;
  /** Whether it sees hidden cards, as only `peeker` does. */
  readonly cheats: boolean;

  /** `level:1` to `level:5`, `search`, `search:N`, `thumb`, `greedy`, `random` or `peeker`. */
  constructor(name: string) {
    this.name = call(() => wasm.bot_name(text(name)));
    this.cheats = wasm.bot_cheats(this.name);
  }

  /**
   * Its move for the player to move, from what that player has seen. The move is not made. It is
   * `null` if chance is to move or the game has ended.
   */
  choose(game: Game | Record, seed: Seed = secureSeed()): Move | null {
    return ask(() => wasm.choose(this.name, recordJson(game), seedText(seed))) as Move | null;
  }
}

/** The judge behind the strongest bot, a hint and a review. */
export class Search {
  /** The most positions that it judges for one move, or `undefined` for the release's default. */
  readonly iterations: number | undefined;

  constructor(iterations?: number) {
    this.iterations = iterations;
  }

  /** Every legal move of the player to move, the best first, judged from what they have seen. */
  rate(game: Game | Record, seed: Seed = 0): Rating[] {
    const iterations = optional(this.iterations, text);
    return ask(() => wasm.rate(iterations, recordJson(game), seedText(seed))) as Rating[];
  }
}

/** Proves how a position with little or no stock ends, if both players see every card. */
export class Solver {
  /** After how many positions it gives up, or `undefined` for the release's default. */
  readonly positions: number | undefined;

  constructor(positions?: number) {
    this.positions = positions;
  }

  /** The result of best play, or `null` if chance decides, it gives up, or the game has ended. */
  solve(game: Game | Record): Solution | null {
    const positions = optional(this.positions, text);
    return ask(() => wasm.solve(positions, recordJson(game))) as Solution | null;
  }
}

/** Judges a game one move at a time. Take as many moves as there is time for. */
export class Review implements Iterable<ReviewedMove> {
  /** After the last move only the analysis is kept, and WebAssembly has its memory back. */
  #content: wasm.Review | string;

  constructor(game: Game | Record, search: Search = new Search(), seed: Seed = 0) {
    if (!(search instanceof Search)) throw new TypeError("give a Search, such as new Search(1000)");
    const iterations = optional(search.iterations, text);
    this.#content = call(() => wasm.Review.start(iterations, recordJson(game), seedText(seed)));
  }

  /** The moves that are not yet judged. A loop that is left can be taken up again. */
  *[Symbol.iterator](): Iterator<ReviewedMove> {
    while (typeof this.#content !== "string") {
      const review = this.#content;
      const reviewed = review.step();
      if (reviewed === undefined) {
        this.#content = review.analysis();
        review.free();
      } else {
        yield JSON.parse(reviewed) as ReviewedMove;
      }
    }
  }

  /** Judges the moves that are left, and sums up the whole game. */
  analysis(): Analysis {
    Array.from(this);
    return JSON.parse(this.#content as string) as Analysis;
  }
}

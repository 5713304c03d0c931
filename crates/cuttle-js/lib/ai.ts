import { eventsJson, json, optional, recordJson, seedText, text } from "./boundary.js";
import { contentsOf, setContents } from "./contents.js";
import { Engine } from "./engine.js";
import type { Game } from "./game.js";
import * as wasm from "./generated/ai.js";
import type {
  Analysis,
  Card,
  GameRecord,
  Move,
  NumberedEvent,
  PolicyRating,
  Rating,
  ReviewedMove,
  Solution,
  View,
} from "./generated/types.js";
import { Held } from "./held.js";
import { type Seed, secureSeed } from "./random.js";

export type {
  Analysis,
  PlayerSummary,
  PolicyRating,
  RatedMove,
  Rating,
  ReviewedMove,
  Solution,
} from "./generated/types.js";

const engine = new Engine(wasm, 64);

/** A built-in player. It keeps nothing between moves, so one bot can play many games at once. */
export class Bot {
  /** The name, in its canonical spelling. */
  readonly name: string;
  /** Whether it sees hidden cards, as only `peeker` does. */
  readonly cheats: boolean;

  /** `level:1` to `level:5`, `search`, `search:N`, `thumb`, `greedy`, `random` or `peeker`. */
  constructor(name: string) {
    this.name = engine.call(wasm.bot_name, text(name));
    this.cheats = engine.call(wasm.bot_cheats, this.name);
  }

  /**
   * Its move for the player to move, from what that player has seen. The move is not made. It is
   * `null` if chance is to move or the game has ended.
   */
  choose(game: Game | GameRecord, seed: Seed = secureSeed()): Move | null {
    return engine.ask(wasm.choose, this.name, recordJson(game), seedText(seed)) as Move | null;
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
  rate(game: Game | GameRecord, seed: Seed = 0): Rating[] {
    const iterations = optional(this.iterations, text);
    return engine.ask(wasm.rate, iterations, recordJson(game), seedText(seed)) as Rating[];
  }
}

/** The bot's trained network, asked directly. It needs only what a client is sent. */
export class Network {
  /**
   * For each card that the viewer has not seen, how many times likelier than by chance it is in the
   * opponent's hand. `Guesser.withOdds` takes these.
   */
  odds(view: View, events: readonly NumberedEvent[] = []): Record<Card, number> {
    return engine.ask(wasm.network_odds, json(view), eventsJson(events)) as Record<Card, number>;
  }

  /** Every legal move, the best first, with no search. Empty unless the viewer is to move. */
  rate(view: View, events: readonly NumberedEvent[] = []): PolicyRating[] {
    return engine.ask(wasm.network_rate, json(view), eventsJson(events)) as PolicyRating[];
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
  solve(game: Game | GameRecord): Solution | null {
    const positions = optional(this.positions, text);
    return engine.ask(wasm.solve, positions, recordJson(game)) as Solution | null;
  }
}

interface Progress {
  held: Held<wasm.Review>;
  judged: { count: number };
}

/** Judges a game one move at a time. Take as many moves as there is time for. */
export class Review implements Iterable<ReviewedMove> {
  constructor(game: Game | GameRecord, search: Search = new Search(), seed: Seed = 0) {
    if (!(search instanceof Search)) throw new TypeError("give a Search, such as new Search(1000)");
    const args = [optional(search.iterations, text), recordJson(game), seedText(seed)] as const;
    const judged = { count: 0 };
    const held = new Held(engine, () => {
      const review = wasm.review(...args);
      for (let step = 0; step < judged.count; step++) review.step();
      return review;
    });
    setContents(this, { held, judged });
  }

  /** The moves that are not yet judged. A loop that is left can be taken up again. */
  *[Symbol.iterator](): Iterator<ReviewedMove> {
    const { held, judged } = contentsOf(this) as Progress;
    const step = (review: wasm.Review): string | undefined => {
      const reviewed = review.step();
      if (reviewed !== undefined) judged.count++;
      return reviewed;
    };
    for (let reviewed; (reviewed = held.use(step)) !== undefined;) {
      yield JSON.parse(reviewed) as ReviewedMove;
    }
  }

  /** Judges the moves that are left, and sums up the whole game. */
  analysis(): Analysis {
    Array.from(this);
    return (contentsOf(this) as Progress).held.ask("analysis") as Analysis;
  }
}

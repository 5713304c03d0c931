import { eventsJson, json, optional, recordJson, seedText, text, voice } from "./boundary.js";
import { Whole, contentsOf, setContents } from "./contents.js";
import type { Game } from "./game.js";
import * as wasm from "./generated/ai.js";
import type {
  Analysis,
  GameRecord,
  Hint,
  Move,
  NumberedEvent,
  Outlook,
  PolicyRating,
  Rating,
  Reason,
  ReviewedMove,
  Solution,
  View,
} from "./generated/types.js";
import { Held } from "./held.js";
import type { Narrator } from "./narrator.js";
import { type Seed, secureSeed } from "./random.js";
import type { Rank } from "./rules.js";
import { engine } from "./thought.js";

export type {
  Analysis,
  Hint,
  Outlook,
  PlayerSummary,
  PolicyRating,
  Proof,
  Puzzle,
  RatedMove,
  Rating,
  Reason,
  ReviewedMove,
  Solution,
} from "./generated/types.js";
export { Prover, Puzzles, type Reply, type Step } from "./prover.js";

/** A built-in player. It keeps nothing between moves, so one bot can play many games at once. */
export class Bot extends Whole {
  /** The name, in its canonical spelling. */
  readonly name: string;
  /** Whether it sees hidden cards, as only `peeker` does. */
  readonly cheats: boolean;

  /** `level:1` to `level:5`, `search`, `search:N`, `thumb`, `greedy`, `random` or `peeker`. */
  constructor(name: string) {
    super();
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
export class Search extends Whole {
  /** The most positions that it judges for one move, or `undefined` for the release's default. */
  readonly iterations: number | undefined;

  constructor(iterations?: number) {
    super();
    this.iterations = iterations;
  }

  /** Every legal move of the player to move, the best first, judged from what they have seen. */
  rate(game: Game | GameRecord, seed: Seed = 0): Rating[] {
    const iterations = optional(this.iterations, text);
    return engine.ask(wasm.rate, iterations, recordJson(game), seedText(seed)) as Rating[];
  }

  /**
   * The ratings, and why the best is best, or `null` unless a player is to move. A `Review` with
   * this search and this seed never faults the hinted move.
   */
  hint(game: Game | GameRecord, seed: Seed = 0): Hint | null {
    const iterations = optional(this.iterations, text);
    return engine.ask(wasm.hint, iterations, recordJson(game), seedText(seed)) as Hint | null;
  }
}

/** A rating in a word or three: `76%`, `win in 2` or `proven loss`. */
export function tellRating(rating: Rating): string {
  return engine.call(wasm.tell_rating, json(rating));
}

/** The same reason, with its text and its lines in the words of `narrator`. */
export function tell(reason: Reason, narrator: Pick<Narrator, "viewer" | "names">): Reason {
  const told = engine.ask(wasm.tell, json(reason), ...voice(narrator));
  const [text, chosen, alternative] = told as [string, string[], string[]];
  // A move that needs no telling has no sentence.
  const retold = (outlook: Outlook, sentences: string[]): Outlook => ({
    ...outlook,
    line: outlook.line.map((move) => ({ ...move, text: move.text && (sentences.shift() ?? "") })),
  });
  return {
    ...reason,
    text,
    chosen: retold(reason.chosen, chosen),
    alternative: reason.alternative && retold(reason.alternative, alternative),
  };
}

/** The bot's trained network, asked directly. It needs only what a client is sent. */
export class Network extends Whole {
  /**
   * For each rank, how many times likelier than by chance a card of it that the viewer has not seen
   * is in the opponent's hand. `Guesser.withOdds` can be given these.
   */
  odds(view: View, events: readonly NumberedEvent[] = []): Record<Rank, number> {
    return engine.ask(wasm.network_odds, json(view), eventsJson(events)) as Record<Rank, number>;
  }

  /** Every legal move, the best first, with no search. Empty unless the viewer is to move. */
  rate(view: View, events: readonly NumberedEvent[] = []): PolicyRating[] {
    return engine.ask(wasm.network_rate, json(view), eventsJson(events)) as PolicyRating[];
  }
}

/** Proves how a position with little or no stock ends, if both players see every card. */
export class Solver extends Whole {
  /** After how many positions it gives up, or `undefined` for the release's default. */
  readonly positions: number | undefined;

  constructor(positions?: number) {
    super();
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
export class Review extends Whole implements Iterable<ReviewedMove> {
  constructor(game: Game | GameRecord, search: Search = new Search(), seed: Seed = 0) {
    super();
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

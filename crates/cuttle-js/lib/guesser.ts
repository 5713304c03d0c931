import { eventsJson, json, seedText, text } from "./boundary.js";
import { Whole, checkWritable, contentsOf, setContents } from "./contents.js";
import { engine, movesOf } from "./core.js";
import { CARDS } from "./generated/constants.js";
import * as wasm from "./generated/game.js";
import type {
  Actor,
  Card,
  Move,
  NumberedEvent,
  Outcome,
  Player,
  Status,
  View,
  Viewer,
} from "./generated/types.js";
import { Held } from "./held.js";
import { type Seed, secureSeed } from "./random.js";

const held = (guesser: Guesser): Held<wasm.Guesser> => contentsOf(guesser) as Held<wasm.Guesser>;

/** Guesses at the whole position from what one viewer has seen, for a bot that searches. */
export class Guesser extends Whole {
  /** It works without `events`, but then does not know what the opponent remembers. */
  constructor(view: View, events: readonly NumberedEvent[] = []) {
    super();
    const args = [json(view), eventsJson(events)] as const;
    setContents(this, new Held(engine, () => wasm.guesser(...args)));
  }

  /** A guesser for which a hand of `player`'s is as likely as the product of its cards' odds. */
  withOdds(player: Player, odds: (card: Card) => number): Guesser {
    const [plain, byCard] = [held(this), Float32Array.from(CARDS, (card) => odds(card))];
    const make = (): wasm.Guesser => plain.call("with_odds", text(player), byCard);
    const guesser = Object.create(Guesser.prototype) as Guesser;
    setContents(guesser, new Held(engine, make));
    return guesser;
  }

  /** A position that fits all that the viewer has seen, with what each side knows in it. */
  guess(seed: Seed = secureSeed()): Guess {
    const [guesser, digits] = [held(this), seedText(seed)];
    const start = (): wasm.Guess => guesser.call("guess", digits);
    return guessOf(start, start, []);
  }
}

interface Line {
  held: Held<wasm.Guess>;
  start: () => wasm.Guess;
  moves: string[];
}

const line = (guess: Guess): Line => contentsOf(guess) as Line;

function guessOf(now: () => wasm.Guess, start: () => wasm.Guess, moves: string[]): Guess {
  const held = new Held(engine, now, () => {
    const guess = start();
    for (const move of moves) guess.play(move);
    return guess;
  });
  const guess = Object.create(Guess.prototype) as Guess;
  setContents(guess, { held, start, moves });
  return guess;
}

/** A guessed position, to play on from. Its methods are those of `Game`. */
export class Guess extends Whole {
  private constructor() {
    super();
    throw new TypeError("get a guess from a Guesser");
  }

  clone(): Guess {
    const { held, start, moves } = line(this);
    return guessOf(() => held.call("copy"), start, [...moves]);
  }

  play(move: string): void {
    checkWritable(this);
    const { held, moves } = line(this);
    held.use((guess) => {
      guess.play(text(move));
      moves.push(move);
    });
    setContents(this, line(this));
  }

  position(): string {
    return line(this).held.call("position");
  }

  status(): Status {
    return line(this).held.call("status") as Status;
  }

  toMove(): Actor | null {
    return line(this).held.ask("to_move") as Actor | null;
  }

  outcome(): Outcome | null {
    return line(this).held.ask("outcome") as Outcome | null;
  }

  legalMoves(): Move[] {
    return movesOf(line(this).held.call("legal_moves"));
  }

  /** What `viewer` would know, with the cards that they remember. */
  view(viewer: Viewer): View {
    return line(this).held.ask("view", text(viewer)) as View;
  }
}

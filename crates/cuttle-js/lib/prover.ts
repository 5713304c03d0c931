import { json, optional, seedText, text } from "./boundary.js";
import { Whole, contentsOf, setContents } from "./contents.js";
import * as wasm from "./generated/ai.js";
import type { Move, NumberedEvent, Proof, Puzzle, Rules, View } from "./generated/types.js";
import { type Seed, secureSeed } from "./random.js";
import { engine } from "./thought.js";

/** One move of a line, as the proving player sees it. */
export interface Step {
  /** `null` for a `return` of the opponent's that the player does not see. */
  move: Move | null;
  /** What the move does, for a `Narrator` to tell. They are numbered from 0. */
  events: NumberedEvent[];
  /** The player's view after it. */
  view: View;
}

/** A move of the player's, and all that the defence does before their next. */
export interface Reply {
  steps: Step[];
  /** The view after the steps. The player is to move in it, or the game is over. */
  view: View;
  /** How many of their turns the player has left. */
  turnsLeft: number;
  /** Whether the move wins in time against every defence, or `null` if the budget ran out. */
  wins: boolean | null;
}

function question({ positions }: Prover, view: View, turns: number) {
  return [optional(positions, text), json(view), text(turns)] as const;
}

/**
 * Proves that the player to move can force a win within so many of their own turns, at most 5, from
 * their view alone: whatever the opponent plays, and however the hidden cards lie.
 */
export class Prover extends Whole {
  /** After how many positions a call gives up, or `undefined` for the release's default. */
  readonly positions: number | undefined;

  constructor(positions?: number) {
    super();
    this.positions = positions;
  }

  /** The shortest forced win of at most `turns`, with every move that begins it. */
  prove(view: View, turns: number): Proof {
    return engine.ask(wasm.prove, ...question(this, view, turns)) as Proof;
  }

  /** Every move that wins within `turns`, the slower ones too, or `null` if the budget ran out. */
  winningMoves(view: View, turns: number): Move[] | null {
    return engine.ask(wasm.winning_moves, ...question(this, view, turns)) as Move[] | null;
  }

  /**
   * Makes `move`, and answers with the most stubborn defence, which refutes a move that does not
   * win. The defence also decides what the hidden cards are, so go on from the reply's own view.
   */
  defend(view: View, turns: number, move: string): Reply {
    return engine.ask(wasm.defend, ...question(this, view, turns), text(move)) as Reply;
  }

  /** The shortest forced win, played out against that defence. It is empty if none is proven. */
  line(view: View, turns: number): Step[] {
    return engine.ask(wasm.line, ...question(this, view, turns)) as Step[];
  }
}

interface Progress {
  search: (games: number) => Puzzle | null;
  searched: { games: number };
}

/**
 * Looks for puzzles in games between bots, without end. Each item is one game's search, and most
 * are `null`, so a page can stop or draw in between.
 */
export class Puzzles extends Whole implements Iterable<Puzzle | null> {
  /** `turns` has the fewest and the most turns that the shortest win may take. */
  constructor(rules: Rules, turns: readonly [number, number], seed: Seed = secureSeed()) {
    super();
    if (!Array.isArray(turns)) throw new TypeError("give the turns as a range, such as [2, 3]");
    const args = [json(rules), text(turns[0]), text(turns[1]), seedText(seed)] as const;
    engine.call(wasm.check_puzzles, ...args);
    const search = (games: number): unknown => engine.ask(wasm.puzzle, ...args, games);
    setContents(this, { search, searched: { games: 0 } });
  }

  /** A loop that is left can be taken up again. */
  *[Symbol.iterator](): Iterator<Puzzle | null> {
    const { search, searched } = contentsOf(this) as Progress;
    for (;;) yield search(searched.games++);
  }
}

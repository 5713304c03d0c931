import { engine } from "./core.js";
import * as wasm from "./generated/game.js";
import type { Actor, Ending, Outcome, Player, Prompt, Status } from "./generated/types.js";
import { Held } from "./held.js";

interface Standing {
  status: Status;
  toMove: Actor | null;
  prompt: Prompt | null;
  outcome: Outcome | null;
  ending: Ending | null;
  winner: Player | null;
}

/** There are only a few, so each is parsed once. */
const standings = new Map<string, Standing>();

function standingOf(game: wasm.Game): Standing {
  const json = game.standing();
  let standing = standings.get(json);
  if (!standing) standings.set(json, (standing = JSON.parse(json) as Standing));
  return standing;
}

/** A game in Rust, and all that it takes to play it again. */
export class History {
  readonly held: Held<wasm.Game>;
  /** As JSON. */
  rules!: string;
  start!: string;
  /** By `Move::index`. */
  readonly moves: number[] = [];
  standing!: Standing;

  constructor(make: () => wasm.Game) {
    const begin = (): wasm.Game => {
      const game = make();
      [this.rules, this.start] = [game.rules(), game.start()];
      this.#note(game);
      return game;
    };
    this.held = new Held(engine, begin, this.#replay.bind(this));
  }

  #replay(): wasm.Game {
    const ending = JSON.stringify(this.standing.ending);
    return wasm.replay(this.rules, this.start, new Uint16Array(this.moves), ending);
  }

  /** Does `work`, which either makes moves or takes them back. */
  change<R>(work: (game: wasm.Game) => R): R {
    return this.held.use((game) => {
      let result: R;
      try {
        result = work(game);
      } catch (thrown) {
        // A run of moves that is refused at the limit stays made up to there.
        if (typeof thrown === "string") this.#note(game);
        throw thrown;
      }
      this.#note(game);
      return result;
    });
  }

  #note(game: wasm.Game): void {
    const { moves } = this;
    const [count, standing] = [game.move_count(), standingOf(game)];
    const added = game.moves_after(moves.length);
    // No call is left, so an overflow of the stack cannot leave half of a note.
    for (let at = 0; at < added.length; at++) moves[moves.length] = added[at] as number;
    moves.length = count;
    this.standing = standing;
  }
}

import { Game } from "./generated/referee.js";

/** How many games are in WebAssembly's memory at once. */
const ROOM = 1024;

const residents: Held[] = [];
let oldest = 0;

/**
 * A game that nobody has to free. A finalizer would not do: it runs only between tasks, so a loop
 * that plays game after game would fill the memory. Instead each newcomer turns the oldest resident
 * into its record, which the garbage collector can take, and which is replayed if it is used again.
 */
export class Held {
  #content: Game | string;

  constructor(game: Game) {
    this.#content = game;
    this.#moveIn();
  }

  get game(): Game {
    if (typeof this.#content === "string") {
      this.#content = Game.from_record(this.#content);
      this.#moveIn();
    }
    return this.#content;
  }

  #moveIn(): void {
    const leaving = residents[oldest];
    if (leaving) {
      const { game } = leaving;
      leaving.#content = game.record();
      game.free();
    }
    residents[oldest] = this;
    oldest = (oldest + 1) % ROOM;
  }
}

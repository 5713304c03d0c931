// A WebAssembly module, and the values that live in its memory.
//
// Nobody has to free those. A finalizer would not do: it runs only between tasks, so a loop that
// plays game after game would fill the memory. Instead JavaScript keeps what it takes to make each
// value again, and the module's memory is a cache.

import { CuttleError } from "./error.js";
import type { Refusal } from "./generated/types.js";

interface Glue {
  /** Puts a new instance of the module in the old one's place. */
  __wbg_reset_state(): void;
  memoryBytes(): number;
  reserve(bytes: number): void;
}

export interface Value {
  free(): void;
}

export interface Slot<T extends Value = Value> {
  value?: T;
  /** Whether it was used since the search for a slot to empty last came by. */
  isInUse: boolean;
  wasEvicted: boolean;
}

const MAX_ROOM = 1 << 17;
/** A module cannot have more than 4 GiB. */
const MAX_MEMORY_BYTES = 3 * 2 ** 30;
const MAX_STEP_BYTES = 2 ** 27;

export class Engine {
  readonly #glue: Glue;
  #slots: Slot[] = [];
  #room: number;
  #hand = 0;
  #bytes = 0;
  #isBusy = false;
  #needsRestart = false;

  /** `room` is how many values it holds until it learns that more are in use. */
  constructor(glue: Glue, room = 0) {
    this.#glue = glue;
    this.#room = room;
  }

  /**
   * Calls into the module, which throws a refusal as its JSON. Anything else that is thrown, such
   * as an overflow of the stack, has cut Rust short. Its memory is then not trusted again.
   * A call within a call is a part of it.
   */
  call<A extends unknown[], R>(work: (...args: A) => R, ...args: A): R {
    if (this.#isBusy) return work(...args);
    if (this.#needsRestart) this.#restart();
    this.#isBusy = true;
    try {
      if (this.#glue.memoryBytes() !== this.#bytes) this.#makeRoom();
      return work(...args);
    } catch (thrown) {
      // This comes first, since the stack may have no room for another call.
      this.#needsRestart = true;
      if (typeof thrown !== "string") throw thrown;
      const error = new CuttleError(JSON.parse(thrown) as Refusal);
      this.#needsRestart = false;
      throw error;
    } finally {
      this.#isBusy = false;
    }
  }

  /** As `call`, for an answer in JSON. */
  ask<A extends unknown[]>(work: (...args: A) => string, ...args: A): unknown {
    return JSON.parse(this.call(work, ...args));
  }

  /**
   * Takes in a slot's new value. If the room is full, the clock algorithm evicts one that has lain
   * unused. A value that comes back shows that the room was too small, so the room grows with the
   * values that are really in use, and not with those that are thrown away.
   */
  admit(slot: Slot): void {
    if (slot.wasEvicted && this.#room < MAX_ROOM) this.#room++;
    slot.wasEvicted = false;
    if (this.#slots.length < this.#room) this.#slots.push(slot);
    else this.#slots[this.#evict()] = slot;
  }

  #evict(): number {
    for (;;) {
      this.#hand = (this.#hand + 1) % this.#slots.length;
      const slot = this.#slots[this.#hand] as Slot;
      if (!slot.isInUse) {
        slot.value?.free();
        slot.value = undefined;
        slot.wasEvicted = true;
        return this.#hand;
      }
      slot.isInUse = false;
    }
  }

  /**
   * Rust's allocator grows the memory 64 KiB at a time, and V8 collects garbage at each step. With
   * many games that takes longer than playing them, so a growth is followed by a large one.
   */
  #makeRoom(): void {
    if (this.#glue.memoryBytes() > MAX_MEMORY_BYTES) this.#restart();
    else this.#glue.reserve(Math.min(this.#glue.memoryBytes() / 2, MAX_STEP_BYTES));
    this.#bytes = this.#glue.memoryBytes();
  }

  #restart(): void {
    for (const slot of this.#slots) slot.value = undefined;
    this.#slots = [];
    this.#glue.__wbg_reset_state();
    this.#needsRestart = false;
  }
}

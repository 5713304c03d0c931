import type { Engine, Slot, Value } from "./engine.js";

type Call = (...args: never[]) => unknown;
type Method<T> = { [K in keyof T]: T[K] extends Call ? K : never }[keyof T];
type Arguments<F> = F extends (...args: infer A) => unknown ? A : never;
type Result<F> = F extends (...args: never[]) => infer R ? R : never;

/**
 * A value in an engine's memory, which is made again if it has been evicted or lost. Methods are
 * called by name so that their arguments, which may throw, are worked out before Rust is entered.
 */
export class Held<T extends Value> {
  readonly #engine: Engine;
  readonly #slot: Slot<T> = { isInUse: true, wasEvicted: false };
  readonly #makeAgain: () => T;

  constructor(engine: Engine, make: () => T, makeAgain = make) {
    this.#engine = engine;
    this.#makeAgain = makeAgain;
    engine.call(() => this.#moveIn(make()));
  }

  #moveIn(value: T): T {
    this.#engine.admit(this.#slot);
    return (this.#slot.value = value);
  }

  /** What `work` does to the value, it must also note for `makeAgain`, before it returns. */
  use<R>(work: (value: T) => R): R {
    return this.#engine.call(() => {
      this.#slot.isInUse = true;
      return work(this.#slot.value ?? this.#moveIn(this.#makeAgain()));
    });
  }

  call<K extends Method<T>>(method: K, ...args: Arguments<T[K]>): Result<T[K]> {
    return this.use((value) => Reflect.apply(value[method] as Call, value, args) as Result<T[K]>);
  }

  /** As `call`, for an answer in JSON. */
  ask<K extends Method<T>>(method: K, ...args: Arguments<T[K]>): unknown {
    return JSON.parse(this.call(method, ...args) as string);
  }
}

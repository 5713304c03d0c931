// Values cross into WebAssembly as text, and Rust judges them. So a value of the wrong type is
// refused like any other bad text. Past a limit, only enough is copied to show that it is.

import { CuttleError } from "./error.js";
import { MAX_ITEM_LEN, MAX_TEXT_LEN } from "./generated/constants.js";
import type { Refusal } from "./generated/types.js";

/** A move, a position, a player or a number. */
export function text(value: unknown): string {
  // An object from a client can have a `toString` that is no function.
  const whole = typeof value === "string" ? value : json(value);
  return whole.slice(0, MAX_TEXT_LEN + 1);
}

/** A seed. Past 2⁵³ a number has lost digits, and would stand for another seed than was meant. */
export function seedText(seed: unknown): string {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    const message = "a seed of 2^53 or more must be a bigint, or a string of its digits";
    const fields = { text: String(seed), expected: "a seed" };
    throw new CuttleError({ code: "text.unexpected", message, fields });
  }
  return text(seed);
}

/** A table, or anything else in a stored form. */
export function json(value: unknown): string {
  const whole = typeof value === "bigint" ? String(value) : JSON.stringify(value);
  // `undefined` and functions have no JSON.
  return ((whole as string | undefined) ?? "null").slice(0, MAX_ITEM_LEN + 1);
}

/** A game, its record, or the JSON of that. */
export function recordJson(value: unknown): string {
  if (ArrayBuffer.isView(value)) throw new TypeError("read a file's bytes with readRecords");
  if (typeof value === "object" && value !== null && "viewer" in value) {
    throw new TypeError("give a Game or its record, not a view");
  }
  return typeof value === "string" ? value.slice(0, MAX_ITEM_LEN + 1) : json(value);
}

/** An argument that may be left out. */
export function optional(value: unknown, write: (value: unknown) => string): string | undefined {
  return value === undefined ? undefined : write(value);
}

/** Calls into WebAssembly, which throws a refusal as its JSON. */
export function call<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? new CuttleError(JSON.parse(thrown) as Refusal) : thrown;
  }
}

/** As `call`, for an answer in JSON. */
export function ask(work: () => string): unknown {
  return JSON.parse(call(work));
}

// Values cross into WebAssembly as text, and Rust judges them. So a value of the wrong type is
// refused like any other bad text. Past a limit, only enough is copied to show that it is.

import { CuttleError } from "./error.js";
import { MAX_ITEM_LEN, MAX_TEXT_LEN } from "./generated/constants.js";
import type { Narrator } from "./narrator.js";

/** A move, a position, a player or a number. */
export function text(value: unknown): string {
  // An object from a client can have a `toString` that is no function.
  const whole = Object(value) === value ? `[${typeof value}]` : String(value);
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

/** A rule set, or anything else in a stored form. */
export function json(value: unknown): string {
  const whole = typeof value === "bigint" ? String(value) : JSON.stringify(value);
  // `undefined` and functions have no JSON.
  return ((whole as string | undefined) ?? "null").slice(0, MAX_ITEM_LEN + 1);
}

/** A stored form, or the JSON of one. */
export function storedJson(value: unknown): string {
  return typeof value === "string" ? value.slice(0, MAX_ITEM_LEN + 1) : json(value);
}

/** A game, its record, or the JSON of that. */
export function recordJson(value: unknown): string {
  if (ArrayBuffer.isView(value)) throw new TypeError("read a file's bytes with readRecords");
  if (typeof value !== "object" || value === null) return storedJson(value);
  if ("viewer" in value) throw new TypeError("give a Game or its record, not a view");
  const { toRecord } = value as { toRecord?: unknown };
  return json(typeof toRecord === "function" ? toRecord.call(value) : value);
}

/** A list of events. That of a very long game is larger than any one stored form. */
export function eventsJson(events: unknown): string {
  return Array.isArray(events) ? JSON.stringify(events) : json(events);
}

/** A narrator: its reader, and the two names. */
export function voice({
  viewer,
  names,
}: Pick<Narrator, "viewer" | "names">): [string, string, string] {
  return [text(viewer), text(names[1] ?? ""), text(names[2] ?? "")];
}

/** An argument that may be left out. JSON and databases give `null` for that. */
export function optional(value: unknown, write: (value: unknown) => string): string | undefined {
  return value === undefined || value === null ? undefined : write(value);
}

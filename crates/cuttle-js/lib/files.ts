import { ask, call, json, optional } from "./boundary.js";
import { MAX_FILE_LEN } from "./generated/constants.js";
import * as wasm from "./generated/files.js";
import type { DescribedRules, Record, Refusal, Rules, Table } from "./generated/types.js";

/** What is in a file: its bytes, in UTF-8 or UTF-16, or its text. */
export type Content = Uint8Array | ArrayBuffer | string;

/** The games of a file of records. */
export interface Records {
  records: Record[];
  /** Why each of the other games does not fit the rules. */
  leftOut: Refusal[];
}

/** The games of an export of cuttle.cards. */
export interface Games extends Records {
  /** The id of each game whose date cannot be read. Its table may be wrong, so tell the user. */
  unreadableDates: string[];
}

function bytes(content: Content): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError("give what is in the file: a Uint8Array, an ArrayBuffer or a string");
}

/** Reads records as JSON, JSON Lines, an array or binary. It throws if the file is none of those. */
export function readRecords(content: Content): Records {
  return ask(() => wasm.read_records(bytes(content))) as Records;
}

/**
 * Reads an export of cuttle.cards, in any form that `cuttle import` takes. Each game gets the table
 * of its version or its date, unless `rules` are given.
 */
export function importRows(content: Content, rules?: Rules): Games {
  return ask(() => wasm.import_rows(bytes(content), optional(rules, json))) as Games;
}

/** Reads a file of house rules. */
export function fromToml(content: Content): Table {
  const file = bytes(content).subarray(0, MAX_FILE_LEN + 1);
  return (ask(() => wasm.from_toml(file)) as DescribedRules).table;
}

/** Writes the whole table as a file of house rules. */
export function toToml(rules: Rules): string {
  return call(() => wasm.to_toml(json(rules)));
}

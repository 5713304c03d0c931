import { json, optional } from "./boundary.js";
import { Engine } from "./engine.js";
import { MAX_FILE_LEN } from "./generated/constants.js";
import { TextEncoder } from "./glue.js";
import * as wasm from "./generated/files.js";
import type { DescribedRules, GameRecord, Refusal, Rules, Table } from "./generated/types.js";

/** What is in a file: its bytes, in UTF-8 or UTF-16, or its text. */
export type Content = Uint8Array | ArrayBuffer | string;

/** The games of a file of records. */
export interface Records {
  records: GameRecord[];
  /** Why each of the other games could not be read, such as a line that is cut off. */
  leftOut: Refusal[];
}

/** The games of an export of cuttle.cards. */
export interface Games extends Records {
  /** The id of each game whose date cannot be read. Its record has no `date` tag. */
  unreadableDates: string[];
}

const engine = new Engine(wasm);

function bytes(content: Content): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // `instanceof` would miss a buffer from another realm, such as Node's own under Jest.
  if (Object.prototype.toString.call(content) === "[object ArrayBuffer]")
    return new Uint8Array(content);
  throw new TypeError("give what is in the file: a Uint8Array, an ArrayBuffer or a string");
}

/** Reads records as JSON, JSON Lines, an array or binary. It throws if the file is none of those. */
export function readRecords(content: Content): Records {
  return engine.ask(wasm.read_records, bytes(content)) as Records;
}

/**
 * Reads an export of cuttle.cards, in any form that `cuttle import` takes. Each game gets the rules
 * of its version or its date, or is left out if it has neither, unless `rules` are given.
 */
export function importRows(content: Content, rules?: Rules): Games {
  const games = engine.ask(wasm.import_rows, bytes(content), optional(rules, json)) as Games;
  for (const refusal of games.leftOut) {
    if (refusal.code === "row.noVersion") refusal.message += ": pass `rules` to importRows";
  }
  return games;
}

/** Reads a file of house rules. */
export function fromToml(content: Content): Table {
  const file = bytes(content).subarray(0, MAX_FILE_LEN + 1);
  return (engine.ask(wasm.from_toml, file) as DescribedRules).table;
}

/** Writes the whole rule set as a file of house rules. */
export function toToml(rules: Rules): string {
  return engine.call(wasm.to_toml, json(rules));
}

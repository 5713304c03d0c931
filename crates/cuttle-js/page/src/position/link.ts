// A position in the page's address. Links that were sent must open for good, so the keys stay:
// `at` is the position, `table` the JSON of house rules, and `move` a move to rule on.

import { Game, type Rules } from "cuttle-rules";

import { type Query, checkSent, sentLink } from "../address";

const VERSION = 2;

/** The text names a shipped rule set. Any other goes along in full. */
export function keysOf(game: Game): Query {
  const rules = game.rules();
  return { at: game.position(), table: typeof rules === "string" ? "" : JSON.stringify(rules) };
}

function tableIn(json: string): Rules {
  try {
    return JSON.parse(json) as Rules;
  } catch {
    throw new Error("its rules are cut off or damaged");
  }
}

/** It throws if the keys hold no valid position. */
export function gameIn(query: URLSearchParams): Game {
  const table = query.get("table");
  return Game.fromPosition(query.get("at") ?? "", table === null ? undefined : tableIn(table));
}

export function positionLink(game: Game, more: { move?: string; show?: string } = {}): string {
  return sentLink("position", VERSION, { ...keysOf(game), ...more });
}

/** It throws if the link is cut off, or holds no valid position. */
export function linkedGame(query: URLSearchParams): Game | undefined {
  checkSent(query, VERSION);
  return query.has("at") ? gameIn(query) : undefined;
}

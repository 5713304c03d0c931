// A position in the page's address. Links that were sent must open for good, so the keys stay.

import { Game, type Rules } from "cuttle-rules";

import { link } from "../address";

/** The text names a shipped rule set. Any other goes along in full. */
export function positionLink(game: Game, move?: string): string {
  const rules = game.rules();
  const table = typeof rules === "string" ? undefined : JSON.stringify(rules);
  return link("position", { at: game.position(), move, table });
}

/** It throws if the link holds no valid position. */
export function linkedGame(query: URLSearchParams): Game | undefined {
  const [position, table] = [query.get("at"), query.get("table")];
  if (position === null) return undefined;
  return Game.fromPosition(position, table === null ? undefined : (JSON.parse(table) as Rules));
}

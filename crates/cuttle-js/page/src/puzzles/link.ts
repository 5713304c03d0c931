// A puzzle in the page's address. Links that were sent must open for good, so the keys stay:
// those of a position, the `turns` that the win may take, and the hidden cards that are `known`.

import { Game, Guesser, type View } from "cuttle-rules";

import { checkSent, sentLink } from "../address";
import { gameIn, keysOf } from "../position/link";

/** What its player sees, and how many turns they have. */
export interface Task {
  view: View;
  turns: number;
}

const VERSION = 1;

/** A game that looks like `view`. Its hidden cards are made up, so it gives no real one away. */
export function gameLike(view: View): Game {
  return Game.fromPosition(new Guesser(view, []).guess(0).position(), view.rules);
}

export function puzzleLink({ view, turns }: Task): string {
  // A win may rest on a card that its player remembers, and no position says which those are.
  const others = view.players.filter((_, index) => index + 1 !== view.viewer);
  const known = [...others.flatMap(({ hand }) => hand), ...view.stock.map(({ card }) => card)];
  const keys = { turns: String(turns), known: known.join(), ...keysOf(gameLike(view)) };
  return sentLink("puzzles", VERSION, keys);
}

/** It throws if the link holds no position with a player to move. */
export function linkedTask(query: URLSearchParams): Task {
  checkSent(query, VERSION);
  const game = gameIn(query);
  const [player, whole] = [game.toMove(), game.refereeView()];
  if (typeof player !== "number") throw new Error("no player is to move");
  const [view, known] = [game.view(player), query.get("known")?.split(",") ?? []];
  const other = player === 1 ? 1 : 0;
  const seen = [...known, ...view.players[other].hand, ...view.stock.map(({ card }) => card)];
  view.players[other].hand = whole.players[other].hand.filter((card) => seen.includes(card));
  view.stock = whole.stock.filter(({ card }) => seen.includes(card));
  return { view, turns: Number(query.get("turns") ?? 3) };
}

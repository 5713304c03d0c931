// Every sentence about a game is the engine's. This only says who is told.

import { type Move, Narrator, type NumberedEvent, type Player } from "cuttle-rules";

/** With no `person`, the players keep their numbers. */
export function narratorFor(person?: Player): Narrator {
  return person ? new Narrator(person, { [3 - person]: "the bot" }) : new Narrator();
}

export function titleOf(move: Move): string {
  return narratorFor().title(move);
}

/** How the game ended, once it has. */
export function endingOf(events: readonly NumberedEvent[], person?: Player): string | undefined {
  const last = events.at(-1);
  return last?.type === "ended" ? narratorFor(person).event(last) : undefined;
}

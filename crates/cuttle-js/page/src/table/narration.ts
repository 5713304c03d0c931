// Every sentence about a game is the engine's. This only says who is told.

import {
  type GameRecord,
  type Move,
  Narrator,
  type NumberedEvent,
  type Passage,
  type Player,
  type Viewer,
} from "cuttle-rules";

import { unlikeCards } from "../cards/Words";
import { opponentOf, personIn } from "../kept/games";
import { namesIn } from "../kept/players";

/** For the person, against the bot or against whoever is called `other`. */
export function narratorFor(person: Player, other = "the bot"): Narrator {
  return new Narrator(person, { [opponentOf(person)]: other });
}

/** It calls the players what the record does, and the `reader` "you". */
export function narratorOf(record: GameRecord, reader?: Viewer): Narrator {
  const [names, person] = [namesIn(record), personIn(record)];
  const called = (player: Player): string => {
    if (names[player] === `Player ${player}`) return "";
    return person && names[player].startsWith("Bot · ") ? "the bot" : unlikeCards(names[player]);
  };
  return new Narrator(reader ?? person, { 1: called(1), 2: called(2) });
}

export function titleOf(move: Move): string {
  return new Narrator().title(move);
}

/** How the game ended, once it has. */
export function endingOf(events: readonly NumberedEvent[], narrator: Narrator): string | undefined {
  const last = events.at(-1);
  return last?.type === "ended" ? narrator.event(last) : undefined;
}

/** What has happened since `reader` last chose, or else that choice. */
export function newsOf(story: Passage[], reader: Player): Passage[] {
  const own = story.findLastIndex(({ actor, move }) => actor === reader && move !== "resolve");
  return own === story.length - 1 ? story.slice(-1) : story.slice(own + 1).slice(-3);
}

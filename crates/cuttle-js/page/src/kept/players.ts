import { Game, type GameRecord, type Player } from "cuttle-rules";

import { botName } from "../rules/names";
import { HUMAN, isBetweenFriends, personIn } from "./games";

/** Each seat's name. A tag may hold anything, so it is cut short, and is only ever drawn as text. */
export function namesIn(record: GameRecord): Record<Player, string> {
  const name = (player: Player): string => {
    const tag = Array.from((record.tags[`player${player}`] ?? "").slice(0, 80))
      .slice(0, 40)
      .join("")
      .trim();
    if (personIn(record) === player) return "You";
    if (tag && isBetweenFriends(record)) return tag;
    if (tag === "" || tag === HUMAN) return `Player ${player}`;
    return tag.startsWith("level:") ? `Bot · ${botName(tag)}` : tag;
  };
  return { 1: name(1), 2: name(2) };
}

/** The winner, `null` for a stalemate, or `undefined` for an unfinished game. */
export function winnerOf(record: GameRecord): Player | null | undefined {
  return record.ending === "unfinished" ? undefined : Game.fromRecord(record).winner();
}

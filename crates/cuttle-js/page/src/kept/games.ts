// The person's games. Each is a record with the tags that `cuttle play` writes.

import { Game, type Player, type GameRecord } from "cuttle-rules";

import { download } from "../parts/files";
import { keys, read, remove, write } from "./store";

export interface Kept {
  id: string;
  record: GameRecord;
}

export const HUMAN = "human";
const GAME = "game/";

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

/** Where the person sat against a bot. In a game between two people, neither is "you". */
export function personIn({ tags }: GameRecord): Player | undefined {
  const people = ([1, 2] as const).filter((player) => tags[`player${player}`] === HUMAN);
  return people.length === 1 ? people[0] : undefined;
}

export function botIn(record: GameRecord): string {
  return record.tags[`player${opponentOf(personIn(record) ?? 1)}`] ?? "";
}

export function isAssisted({ tags }: GameRecord): boolean {
  return tags.assisted === "true";
}

export function assisted(record: GameRecord): GameRecord {
  return { ...record, tags: { ...record.tags, assisted: "true" } };
}

export function recordOf(game: Game, person: Player, bot: string): GameRecord {
  return game.toRecord({
    date: new Date().toISOString().slice(0, "YYYY-MM-DD".length),
    [`player${person}`]: HUMAN,
    [`player${opponentOf(person)}`]: bot,
  });
}

export function keptGame(id: string): Kept | undefined {
  return read(GAME + id, (value) => {
    const record = value as GameRecord;
    return { id, record: Game.fromRecord(record).toRecord(record.tags ?? {}) };
  });
}

/** The newest first. A game that cannot be read is counted, and stays in the store as it is. */
export function keptGames(): { games: Kept[]; unreadable: number } {
  const ids = keys().flatMap((key) => (key.startsWith(GAME) ? [key.slice(GAME.length)] : []));
  const games = ids
    .sort()
    .reverse()
    .flatMap((id) => keptGame(id) ?? []);
  return { games, unreadable: ids.length - games.length };
}

export function currentGame(): Kept | undefined {
  return keptGame(read("current", String) ?? "");
}

export function keep({ id, record }: Kept): void {
  write(GAME + id, record);
}

export function forget(id: string): void {
  remove(GAME + id);
}

/** Puts a game on the table. The one that was there stays kept, unless the person never moved. */
export function resume(id: string): void {
  const before = currentGame();
  write("current", id);
  if (before && before.id !== id && isUntouched(before.record)) forget(before.id);
}

export function begin(record: GameRecord): void {
  // The time sorts the games, and the rest keeps two tabs apart.
  const id = `${new Date().toISOString()}-${Math.random().toString(36).slice(2, 6)}`;
  keep({ id, record });
  resume(id);
}

function isUntouched(record: GameRecord): boolean {
  const person = personIn(record) ?? 1;
  const events = Game.fromRecord(record).events(person);
  const moved = events.some((event) => event.type === "played" && event.actor === person);
  return record.ending === "unfinished" && !moved;
}

/** As JSON Lines, the oldest first. */
export function downloadGames(games: readonly Kept[]): void {
  const lines = games.map(({ record }) => `${JSON.stringify(record)}\n`);
  download("cuttle-games.jsonl", lines.reverse().join(""));
}

// The person's games. Each is a record with the tags that `cuttle play` writes.

import { Game, type GameRecord, type Move, type Player } from "cuttle-rules";

import { download } from "../parts/files";
import { idsUnder, newId, read, readVersioned, remove, write, writeVersioned } from "./store";

export interface Kept {
  id: string;
  record: GameRecord;
}

/** How the game on the table stood when the person sat down at it. */
interface Start {
  id: string;
  moves: Move[];
  /** What a review found better than the move that is being tried again. */
  better?: Move;
}

export const HUMAN = "human";
export const REFEREE = "referee/";
const GAME = "game/";

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function isBetweenFriends({ tags }: GameRecord): boolean {
  return tags.friends === "true";
}

/** Where the person sat against a bot. In a game between two people, neither is "you". */
export function personIn(record: GameRecord): Player | undefined {
  const people = ([1, 2] as const).filter((player) => record.tags[`player${player}`] === HUMAN);
  return people.length === 1 && !isBetweenFriends(record) ? people[0] : undefined;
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

/** Whether its result goes into the person's score. */
export function counts(record: GameRecord): boolean {
  return personIn(record) !== undefined && !isAssisted(record);
}

/** The day on the person's own calendar. */
function dayOf(time: Date): string {
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return local.toISOString().slice(0, "YYYY-MM-DD".length);
}

/** The day on which a kept game began. Its id has the time, and an older one's tag is in UTC. */
export function dayOfId(id: string): string | undefined {
  const time = new Date(id.slice(0, id.indexOf("Z") + 1));
  return Number.isNaN(time.getTime()) ? undefined : dayOf(time);
}

export function dated(game: Game, tags: GameRecord["tags"]): GameRecord {
  return game.toRecord({ date: dayOf(new Date()), ...tags });
}

function keptGame(id: string): Kept | undefined {
  return read(GAME + id, (value) => {
    const record = value as GameRecord;
    return { id, record: Game.fromRecord(record).toRecord(record.tags ?? {}) };
  });
}

/** The newest first. A game that cannot be read is counted, and stays in the store as it is. */
export function keptGames(): { games: Kept[]; unreadable: number } {
  const ids = idsUnder(GAME);
  const all = ids.flatMap((id) => keptGame(id) ?? []);
  const current = currentGame();
  const hidden = current && isUntouched(current) ? current.id : undefined;
  return { games: all.filter(({ id }) => id !== hidden), unreadable: ids.length - all.length };
}

export function currentGame(): Kept | undefined {
  return keptGame(read("current", String) ?? "");
}

/** Whether the only game there is has just been dealt. */
export function hasNeverPlayed(current: Kept): boolean {
  return idsUnder(GAME).length === 1 && !isAssisted(current.record) && isUntouched(current);
}

export function keep({ id, record }: Kept): void {
  write(GAME + id, record);
}

export function forget(id: string): void {
  remove(GAME + id);
  remove(REFEREE + id);
}

/** Puts a game on the table. The one that was there stays kept, unless nobody made a move in it. */
export function resume(id: string): void {
  const before = currentGame();
  write("current", id);
  if (before && before.id !== id && isUntouched(before)) forget(before.id);
}

export function begin(record: GameRecord, better?: Move): void {
  const id = newId();
  keep({ id, record });
  resume(id);
  writeVersioned("start", { id, moves: record.moves, better } satisfies Start);
}

export function startOf(id: string): Start {
  const start = readVersioned<Start>("start", (it) => ({ ...it, moves: [...it.moves] }));
  return start?.id === id ? start : { id, moves: [] };
}

/** Whether no person has chosen a move in it since it came to the table. */
function isUntouched({ id, record }: Kept): boolean {
  if (record.ending !== "unfinished") return false;
  const [given, person] = [startOf(id).moves, personIn(record)];
  const parting = record.moves.findIndex((move, index) => move !== given[index]);
  const game = Game.fromRecord(record);
  for (let made = record.moves.length; parting >= 0 && made > parting; made--) {
    game.undo();
    if (!person || (game.toMove() === person && game.legalMoves().join() !== "resolve"))
      return false;
  }
  return true;
}

/** As JSON Lines, the oldest first. */
export function downloadGames(games: readonly Kept[]): void {
  const lines = games.map(({ record }) => `${JSON.stringify(record)}\n`);
  download("cuttle-games.jsonl", lines.reverse().join(""));
}

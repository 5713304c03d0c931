// A game between friends is kept as any other. Its offers are in a stored referee beside it.

import { Referee } from "cuttle-rules";

import { type Kept, REFEREE, keep } from "./games";
import { read, remove, write } from "./store";

export function refereeOf({ id, record }: Kept): Referee {
  const stored = read(REFEREE + id, (value) => Referee.restore(JSON.stringify(value)));
  const game = stored?.toStored().game;
  // A full store may have taken one of the two and not the other. The record has the last word.
  const fits = game?.moves.join() === record.moves.join() && game.ending === record.ending;
  return stored && fits ? stored : new Referee(record);
}

export function keepReferee({ id, record }: Kept, referee: Referee): void {
  const stored = referee.toStored();
  keep({ id, record: { ...stored.game, tags: record.tags } });
  if (stored.offers.length > 0 && stored.game.ending === "unfinished") write(REFEREE + id, stored);
  else remove(REFEREE + id);
}

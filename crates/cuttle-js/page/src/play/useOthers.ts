// The moves that are not the person's to choose: the bot's, those of chance, and a forced `resolve`.

import type { Game, Move, Player } from "cuttle-rules";
import { useLayoutEffect, useState } from "preact/hooks";

import { type Kept, botIn, keep } from "../kept/games";
import { isOnlooker } from "../kept/store";
import { PAUSE } from "../table/pauses";
import { ask } from "../thinking/ask";

/** The bot cannot tell whether the person was asked, so a lone `resolve` is made for them. */
export function asksPerson(game: Game, person: Player): boolean {
  return game.toMove() === person && game.legalMoves().join() !== "resolve";
}

/** Keeps the game as it is after `change`. The page then draws what is kept. */
export function advance({ id, record }: Kept, game: Game, change: (game: Game) => void): void {
  const next = game.clone();
  change(next);
  keep({ id, record: next.toRecord(record.tags) });
}

/** Makes the next such move, if one is due. If the bot fails, this gives why, and a way to retry. */
export function useOthers(
  kept: Kept,
  game: Game,
  person: Player,
): { failure?: string; retry: () => void } {
  const [failure, setFailure] = useState<string>();
  const isIdle = failure !== undefined || isOnlooker();
  // A plain effect is stopped only after the next paint, and by then its move could have been
  // written over a takeback or a concession.
  useLayoutEffect(() => {
    const actor = game.toMove();
    if (isIdle || actor === null || asksPerson(game, person)) return;
    const pause = actor === person ? PAUSE.oneoff : PAUSE.move;
    const due = performance.now() + pause;
    let timer: number | undefined;
    const soon = (change: (game: Game) => void): void => {
      const make = (): void => {
        try {
          advance(kept, game, change);
        } catch (error) {
          setFailure(String(error));
        }
      };
      timer = setTimeout(make, due - performance.now());
    };
    const play = (move: Move | null): void => soon((next) => next.play(move ?? ""));
    let stop: (() => void) | undefined;
    if (actor === "chance") soon((next) => next.settleChance());
    else if (actor === person) play("resolve");
    else
      stop = ask(
        "choose",
        { bot: botIn(kept.record), record: kept.record },
        { done: play, failed: setFailure },
      );
    return () => {
      stop?.();
      clearTimeout(timer);
    };
  }, [kept, game, person, isIdle]);
  return { failure, retry: () => setFailure(undefined) };
}

import { Game, type Player } from "cuttle-rules";

import { go } from "../address";
import { type Choices, lastChoices } from "../kept/choices";
import { assisted, begin, recordOf } from "../kept/games";

/** With no seed, the browser's secure generator shuffles. */
export function deal({ rules, level, seat }: Choices): void {
  const person = seat === "random" ? (Math.random() < 0.5 ? 1 : 2) : seat;
  begin(recordOf(Game.deal(rules), person, `level:${level}`));
}

/** Takes a seat in a game that is under way. The person may have seen its cards. */
export function playOn(game: Game, person: Player, bot = `level:${lastChoices().level}`): void {
  begin(assisted(recordOf(game, person, bot)));
  go("play");
}

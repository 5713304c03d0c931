import { Game, type GameRecord, type Move, type Player, type Rules } from "cuttle-rules";

import { go } from "../address";
import { type Choices, lastChoices } from "../kept/choices";
import {
  HUMAN,
  assisted,
  begin,
  botIn,
  dated,
  isBetweenFriends,
  opponentOf,
  personIn,
} from "../kept/games";
import { namesIn } from "../kept/players";

function against(bot: string, game: Game, seat: Choices["seat"]): GameRecord {
  const person = seat === "random" ? (Math.random() < 0.5 ? 1 : 2) : seat;
  return dated(game, { [`player${person}`]: HUMAN, [`player${opponentOf(person)}`]: bot });
}

/** With no seed, the browser's secure generator shuffles. */
export function deal({ rules, level, seat }: Choices): void {
  begin(against(`level:${level}`, Game.deal(rules), seat));
}

export function dealForFriends(rules: Rules, player1: string, player2: string): void {
  begin(dated(Game.deal(rules), { friends: "true", player1, player2 }));
}

/** Another game like this one. Friends swap their seats. */
export function dealAgain(record: GameRecord): void {
  const names = namesIn(record);
  if (isBetweenFriends(record)) return dealForFriends(record.rules, names[2], names[1]);
  const seat = lastChoices().seat === "random" ? "random" : (personIn(record) ?? 1);
  begin(against(botIn(record), Game.deal(record.rules), seat));
}

/** Takes a seat in a game that is under way. The person may have seen its cards. */
export function playOn(game: Game, person: Player, bot?: string, better?: Move): void {
  begin(assisted(against(bot ?? `level:${lastChoices().level}`, game, person)), better);
  go("play");
}

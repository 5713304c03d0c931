import { CuttleError, type ErrorCode, Game, type GameRecord, Referee } from "cuttle-rules";
import { Bot } from "cuttle-rules/ai";
import { readRecords } from "cuttle-rules/files";

const game = Game.fromPosition("hand1=KS points1=7C,7D rest=stock");
// TypeScript's own `Record` is not hidden.
const saved: Record<string, GameRecord> = { first: game.toRecord() };
const code: ErrorCode | undefined = game.check(1, "pass")?.code;
const { records } = readRecords(JSON.stringify(saved.first));
console.log(new Bot("greedy").choose(game), code, records.length);

export function mistakes(error: CuttleError, referee: Referee): unknown[] {
  return [
    // @ts-expect-error No rule set has this name.
    Game.deal("clasic"),
    // @ts-expect-error There is no third player.
    referee.message(3),
    // @ts-expect-error The field is `stockSize`.
    game.view(1).stocksize,
    // @ts-expect-error This kind of event has no zone.
    game.events(1).map((event) => event.type === "thawed" && event.zone),
    // @ts-expect-error The code is `move.tooLow`.
    error.code === "move.toLow",
  ];
}

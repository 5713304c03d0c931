const { readFileSync } = require("node:fs");

const { CuttleError, Game, Referee } = require("cuttle-rules");
const { Bot } = require("cuttle-rules/ai");
const { fromToml, readRecords } = require("cuttle-rules/files");

test("a game is shuffled, played and refused", () => {
  const referee = Referee.deal("classic");
  referee.request(1, new Bot("level:1").choose(referee.game()));
  expect(referee.game().moves()).toHaveLength(1);
  expect(() => Game.deal("classic").play("pass")).toThrow(CuttleError);
});

test("text beyond ASCII crosses both ways", () => {
  const game = Game.fromPosition("hand1=7♦ rest=stock");
  const record = game.toRecord({ player1: "Žofie 🦑" });
  expect(readRecords(JSON.stringify(record)).records[0].tags.player1).toBe("Žofie 🦑");
  expect(game.check(1, "points \ud83dx").code).toBe("text.unexpected");
});

test("bytes that Node made, outside Jest's sandbox, are read", () => {
  const bytes = readFileSync(`${__dirname}/house.toml`);
  const buffer = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length);
  expect([fromToml(bytes).name, fromToml(buffer).name]).toEqual(["house", "house"]);
});

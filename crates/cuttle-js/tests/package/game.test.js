import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import { CARDS, CuttleError, Game, RULE_SETS, Referee, describeRules } from "cuttle-rules";

import { at, playOut } from "./support.js";

test("a seed deals the same cards as a bigint, a number or its digits", () => {
  const deals = [42n, 42, "42"].map((seed) => Game.deal("classic", seed).position());
  assert.equal(new Set(deals).size, 1);
  assert.notEqual(Game.deal("classic", 2n ** 64n - 1n).position(), deals[0]);
  for (const seed of [-1, 1.5, 2 ** 60, 2n ** 64n, NaN, null, {}]) {
    assert.throws(() => Game.deal("classic", seed), { code: "text.unexpected" });
  }
});

test("a deal without a seed puts each card on top about equally often", () => {
  const counts = new Map(CARDS.map((card) => [card, 0]));
  for (let deal = 0; deal < 2600; deal++) {
    const [, top] = /stock=(..)/.exec(Game.deal("classic").position());
    counts.set(top, counts.get(top) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  // With 51 degrees of freedom, a fair shuffle passes 140 less than once in a billion runs.
  assert.ok(chiSquare < 140, `chi-square is ${chiSquare}`);
});

test("a deck is dealt from its top, and must be whole", () => {
  const { hand } = Game.fromDeck("classic", CARDS.toReversed()).view(1).players[0];
  assert.deepEqual(hand, ["QS", "KC", "KD", "KH", "KS"]);
  assert.throws(() => Game.fromDeck("classic", CARDS.slice(1)), {
    code: "position.missingFromDeck",
    fields: { cards: ["AC"] },
  });
});

test("a refusal is an Error with a code, and leaves the game usable", () => {
  const game = at("hand1=7D points2=7H");
  const before = game.position();
  assert.throws(() => game.play("scuttle 7D 7H"), CuttleError);
  assert.throws(() => game.play("scuttle 7D 7H"), {
    code: "move.tooLow",
    fields: { card: "7D", target: "7H" },
    message: /higher suit/,
  });
  assert.throws(() => game.playAs(2, "draw"), { code: "game.notYourMove" });
  assert.deepEqual(
    [game.check(1, "pass").code, game.check(1, "draw")],
    ["move.stockNotEmpty", null],
  );
  assert.equal(game.position(), before);
  game.playAs(1, "POINTS 7♦");
  assert.deepEqual(game.moves(), ["points 7D"]);
});

test("an argument of any type is refused with a code", () => {
  const game = Game.deal("classic", 1);
  const calls = [
    (value) => game.play(value),
    (value) => game.playAs(value, "draw"),
    (value) => game.view(value),
    (value) => game.events(value),
    (value) => game.eventsAfter(1, value ?? false),
    (value) => game.concede(value),
    (value) => game.takeBack(value),
    (value) => Game.deal(value, 1),
    (value) => Game.fromDeck("classic", value),
    (value) => Game.fromPosition(value),
    (value) => Game.fromRecord(value),
    describeRules,
  ];
  const values = [
    undefined,
    null,
    7,
    7n,
    true,
    {},
    [],
    "",
    "\ud800",
    () => 1,
    Symbol("x"),
    Object.create(null),
  ];
  for (const call of calls) {
    for (const value of values)
      assert.throws(() => call(value), CuttleError, `${call} ${typeof value}`);
  }
  assert.deepEqual(game.moves(), []);
  assert.throws(() => new Game("classic"), /Game\.deal/);
});

test("input past a limit is refused by name", () => {
  const limit = (bytes) => (error) => error.fields.limit === bytes;
  assert.throws(() => at("hand1=7D").play(`draw${" ".repeat(5000)}`), limit(4096));
  assert.throws(() => Game.fromPosition(`rest=stock${" ".repeat(5000)}`), limit(4096));
  const record = { ...at("hand1=7D").toRecord(), tags: { note: "x".repeat(17 << 20) } };
  assert.throws(() => Game.fromRecord(record), limit(16 << 20));
  assert.throws(
    () => Game.fromRecord(JSON.stringify(at("").toRecord()) + " ".repeat(17 << 20) + "junk"),
    limit(16 << 20),
  );
});

test("an error keeps its cause, also through JSON", () => {
  const record = { ...at("hand1=7D points2=7H").toRecord(), moves: ["scuttle 7D 7H"] };
  assert.throws(
    () => Game.fromRecord(record),
    (error) => {
      const again = new CuttleError(JSON.parse(JSON.stringify(error)));
      assert.deepEqual([again.code, again.cause.code], ["record.illegalMove", "move.tooLow"]);
      return again.message === error.message;
    },
  );
});

test("a view, its events and its samples hide the other hand", () => {
  const [game, twin] = ["KS", "QH"].map((card) => at(`hand1=2C hand2=${card}`));
  for (const ask of [
    (it) => it.view(1),
    (it) => it.events(1),
    (it) => it.options(1),
    (it) => it.sample(1, 5),
    (it) => it.resample(1, 5).toRecord(),
  ]) {
    assert.deepEqual(ask(game), ask(twin));
  }
  assert.deepEqual(game.refereeView().players[1].hand, ["KS"]);
  assert.match(JSON.stringify(game.refereeEvents()), /KS/);
  // A server may pass on whatever a client calls itself.
  assert.throws(() => game.view("referee"), CuttleError);
  assert.throws(() => game.events("referee"), CuttleError);
  assert.deepEqual(game.view("spectator").players[0].hand, []);
  assert.deepEqual(game.options(2), []);
});

test("a bookmark tells a client that a takeback has made its events stale", () => {
  const game = at("hand1=2C,5D hand2=KS");
  const start = game.bookmark(2);
  game.play("points 2C");
  assert.equal(game.eventsAfter(2, start)[0].move, "points 2C");
  const bookmark = game.bookmark(2);
  assert.deepEqual([game.isStale(2, bookmark), game.eventsAfter(2, bookmark)], [false, []]);
  assert.equal(game.takeBack(1), 1);
  game.play("points 5D");
  assert.ok(game.isStale(2, bookmark));
  assert.deepEqual(game.eventsAfter(2, bookmark), game.events(2));
  assert.throws(() => game.events(2, 0), /eventsAfter/);
});

test("chance and forced moves are made on request", () => {
  const game = at("rules=topdeck hand1=4C hand2=5D,6D,7D");
  game.play("oneoff 4C");
  assert.deepEqual([game.toMove(), game.prompt(), game.playForced()], [2, "respond", 1]);
  assert.equal(game.toMove(), "chance");
  assert.throws(() => game.settleChance(() => 0.5), RangeError);
  assert.equal(game.clone().settleChance(), 2);
  assert.equal(
    game.settleChance(() => 0),
    2,
  );
  assert.deepEqual(game.view(2).players[1].hand, ["7D"]);
});

test("a concession and an agreement end the game, and can be undone", () => {
  const game = Game.deal("beamer", 3);
  game.concede(1);
  assert.deepEqual(
    [game.status(), game.outcome(), game.ending(), game.toMove()],
    ["won 2", "won 2", "conceded by 1", null],
  );
  assert.deepEqual([game.undo(), game.undo()], [true, false]);
  game.agreeStalemate();
  assert.equal(Game.fromRecord(JSON.stringify(game.toRecord())).ending(), "agreed stalemate");
});

test("a game of each rule set comes back from its record", () => {
  for (const rules of RULE_SETS) {
    const game = playOut(Game.deal(rules, 7), 7);
    const record = game.toRecord({ event: "club night" });
    assert.deepEqual(
      [record.rules, record.start, record.tags.event],
      [rules, game.start(), "club night"],
    );
    assert.deepEqual(Game.fromRecord(record).events(2), game.events(2));
  }
});

test("no record is written with a tag that could not be read back", () => {
  const game = Game.deal("classic", 1);
  assert.throws(() => game.toRecord({ player1: { name: "x" } }), CuttleError);
  assert.throws(() => game.toRecord({ "\ud83d": "x" }), CuttleError);
  // The limit is of bytes, and each of these takes three.
  const note = "€".repeat(6 << 20);
  assert.throws(
    () => game.toRecord({ note }),
    (error) => error.fields.limit === 16 << 20,
  );
  const record = game.toRecord({ round: 3, player1: "Zo🦑".slice(0, 3) });
  assert.deepEqual(record.tags, { player1: "Zo\ufffd", round: "3" });
  assert.equal(Game.fromRecord(JSON.stringify(record)).position(), game.position());
});

test("a rule set of one's own is played, and stored in full", () => {
  const table = { ...describeRules("classic").table, name: "short", goals: [5, 4, 3, 2, 1] };
  const game = at("hand1=5C", table);
  game.play("points 5C");
  assert.deepEqual([game.status(), game.rules()], ["won 1", table]);
  assert.match(describeRules(table).ruleCard[0].rule, /reach 5 /);
  assert.throws(() => describeRules({ name: "wide", deal: [5, 60] }), { code: "rules.deal" });
  assert.throws(() => Game.deal("clasic"), { code: "table.unknownName" });
  assert.throws(() => Game.fromPosition(game.position()), { code: "text.unknownRules" });
});

test("no reply, log or spread of a game or a referee shows a card", () => {
  const game = at("hand2=KS");
  for (const secret of [game, new Referee(game)]) {
    assert.throws(() => JSON.stringify({ secret }), /view.*toRecord/);
    assert.equal(JSON.stringify({ ...secret }), "{}");
    assert.doesNotMatch(inspect(secret, { depth: null, showHidden: true, getters: true }), /KS/);
  }
  Object.freeze(game).play("draw");
  assert.deepEqual(game.moves(), ["draw"]);
});

test("no sample goes on after the game has ended", () => {
  for (const end of ["concede", "timeOut", "agreeStalemate"]) {
    const game = Game.deal("classic", 1);
    game[end](1);
    assert.throws(() => game.sample(2), { code: "move.gameOver", message: /resample/ });
    assert.equal(game.resample(2).ending(), game.ending());
  }
  const won = at("hand1=KS points1=7C,7D");
  won.play("permanent KS");
  assert.equal(Game.fromPosition(won.sample(2)).status(), "won 1");
});

test("at the limit of moves, check agrees with play", () => {
  // Each 3 takes back the one before it, for ever.
  const game = at("hand1=3C hand2=3D scrap=3H");
  const next = () => game.legalMoves().find((move) => /^(oneoff|resolve|take)/.test(move));
  for (let made = 0; made < 100_000; made++) game.play(next());
  assert.equal(game.check(game.toMove(), next()).code, "game.tooManyMoves");
  assert.throws(() => game.play(next()), { code: "game.tooManyMoves" });
});

test("a client with no bookmark gets every event, and a concession names the winner", () => {
  const game = Game.deal("classic", 1);
  assert.equal(game.winner(), null);
  game.concede(1);
  assert.deepEqual([game.eventsAfter(2), game.winner()], [game.events(2), 2]);
});

test("a view or bytes in place of a record are named", () => {
  assert.throws(() => Game.fromRecord(Game.deal("classic").view(1)), /not a view/);
  assert.throws(() => Game.fromRecord(new Uint8Array(2)), /readRecords/);
});

test("a copy that was made field by field cannot change the game", () => {
  const game = Game.deal("classic", 1);
  const copy = Object.assign(Object.create(Game.prototype), game);
  assert.throws(() => copy.play("draw"), /use clone/);
  assert.deepEqual(game.moves(), []);
});

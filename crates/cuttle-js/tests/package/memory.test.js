// Nothing is timed. The tests count what is slow, which is making a value again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Guesser, Referee } from "cuttle-rules";
import { Bot, Review, Search } from "cuttle-rules/ai";
import { readRecords } from "cuttle-rules/files";

import * as aiModule from "../../dist/esm/generated/ai.js";
import * as gameModule from "../../dist/esm/generated/game.js";
import { at, playOut } from "./support.js";

/** How many games `work` makes in WebAssembly. The glue wraps each. */
function gamesMadeBy(work) {
  const wrap = gameModule.Game.__wrap;
  let made = 0;
  gameModule.Game.__wrap = (pointer) => (made++, wrap(pointer));
  work();
  gameModule.Game.__wrap = wrap;
  return made;
}

/** Calls `work` with less and less of the stack used, until it no longer overflows. */
function overflow(work) {
  let overflows = 0;
  const dive = () => {
    try {
      dive();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      overflows++;
      work();
    }
  };
  dive();
  assert.ok(overflows > 1);
}

function assertBounded(module, count, makeOne) {
  const bytesAfter = (left) => {
    while (left-- > 0) makeOne();
    return module.memoryBytes();
  };
  const settled = bytesAfter(count);
  assert.equal(bytesAfter(4 * count), settled);
}

test("a loop over throwaway values takes bounded memory, and old ones still work", () => {
  const game = playOut(Game.deal("beamer", 1), 1, 12);
  game.undo();
  const guess = new Guesser(game.view(1), game.events(1)).withOdds(2, () => 2).guess(3);
  guess.play(guess.legalMoves()[0]);
  const referee = Referee.deal("classic");
  referee.request(1, "offer stalemate");
  game.timeOut(2);
  const ask = () => [game.events(1), game.toRecord(), guess.view(2), referee.message(2)];
  const before = ask();

  const pattern = playOut(Game.deal("classic", 2), 2);
  assertBounded(gameModule, 3000, () => pattern.clone());
  assert.deepEqual(ask(), before);
  assert.deepEqual([game.undo(), game.ending()], [true, null]);
});

test("so does a loop over reviews that are left, and an old one goes on", () => {
  const [game, search] = [playOut(Game.deal("classic", 4), 4, 30), new Search(10)];
  const old = new Review(game, search);
  const [first] = old;
  assertBounded(aiModule, 200, () => new Review(game, search));
  assert.deepEqual([first, ...old], new Review(game, search).analysis().course);
  assert.equal(old.analysis().course.length, game.moves().length);
});

test("an overflow of the stack inside a call loses no game", () => {
  const [victim, bystander] = [at("hand1=2C"), playOut(Game.deal("topdeck", 5), 5, 9)];
  const [events, referee] = [bystander.events(2), Referee.deal("classic")];
  const record = JSON.stringify(bystander.toRecord());
  for (let round = 0; round < 3; round++) {
    overflow(() => victim.play("draw"));
    overflow(() => victim.view(1));
    overflow(() => Game.fromRecord(record));
    overflow(() => referee.message(1));
    overflow(() => readRecords(record));
    overflow(() => new Bot("greedy").choose(record, 1));
  }
  for (let seed = 0; seed < 3000; seed++) Game.deal("classic", seed).play("draw");
  assert.deepEqual(bystander.events(2), events);
  assert.equal(victim.position(), Game.fromRecord(victim.toRecord()).position());
  assert.equal(victim.view(1).stockSize, 51 - victim.moves().length);
  assert.equal(readRecords(record).records.length, 1);
});

test("a generator that throws in the middle of a request changes nothing", () => {
  const referee = new Referee(at("rules=topdeck hand1=4C hand2=5D,6D,7D"));
  referee.request(1, "oneoff 4C");
  const before = referee.message(2);
  assert.throws(() => referee.request(2, "resolve", () => -1), RangeError);
  assert.deepEqual(referee.message(2), before);
});

test("of 100,000 open games, none is replayed for its status, and none twice", () => {
  const pattern = playOut(Game.deal("classic", 2), 2, 3);
  const games = Array.from({ length: 100_000 }, () => pattern.clone());
  const sizes = new Set();
  const round = (ask) =>
    gamesMadeBy(() => games.forEach((game) => (ask(game), sizes.add(gameModule.memoryBytes()))));
  assert.equal(
    round((game) => game.status()),
    0,
  );
  assert.ok(round((game) => game.legalMoves()) > 0, "the count sees a replay");
  assert.equal(
    round((game) => game.play("draw")),
    0,
  );
  assert.ok(sizes.size < 50, "the memory grows in a few large steps");
});

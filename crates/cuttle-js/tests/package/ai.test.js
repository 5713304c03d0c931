import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "cuttle-rules";
import { Bot, Review, Search, Solver } from "cuttle-rules/ai";

import { at, playOut } from "./support.js";

test("every bot takes a win, from a game or from its record", () => {
  const game = at("hand1=2C,KS points1=7C,7D");
  for (const name of ["greedy", "thumb", "level:1", "level:3", "level:5", "search:100", "peeker"]) {
    assert.equal(new Bot(name).choose(game), "permanent KS");
    assert.equal(new Bot(name).choose(game.toRecord(), 1), "permanent KS");
  }
  game.concede(1);
  assert.equal(new Bot("greedy").choose(game), null);
});

test("a bot has a name, and says if it cheats", () => {
  assert.deepEqual({ ...new Bot(" Level:2 ") }, { name: "level:2", cheats: false });
  assert.ok(new Bot("peeker:2").cheats);
  for (const name of ["level:6", "clever", undefined])
    assert.throws(() => new Bot(name), { code: "text.unexpected" });
});

test("a fair bot's choice and ratings depend on no hidden card", () => {
  const [game, twin] = ["KS,2D", "QH,3C"].map((hand) =>
    at(`hand1=AC,4D,9S,JH hand2=${hand} points2=8C`),
  );
  assert.equal(new Bot("search:300").choose(game, 9), new Bot("search:300").choose(twin, 9));
  const ratings = new Search(300).rate(game, 9);
  assert.deepEqual(ratings, new Search(300).rate(twin, 9));
  assert.deepEqual(ratings.map(({ move }) => move).sort(), game.legalMoves().sort());
  assert.throws(() => new Search(0).rate(game), { code: "text.unexpected" });
});

test("the solver proves an endgame, or says that it cannot", () => {
  const game = Game.fromPosition("hand1=3C points1=TC,4C passes=2 rest=scrap");
  const { outcome, line } = new Solver().solve(game);
  assert.deepEqual([outcome, line[0]], ["won 1", "oneoff 3C"]);
  assert.equal(new Solver(10).solve(Game.deal("classic", 1)), null);
});

test("a review finds a blunder", () => {
  const game = at("hand1=7S hand2=TS points1=7C,7D points2=TC,9C");
  game.play("draw");
  const { costliest, players } = new Review(game, new Search(200)).analysis();
  assert.deepEqual(
    [costliest[0].verdict, costliest[0].best],
    ["blunder", { move: "points 7S", score: 1, proven: true }],
  );
  assert.deepEqual([players[0].cost, players[1].accuracy], [costliest[0].cost, null]);
});

test("a review in slices is the review of the whole", () => {
  const game = playOut(Game.deal("classic", 4), 4, 8);
  const review = new Review(game, new Search(100));
  const [first, second] = review;
  const whole = new Review(game, new Search(100)).analysis();
  assert.deepEqual([first, second, ...review], whole.course);
  assert.deepEqual(review.analysis(), whole);
  assert.equal(whole.course.length, 8);
});

test("a review tells how the game ended, and its luck agrees", () => {
  const [one, two] = [1, 2].map((loser) => {
    const game = playOut(Game.deal("classic", 4), 4, 2);
    game.timeOut(loser);
    return new Review(game, new Search(20)).analysis();
  });
  assert.deepEqual([one.ending, two.ending], ["timeout by 1", "timeout by 2"]);
  assert.ok(one.players[0].luck < two.players[0].luck);
});

test("a review refuses a count in place of a search", () => {
  assert.throws(() => new Review(Game.deal("classic"), 5), /give a Search/);
});

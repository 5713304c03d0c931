import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Narrator } from "cuttle-rules";
import { Bot, Prover, Puzzles, Review, Search, Solver, tell, tellRating } from "cuttle-rules/ai";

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
    ["blunder", { move: "points 7S", score: 1, proven: true, winIn: 1 }],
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

const WIN_IN_2 = "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H";

test("the prover finds a forced win, and plays it out against its defence", () => {
  const [view, prover] = [at(WIN_IN_2).view(1), new Prover()];
  const proof = prover.prove(view, 3);
  assert.deepEqual([proof.result, proof.turns], ["win", 2]);
  assert.ok(proof.moves.includes("points 7H"));
  assert.deepEqual(prover.winningMoves(view, 2), proof.moves);
  assert.deepEqual(prover.prove(view, 1), { result: "none" });
  assert.deepEqual(new Prover(0).prove(view, 3), { result: "unknown" });
  assert.equal(new Prover(0).winningMoves(view, 3), null);

  for (const move of view.legalMoves) {
    const { wins, turnsLeft, steps, view: after } = prover.defend(view, 2, move);
    assert.deepEqual([wins, turnsLeft], [proof.moves.includes(move), 1], move);
    assert.deepEqual([steps[0].move, steps.at(-1).view], [move, after]);
  }
  const line = prover.line(view, 3);
  assert.equal(line.at(-1).view.ending, "won 1");
  const story = new Narrator(1).story(line.flatMap(({ events }) => events));
  assert.deepEqual(
    story.map(({ move }) => move),
    line.map(({ move }) => move),
  );
});

test("the prover refuses what it cannot answer", () => {
  const [game, prover] = [at(WIN_IN_2), new Prover()];
  assert.throws(() => prover.prove(game.view(1), 6), /count of turns \(0 to 5\)/);
  assert.throws(() => prover.prove(game.view(2), 2), /player who is to move/);
  assert.throws(() => prover.prove(game.toRecord(), 2), { code: "text.unexpected" });
  assert.throws(() => prover.defend(game.view(1), 2, "pass"), { code: "move.stockNotEmpty" });
  assert.throws(() => new Puzzles("classic", [3, 2]), { code: "text.unexpected" });
  assert.throws(() => new Puzzles("classic", 2), /range/);
});

test("puzzles are found in slices, and each is what it says", () => {
  const puzzles = new Puzzles("beamer", [2, 2], 1);
  const found = [];
  while (!found.at(-1)) {
    const [next] = puzzles;
    found.push(next);
  }
  const { position, player, turns, moves, line } = found.at(-1);
  const game = Game.fromPosition(position);
  assert.deepEqual(new Prover().prove(game.view(player), 2), { result: "win", turns, moves });
  for (const move of line) game.play(move);
  assert.deepEqual([game.rules(), game.winner()], ["beamer", player]);
  const again = new Puzzles("beamer", [2, 2], 1)[Symbol.iterator]();
  for (const item of found) assert.deepEqual(again.next().value, item);
});

test("a hint names a forced win, and a review marks it missed and says why", () => {
  const [game, search] = [at(WIN_IN_2), new Search(300)];
  const { moves, reason } = search.hint(game);
  assert.deepEqual([moves[0].winIn, reason.chosen.rating], [2, moves[0]]);
  assert.equal(tellRating(moves[0]), "win in 2");
  assert.equal(reason.chosen.line[0].move, moves[0].move);

  game.play("draw");
  const [{ rated }] = new Review(game, search);
  assert.deepEqual([rated.missedWin, rated.reason.chosen.rating.move], [2, "draw"]);
  assert.deepEqual(tell(rated.reason, new Narrator(1, { 2: "the opponent" })), rated.reason);
  const named = tell(rated.reason, new Narrator("spectator", { 1: "Ann", 2: "Bo" }));
  assert.match(named.alternative.line[0].text, /^Ann /);
  assert.doesNotMatch(named.text, /\byou\b/i);
  assert.throws(() => tell({}, new Narrator()), { code: "text.unexpected" });
  game.concede(1);
  assert.equal(search.hint(game), null);
});

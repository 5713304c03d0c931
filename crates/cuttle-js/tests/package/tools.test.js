// What works from a view and events alone: the narrator, the guesser and the network.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CuttleError,
  Game,
  Guesser,
  Narrator,
  RULE_SETS,
  describeRules,
  ruleOf,
} from "cuttle-rules";
import { Network } from "cuttle-rules/ai";

import { at } from "./support.js";

test("a narrator tells each move to its reader, by the players' names", () => {
  const game = at("hand1=5C hand2=7H");
  game.play("points 5C");
  game.play("scuttle 7H 5C");
  const narrator = new Narrator(1, { 2: "the bot" });
  assert.deepEqual(
    narrator.story(game.events(1)).map(({ opening }) => opening),
    ["You play 5C for points.", "The bot scuttles 5C with 7H."],
  );
  assert.equal(narrator.title("scuttle 7H 5C"), "Scuttle 5C with 7H");
  assert.match(narrator.question(game.view(1)).help, /must draw/);
  assert.equal(narrator.question(game.view(2)), null);
  game.concede(1);
  assert.equal(narrator.event(game.events(1).at(-1)), "You concede, and the bot wins.");
});

test("each shipped rule set says what it is, and its card is found by rank", () => {
  for (const rules of RULE_SETS) assert.ok(describeRules(rules).description.length > 10);
  assert.match(describeRules("cuttle-cards").title, /1\.0\.2/);
  assert.equal(ruleOf("classic", "5"), "Draw 2 cards.");
  assert.notEqual(ruleOf("classic", "glasses"), ruleOf("classic", "8"));
});

test("a guess has what the opponent remembers, and nothing that the viewer has not seen", () => {
  const [guess, twin] = ["KS", "QH"].map((card) => {
    const game = at(`hand1=3C hand2=${card} scrap=9D stock=4S`);
    for (const move of ["oneoff 3C", "resolve", "take 9D"]) game.play(move);
    return new Guesser(game.view(1), game.events(1)).guess(5);
  });
  assert.equal(guess.position(), twin.position());
  assert.deepEqual(guess.view(2).players[0].hand, ["9D"]);
  const copy = guess.clone();
  guess.play("draw");
  assert.deepEqual([guess.toMove(), copy.toMove(), guess.outcome()], [1, 2, null]);
  assert.throws(() => guess.play("pass"), { code: "move.stockNotEmpty" });
});

test("odds steer a guess, and the network gives odds and ratings", () => {
  const view = at("hand1=2C,KS hand2=5D points1=7C,7D").view(1);
  const guesser = new Guesser(view);
  const sure = guesser.withOdds(2, (card) => (card === "JH" ? 1 : 0));
  assert.deepEqual(sure.guess().view(2).players[1].hand, ["JH"]);
  assert.throws(() => guesser.withOdds(2, () => NaN), { code: "odds.outOfRange" });

  const odds = new Network().odds(view);
  assert.deepEqual(Object.keys(odds).sort(), [..."23456789AJKQT"]);
  assert.ok(new Set(Object.values(odds)).size > 1);
  const ratings = new Network().rate(view);
  assert.deepEqual(ratings[0], { move: "permanent KS", advantage: 0 });
  assert.equal(ratings.length, view.legalMoves.length);
});

test("what is no view or no list of events is refused", () => {
  const view = at("hand1=2C").view(1);
  for (const bad of [null, 7, {}, [{ type: "moved" }], { ...view, stockSize: 3 }]) {
    assert.throws(() => new Guesser(bad), CuttleError);
    assert.throws(() => new Network().rate(view, bad), CuttleError);
    assert.throws(() => new Narrator().story(bad), CuttleError);
  }
});

test("no guess goes on from a game that was given up", () => {
  const game = Game.deal("classic", 1);
  game.concede(1);
  assert.throws(() => new Guesser(game.view(1), game.events(1)), { code: "move.gameOver" });
  assert.throws(() => game.refereeEvents(3), /count of events/);
});

test("a narrator says what a card does where it lies", () => {
  const view = Game.fromPosition("points2=5H rest=stock").view(1);
  assert.equal(new Narrator(1, { 2: "Bo" }).role(view, "5H"), "5H scores 5 points for Bo.");
});

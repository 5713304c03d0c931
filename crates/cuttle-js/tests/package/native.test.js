// WebAssembly must answer just as the native engine does. CUTTLE_COMMAND names a built `cuttle`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Game, RULE_SETS } from "cuttle-rules";
import { Bot, Review, Search } from "cuttle-rules/ai";

import { generator, playOut } from "./support.js";

const command = process.env.CUTTLE_COMMAND;
const skip = !command;
if (skip)
  console.log("Skipped: WebAssembly against the native engine, since CUTTLE_COMMAND is not set");
const DEALS = Number(process.env.CUTTLE_DEALS ?? 1);
const BOTS = ["random", "greedy", "thumb", "peeker:2", "level:2", "level:4", "search:300"];

const native = (args, input) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });

test("the protocol gives the same answers, and each bot the same moves", { skip }, (context) => {
  const session = [];
  const expect = (line, answer) => session.push([line, answer]);
  for (const rules of RULE_SETS.slice(0, 4)) {
    for (let seed = 0; seed < DEALS; seed++) {
      const [game, below] = [Game.deal(rules, seed), generator(seed)];
      expect(`deal ${rules} ${seed}`, "");
      for (let made = 0; made < 60 && game.toMove() !== null; made++) {
        const player = 1 + (made % 2);
        expect("show", game.position());
        expect("status", game.status());
        expect("moves", game.legalMoves().join());
        expect(`view ${player}`, JSON.stringify(game.view(player)));
        expect(`options ${player}`, JSON.stringify(game.options(player)));
        expect(`bookmark ${player}`, game.bookmark(player));
        expect(`sample ${player} ${made}`, game.sample(player, made));
        expect(
          `resample ${player} ${made}`,
          JSON.stringify(game.resample(player, made).toRecord()),
        );
        for (const name of game.toMove() === "chance"
          ? []
          : made % 20 === 2
            ? [...BOTS, "level:5"]
            : BOTS) {
          expect(`go ${name} ${made}`, new Bot(name).choose(game, made));
        }
        const moves = game.legalMoves();
        game.play(moves[below(moves.length)]);
        expect(`play ${game.moves().at(-1)}`, "");
      }
      expect("events 2", JSON.stringify(game.events(2)));
    }
  }
  const replies = native(["engine"], session.map(([line]) => `${line}\n`).join("")).split("\n");
  const differences = session.flatMap(([line, answer], index) =>
    replies[index] === `ok ${answer}`.trim()
      ? []
      : `${line}: ${answer}, but natively ${replies[index]}`,
  );
  context.diagnostic(
    `${session.filter(([line]) => line.startsWith("go")).length} choices compared`,
  );
  assert.deepEqual(differences, []);
});

test("a review has the same figures as `cuttle analyse`", { skip }, () => {
  const game = playOut(Game.deal("cuttle-cards", 5), 5, 16);
  const args = ["analyse", "-", "--json", "--iterations", "500", "--seed", "3"];
  const theirs = JSON.parse(native(args, JSON.stringify(game.toRecord())));
  const { moves, course, players } = new Review(game, new Search(500), 3).analysis();
  assert.deepEqual([moves, players], [theirs.moves, theirs.players]);
  assert.deepEqual(
    course.map(({ chance }) => chance),
    theirs.course.map(({ chance }) => chance),
  );
});

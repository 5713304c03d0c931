import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Narrator, RULE_SETS, Referee } from "cuttle-rules";

import { at, generator } from "./support.js";

test("clients that have only their messages play each rule set, across restarts", () => {
  for (const rules of RULE_SETS) {
    const below = generator(3);
    const clients = [1, 2].map((player) => ({ player, events: [], bookmark: undefined }));
    let referee = new Referee(Game.deal(rules, 3));
    while (referee.game().ending() === null) {
      for (const client of clients) {
        const { events, bookmark, options, requests } = referee.message(
          client.player,
          client.bookmark,
        );
        for (const event of events) client.events.splice(event.number, Infinity, event);
        client.bookmark = bookmark;
        assert.deepEqual(client.events, referee.game().events(client.player));
        const takebacks = requests.filter((request) => request.endsWith("takeback"));
        const choices = [...options.map(({ move }) => move), ...takebacks];
        if (choices.length > 0)
          referee.request(client.player, choices[below(choices.length)], below);
      }
      referee = Referee.restore(JSON.stringify(referee.toStored()));
    }
  }
});

test("an offer is stored, told, refused where it makes no sense, and accepted", () => {
  const first = Referee.deal("classic");
  assert.equal(first.check(2, "accept stalemate").code, "referee.noOffer");
  assert.throws(() => first.request(1, "resign now"), { code: "text.unexpected" });
  first.request(1, "offer stalemate");
  const referee = Referee.restore(first.toStored());
  assert.deepEqual(referee.message(2).offer, referee.openOffer());
  assert.equal(new Narrator(2).offer(referee.openOffer()), "Player 1 offers a stalemate.");
  referee.request(2, "accept stalemate");
  assert.deepEqual([referee.game().ending(), first.game().ending()], ["agreed stalemate", null]);
});

test("a timeout is an ending of its own", () => {
  const referee = Referee.deal("classic");
  referee.timeOut(1);
  const { view, events } = referee.message("spectator");
  const { ending } = referee.game().toRecord();
  assert.deepEqual([view.ending, events.at(-1).ending, ending], Array(3).fill("timeout by 1"));
  assert.equal(referee.game().winner(), 2);
  assert.throws(() => referee.timeOut(2), { code: "move.gameOver" });
});

test("twin games give the same messages, whatever was offered", () => {
  const [one, other] = ["2H", "KH"].map((card) => {
    const referee = new Referee(at(`hand1=AC hand2=${card} points2=9D`));
    return [
      [1, "oneoff AC"],
      [2, "resolve"],
      [2, "offer takeback"],
      [1, "accept takeback"],
    ].map(([player, request]) => {
      referee.request(player, request);
      return referee.message(1);
    });
  });
  assert.deepEqual(one, other);
});

test("a referee lists its offers, and takes null for no bookmark", () => {
  const referee = Referee.deal("classic");
  referee.request(1, "offer stalemate");
  referee.request(2, "decline stalemate");
  assert.deepEqual(referee.offers(), [{ by: 1, kind: "stalemate", state: "declined" }]);
  assert.deepEqual(referee.message(1, null), referee.message(1));
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Guesser, Narrator, Referee } from "cuttle-rules";
import { Bot, Review, Search } from "cuttle-rules/ai";
import { createPinia, defineStore } from "pinia";
import { computed, reactive, readonly, ref, toRefs, watch } from "vue";

const deal = () => Game.deal("classic", 7);

const HOLDERS = {
  ref: (value) => ref(value),
  reactive: (value) => toRefs(reactive({ value })).value,
  pinia: (value) => toRefs(defineStore("table", { state: () => ({ value }) })(createPinia())).value,
};

for (const [name, hold] of Object.entries(HOLDERS)) {
  test(`each change updates what is computed from it (${name})`, () => {
    const game = hold(deal());
    const seen = computed(() => [game.value.status(), game.value.view(1).stockSize].join());
    assert.equal(seen.value, "move 1,41");
    for (const [change, expected] of [
      [(it) => it.play("draw"), "move 2,40"],
      [(it) => it.playAs(2, "draw"), "move 1,39"],
      [(it) => it.takeBack(2), "move 2,40"],
      [(it) => it.timeOut(2), "won 1,40"],
      [(it) => it.undo(), "move 2,40"],
    ]) {
      change(game.value);
      assert.equal(seen.value, expected);
    }

    const referee = hold(new Referee(game.value));
    const offer = computed(() => referee.value.message(2).offer?.kind);
    assert.equal(offer.value, undefined);
    referee.value.request(1, "offer stalemate");
    assert.equal(offer.value, "stalemate");
  });
}

test("a deep watcher hears of a move", () => {
  const state = reactive({ game: deal() });
  let changes = 0;
  watch(state, () => changes++, { flush: "sync" });
  state.game.play("draw");
  assert.equal(changes, 1);
});

test("the package's other objects work through a proxy", () => {
  const [game, bot, search] = [
    ref(deal()).value,
    ref(new Bot("greedy")).value,
    ref(new Search(20)).value,
  ];
  assert.equal(bot.choose(game, 1), new Bot("greedy").choose(deal(), 1));
  game.play("draw");
  assert.equal(ref(new Review(game, search)).value.analysis().course.length, 1);
  const guess = ref(ref(new Guesser(game.view(2))).value.guess(1)).value;
  const status = computed(() => guess.status());
  assert.equal(status.value, "move 2");
  guess.play("draw");
  assert.equal(status.value, "move 1");
  assert.match(ref(new Narrator(1)).value.story(game.events(1))[0].text, /^You draw/);
});

test("a move through readonly is refused, and a patch replaces a bot", () => {
  const game = deal();
  assert.throws(() => readonly(game).play("draw"), /readonly/);
  assert.deepEqual(readonly(game).moves(), []);

  const first = new Bot("greedy");
  const store = defineStore("bots", { state: () => ({ bot: first }) })(createPinia());
  store.$patch({ bot: new Bot("random") });
  assert.deepEqual([first.name, store.bot.name], ["greedy", "random"]);
});

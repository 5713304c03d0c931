// The figures of the docs, in processor time. Run `npm run build` first.

/**
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<[T, number]>} Its result, and the milliseconds that it took.
 */
async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

const [{ Game }, rules] = await timed(() => import("cuttle-rules"));
const [{ Bot }, ai] = await timed(() => import("cuttle-rules/ai"));
console.log(`import: ${rules.toFixed()} ms, and ${ai.toFixed()} ms for the bots`);

for (const name of ["level:3", "level:5"]) {
  const [bot, times] = [new Bot(name), /** @type {number[]} */ ([])];
  for (let seed = 0; seed < 10; seed++) {
    for (const game = Game.deal("classic", seed); game.toMove() !== null; game.playForced()) {
      const [move, time] = await timed(() => bot.choose(game, seed));
      times.push(time);
      game.play(move ?? "");
    }
  }
  times.sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times.at(-1)].map((time) => time?.toFixed(1));
  console.log(`${name}: ${times.length} choices, median ${median} ms, longest ${most} ms`);
}

const [made, time] = await timed(() => {
  let made = 0;
  for (let seed = 0; seed < 20_000; seed++) {
    const game = Game.deal("classic", seed);
    for (let moves; (moves = game.legalMoves()).length > 0; made++) {
      game.play(moves[Math.floor(Math.random() * moves.length)] ?? "");
    }
  }
  return made;
});
console.log(`random games: ${((1000 * time) / made).toFixed(1)} µs a move`);

for (const count of [1000, 100_000]) {
  const games = Array.from({ length: count }, (_, seed) => {
    const game = Game.deal("classic", seed);
    for (let made = 0; made < 20; made++) game.play("draw");
    return game;
  });
  const figures = [];
  for (const ask of /** @type {const} */ (["status", "legalMoves", "legalMoves"])) {
    const [, time] = await timed(() => games.forEach((game) => game[ask]()));
    figures.push(`${ask} ${((1000 * time) / count).toFixed(2)} µs`);
  }
  const megabytes = (process.memoryUsage().rss / 1e6).toFixed();
  console.log(`${count} open games of 20 moves: ${figures.join(", ")}, in ${megabytes} MB`);
}

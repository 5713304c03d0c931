"""Threads that share a value wait for each other."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import cuttle_rules as cr
from support import played


def together(*calls, times):
    """Makes each call so many `times` on a thread of its own, and returns all the results."""
    barrier = Barrier(len(calls))

    def repeat(call):
        barrier.wait()
        # Sleeping hands the GIL on, so the threads interleave on any machine.
        return [(call(), time.sleep(0))[0] for _ in range(times)]

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(repeat, calls))


def test_one_thread_plays_while_others_resample_and_compare():
    game, other = played(moves=20), played(moves=20)

    def play():
        game.play(game.legal_moves()[0])
        game.undo()

    _, guesses, *_ = together(
        play,
        lambda: game.resample(1),
        lambda: game == other,
        lambda: other == game,
        lambda: game.__eq__(game),
        times=300,
    )
    assert game == other and all(guess.moves[:20] == other.moves for guess in guesses)


@pytest.mark.parametrize("threads", [1, 2])
def test_threads_step_and_read_one_batch(threads):
    batch, alone = cr.Batch(size=512, seed=0, threads=threads), cr.Batch(size=512, seed=0)
    still = [False] * 512

    def step(batch=batch):
        batch.step(batch.choose("random", 0))

    _, sizes, *_ = together(
        step,
        lambda: batch.size,
        lambda: batch.step_where(still, batch.players),
        lambda: (batch.view(0), batch.choose("random"), batch.masks),
        times=30,
    )
    for _ in range(30):
        step(alone)
    assert set(sizes) == {512} and (batch.observations == alone.observations).all()


def test_threads_share_out_the_records_of_a_file():
    class Slow(io.BytesIO):
        def read(self, size):
            time.sleep(0.001)
            return super().read(size)

    # Each record is longer than a buffer, so each needs a read.
    lines = [cr.Game(seed=seed).to_record({"x": "x" * 10**5}).to_json() for seed in range(20)]
    records = cr.read_records(Slow("\n".join(lines).encode()))
    first, second = together(*[lambda: next(records).to_json()] * 2, times=10)
    assert sorted(first + second) == sorted(lines)


def test_of_two_threads_only_one_makes_a_move():
    referee = cr.Referee(cr.Game(seed=0))

    def draw():
        try:
            referee.request(1, "draw")
        except cr.IllegalMove:
            return 0
        return 1

    first, second, _ = together(draw, draw, lambda: referee.message(2), times=20)
    assert sum(first + second) == len(referee.game().moves) == 1

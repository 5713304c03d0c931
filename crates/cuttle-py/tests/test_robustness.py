"""Nothing ends or holds up the interpreter: not Ctrl-C in a long call, a fork, or a wrong argument."""

import contextlib
import inspect
import itertools
import math
import os
import random
import subprocess
import sys

import numpy as np
import pytest

import cuttle_rules as cr
from support import played

# The timer's thread runs only if the call lets go of the GIL. Some of the calls end by themselves in
# seconds, so the processor's time tells whether they were cut short. Load does not add to that.
# A search stops early if it is sure of its move, hence the loop.
INTERRUPTED = """
import signal, threading, time
import cuttle_rules as cr
from cuttle_rules.gymnasium import CuttleVectorEnv

signal.signal(signal.SIGINT, signal.default_int_handler)
game = cr.Game(seed=0)
game.play("draw")
batch = cr.Batch(size=4096)
start = time.process_time()
try:
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    for seed in range(10**9):
        {}
except KeyboardInterrupt:
    print("stopped" if time.process_time() - start < 2 else "ran on")
"""


def run(code):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, check=False
    )
    return done.returncode, done.stdout.strip(), done.stderr


@pytest.mark.parametrize(
    "call",
    [
        "cr.Arena(pairs=10**12, threads=1).run('random', 'random')",
        "cr.Arena(pairs=10**12, threads=1).run(lambda view, _: view.legal_moves()[-1], 'random')",
        "cr.play_deals('classic', 10**14)",
        "batch.choose('peeker:8')",
        "cr.Bot('search:10000000').choose(cr.Game(seed=seed))",
        "CuttleVectorEnv(64, opponent='search:10000000', player=2).reset()",
        "cr.Search(10**7).rate(game)",
        "cr.Analysis.run(game, cr.Search(10**7), threads=1)",
        "cr.Search(10**7).hint(game)",
        "list(cr.Puzzles())",
        "cr.Solver(10**7).solve(game)",
    ],
)
def test_ctrl_c_ends_a_long_call(call):
    assert run(INTERRUPTED.format(call)) == (0, "stopped", "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system does not fork")
def test_a_forked_process_has_threads_and_deals_of_its_own():
    code = """
import multiprocessing, warnings
import cuttle_rules as cr

warnings.simplefilter("ignore", DeprecationWarning)
batch = cr.Batch(size=64, threads=2)

def work():
    batch.step(batch.choose("level:1"))
    return cr.Arena(pairs=2).run("random", "random"), cr.Game().position()

before = work()
with multiprocessing.get_context("fork").Pool(1) as pool:
    child, parent = pool.apply(work), work()
print(before[0] == child[0], child[1] != parent[1])
"""
    assert run(code) == (0, "True True", "")


def test_no_argument_makes_the_engine_panic(house):
    game = played(moves=4)
    view, record = game.view(1), game.to_record()
    odd = [
        None,
        True,
        -1,
        0,
        1,
        2,
        2**64,
        2**200,
        math.nan,
        "",
        "\ud800",
        "\0",
        "[" * 5000,
        b"\xff",
    ]
    odd += [
        "draw",
        "7H",
        "random",
        "classic",
        [],
        [0] * 2,
        [None] * 2,
        {"a": 1},
        np.zeros(2),
        object,
    ]
    odd += [house, view, record, cr.Game(seed=1), view.to_json().replace("21", "999")]
    owners = [cr, game, view, record, house, cr.Bot("thumb"), cr.Batch(size=2), cr.ActionSpace()]
    owners += [cr.Encoder.V1, cr.Card, cr.Move, cr.NumberedEvent, cr.LabelledMove]
    owners += [cr.Search(1), cr.Solver(1), cr.Arena(pairs=1, threads=1)]
    owners += [cr.Referee(game), cr.Narrator(1), cr.Guesser(view), cr.Guesser(view).guess(0)]
    owners += [cr.Network.shipped()]
    rng, calls = random.Random(0), 0
    for owner in owners:
        for name, function in inspect.getmembers(owner, callable):
            if name.startswith("_") or name.endswith(("Error", "IllegalMove")):
                continue
            pairs = rng.sample(list(itertools.product(odd, repeat=2)), 150)
            longer = [rng.choices(odd, k=count) for count in [3, 4] * 50]
            for arguments in [(), *zip(odd), *pairs, *longer]:
                # A panic is a BaseException, and so is not among these.
                with contextlib.suppress(TypeError, ValueError, OverflowError, IndexError):
                    function(*arguments)
                    calls += 1
    assert calls > 200

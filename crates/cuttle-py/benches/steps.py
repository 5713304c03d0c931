"""Times the steps of `Batch` and of `raw_env` beside Leduc poker's in OpenSpiel and PettingZoo.

A step is one player's action, and then the observation and the mask of whoever is next. Deals and
moves of chance are in the time, and are not counted as steps. Each environment first plays random
legal actions, and is timed replaying them, so that none pays for a policy. The rounds take turns,
and each environment's best counts. The time is that of the processor, on one thread.

It needs `pip install open_spiel pettingzoo pygame-ce rlcard`.
"""

import argparse
import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from pettingzoo.classic.rlcard_envs import leduc_holdem

import cuttle_rules as cr
from cuttle_rules.pettingzoo import raw_env

Replay = Callable[[], int]
"""Plays the recorded actions, and returns how many steps they were."""


def batch(steps: int, size: int) -> Replay:
    games, script = cr.Batch("classic", size, seed=0), []
    for seed in range(steps):
        script.append(games.choose("random", seed))
        games.step(script[-1])

    def replay() -> int:
        games.reset(0)
        for actions in script:
            games.step(actions)
        return steps * size

    return replay


def leduc_poker(steps: int) -> Replay:
    game, rng = pyspiel.load_game("leduc_poker"), random.Random(0)
    scripts: list[list[tuple[int, bool]]] = []
    made = 0
    while made < steps:
        state, script = game.new_initial_state(), []
        while not state.is_terminal():
            script.append((rng.choice(state.legal_actions()), not state.is_chance_node()))
            state.apply_action(script[-1][0])
        scripts.append(script)
        made += sum(by_player for _, by_player in script)

    def replay() -> int:
        for script in scripts:
            state = game.new_initial_state()
            for action, by_player in script:
                if by_player:
                    state.information_state_tensor()
                    state.legal_actions_mask()
                state.apply_action(action)
        return made

    return replay


def aec(env: Any, steps: int) -> Replay:
    rng, made = random.Random(0), 0
    scripts: list[list[int | None]] = []
    while made < steps:
        env.reset(seed=None if scripts else 0)
        script: list[int | None] = []
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            legal = np.flatnonzero(observation["action_mask"]).tolist()
            script.append(None if terminated or truncated else rng.choice(legal))
            env.step(script[-1])
        scripts.append(script)
        made += len(script) - script.count(None)

    def replay() -> int:
        for number, script in enumerate(scripts):
            env.reset(seed=None if number else 0)
            for action in script:
                env.last()
                env.step(action)
        return made

    return replay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200, help="of a batch, in each round")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    replays = {
        "Batch of 256": batch(options.steps, 256),
        "Batch of 1024": batch(options.steps, 1024),
        "leduc_poker": leduc_poker(20 * options.steps),
        "raw_env": aec(raw_env("classic"), 20 * options.steps),
        "leduc_holdem": aec(leduc_holdem.raw_env(), 2 * options.steps),
    }
    speeds = dict.fromkeys(replays, 0.0)
    for _ in range(options.rounds):
        for name, replay in replays.items():
            start = time.process_time()
            steps = replay()
            speeds[name] = max(speeds[name], steps / (time.process_time() - start))
    for name, speed in speeds.items():
        rival = "leduc_poker" if name.startswith("Batch") else "leduc_holdem"
        ratio = "" if name.startswith("leduc") else f", {speed / speeds[rival]:.1f} times {rival}"
        print(f"{name:14}{speed:12,.0f} steps a second{ratio}")


if __name__ == "__main__":
    main()

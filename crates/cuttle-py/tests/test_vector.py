"""Our vector environment, held to Gymnasium's own over our single one."""

import copy
import multiprocessing
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import cuttle_rules as cr
from cuttle_rules.gymnasium import CuttleVectorEnv
from support import FIXTURES, hoarder, sample

ID = "cuttle_rules/Cuttle-v0"
SIZE = 4


def listener(view, seed, events):
    moves = view.legal_moves()
    return moves[(seed + len(events)) % len(moves)]


class Both:
    """Makes each call of both environments, and asserts that all of the results are the same."""

    def __init__(self, mode, threads=1, **options):
        options = {"render_mode": "ansi"} | options
        self.ours = gymnasium.make_vec(ID, SIZE, autoreset_mode=mode, threads=threads, **options)
        self.sync = gymnasium.make_vec(ID, SIZE, "sync", {"autoreset_mode": mode}, **options)
        assert isinstance(self.ours, CuttleVectorEnv) and self.ours.metadata == self.sync.metadata

    def __call__(self, method, *arguments, **keywords):
        ours, theirs = (
            getattr(envs, method)(*arguments, **copy.deepcopy(keywords))
            for envs in (self.ours, self.sync)
        )
        assert data_equivalence(ours, theirs, exact=True)
        assert data_equivalence(self.ours.render(), self.sync.render(), exact=True)
        assert np.array_equal(self.ours.action_masks(), self.sync.call("action_masks"))
        return ours


def play(both, steps):
    """Plays at random, now and then illegally, and returns each way in which a game ended."""
    rng, endings = np.random.default_rng(0), set()
    both("reset", seed=3)
    for _ in range(steps):
        masks = both.ours.action_masks() | (rng.random((SIZE, 1)) < 0.02)
        actions = [rng.choice(np.flatnonzero(mask)) if mask.any() else -1 for mask in masks]
        _, _, terminated, truncated, info = both("step", np.array(actions))
        last = info.get("final_info", info)
        illegal = last.get("illegal_move", np.zeros(SIZE, bool))
        kinds = {"ended": terminated & ~illegal, "cut off": truncated, "illegal": illegal}
        endings |= {kind for kind, games in kinds.items() if games.any()}
        # A learner values a game that was cut off by its last observation and mask.
        assert np.array_equal(last["action_mask"].any(1)[truncated], ~terminated[truncated])
        ended = terminated | truncated
        if both.ours.metadata["autoreset_mode"] == AutoresetMode.DISABLED and ended.any():
            both("reset", options={"reset_mask": ended})
    return endings


@pytest.mark.parametrize("mode", AutoresetMode)
def test_each_step_is_gymnasiums_under_each_rule_set(mode, rules):
    both = Both(mode, rules=rules, max_moves=24)
    assert play(both, 150) == {"ended", "cut off", "illegal"}


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({"opponent": "random", "max_episode_steps": 7}, 80),
        ({"opponent": "thumb", "player": 2, "threads": 2}, 40),
        ({"opponent": listener, "rules": "beamer", "max_episode_steps": 20}, 80),
        ({"opponent": "search:20", "player": 1}, 20),
        ({"opponent": "peeker:1", "max_episode_steps": -1}, 40),
        ({"render_mode": "rgb_array", "max_episode_steps": 2}, 3),
        ({"player": 2, "max_moves": 1}, 4),
    ],
)
def test_each_step_is_gymnasiums_with_each_option(mode, options, steps):
    assert play(Both(mode, **options), steps)


def test_seeds_and_partial_resets_are_gymnasiums():
    both = Both(AutoresetMode.NEXT_STEP)
    first, _ = both("reset", seed=[7, 7, 8, 2**70])
    assert np.array_equal(first[0], first[1]) and not np.array_equal(first[0], first[2])
    second, _ = both("reset", seed=[7, None, None, 5])
    assert (first != second).any(1).tolist() == [False, True, True, True]
    both("reset")
    both("reset", seed=9, options={"reset_mask": np.array([True, False, False, True])})
    assert CuttleVectorEnv(2).reset(seed=[5, None])[0].shape == (2, 867)
    assert np.array_equal(both.ours.reset(seed=np.int64(7))[0][:2], first[[0, 2]])


def test_bad_input_changes_nothing():
    envs = CuttleVectorEnv(2, opponent=hoarder)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    before = pickle.dumps(envs)
    with pytest.raises(cr.IllegalMove):
        envs.step([0, -1])
    for wrong in [0], [0.0, 0.0]:
        with pytest.raises(ValueError, match="2 integers"):
            envs.step(wrong)
    for keywords in {"seed": [1]}, {"options": {"reset_mask": [1, 0]}}:
        with pytest.raises(ValueError, match="2"):
            envs.reset(**keywords)
    assert pickle.dumps(envs) == before
    with pytest.raises(ValueError, match="1048576"):
        CuttleVectorEnv(2**20 + 1)


def test_gymnasiums_wrappers_fit_and_old_arrays_stay():
    envs = RecordEpisodeStatistics(NormalizeObservation(gymnasium.make_vec(ID, 8)))
    _, first = envs.reset(seed=0)
    kept, info, games = copy.deepcopy(first), first, 0
    for _ in range(40):
        _, rewards, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
        if ended.any():
            games += 1
            assert np.array_equal(info["episode"]["r"][ended], rewards[ended])
    assert games and data_equivalence(first, kept)


def first_actions(envs, steps=30):
    return [envs.step(envs.action_masks().argmax(axis=1)) for _ in range(steps)]


def under_way():
    """Two games in the middle of things: one has just ended, and the other has not."""
    envs = CuttleVectorEnv(2, "topdeck", hoarder, player=1, max_episode_steps=9)
    envs.reset(seed=0)
    envs.step(sample(envs.action_masks(), np.random.default_rng(0)))
    envs.step([0, envs.action_masks()[1].argmin()])
    return envs


def test_it_pickles_in_the_middle_of_its_games():
    envs = under_way()
    twins = [copy.deepcopy(envs), pickle.loads((FIXTURES / "vector-1.pickle").read_bytes())]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        elsewhere = pool.apply(first_actions, [envs])
    expected = first_actions(envs)
    for steps in elsewhere, *map(first_actions, twins):
        assert data_equivalence(tuple(steps), tuple(expected), exact=True)


def test_a_later_releases_pickle_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("cuttle_rules.gymnasium._seats.Seats.VERSION", 2)
        stored = pickle.dumps(under_way())
    with pytest.raises(ValueError, match="later release"):
        pickle.loads(stored)


def test_copies_of_a_new_environment_play_their_own_games():
    envs = gymnasium.make_vec(ID, 2)
    assert not np.array_equal(copy.deepcopy(envs).reset()[0], envs.reset()[0])

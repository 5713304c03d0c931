import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cuttle_rules as cr
from cuttle_rules.pettingzoo import env, raw_env


# These two are advice that PettingZoo's own card games do not follow either.
@pytest.mark.filterwarnings("ignore:Observation.* (not a NumPy array|probably should be)")
@pytest.mark.parametrize("make", [env, raw_env])
def test_pettingzoos_own_checks(make, rules):
    api_test(make(rules=rules), num_cycles=200)
    seed_test(lambda: make(rules=rules), num_cycles=200)


def finish(table):
    """Plays the last legal action to the end, and returns what each agent is told last."""
    told = {}
    for agent in table.agent_iter():
        observation, *told[agent], _ = table.last()
        done = any(told[agent][1:])
        table.step(None if done else np.flatnonzero(observation["action_mask"])[-1])
    return told


def test_the_winner_is_rewarded_and_a_seed_keeps_the_rules(rules):
    table, winners = raw_env(rules), set()
    for seed in range(12):
        table.reset(seed=seed)
        assert table.game == cr.Game(rules, seed)
        told, winner = finish(table), table.game.winner
        winners.add(winner)
        if winner:
            assert told[f"player_{winner - 1}"] == [1, True, False]
            assert told[f"player_{2 - winner}"] == [-1, True, False]
    assert winners >= {1, 2}


def test_each_agent_observes_its_own_view():
    table = raw_env(render_mode="ansi")
    table.reset(seed=42)
    mover, waiter = table.observe("player_0"), table.observe("player_1")
    assert np.array_equal(waiter["observation"], cr.Encoder.V1.encode(table.game.view(2)))
    assert mover["action_mask"].dtype == np.int8 and not waiter["action_mask"].any()
    assert table.render() == str(table.game.view(1))


def test_a_seed_fixes_the_later_deals_and_a_copy_goes_on_alike():
    first, second = raw_env("topdeck"), raw_env("topdeck")
    first.reset(seed=np.int64(1))
    second.reset(seed=1)
    first.reset()
    second.reset()
    third = copy.deepcopy(first)
    assert finish(first) == finish(third)
    assert first.game == third.game and first.game.start == second.game.start
    assert first.game.start != cr.Game("topdeck", 1).start


def test_copies_of_a_new_environment_play_their_own_games():
    stored = pickle.dumps(env())
    first, second = pickle.loads(stored), pickle.loads(stored)
    first.reset()
    second.reset()
    assert first.unwrapped.game != second.unwrapped.game


def test_a_long_game_is_cut_off():
    table = env(max_moves=3)
    table.reset(seed=0)
    assert finish(table) == {"player_0": [0, False, True], "player_1": [0, False, True]}


def test_an_illegal_action_raises_or_loses():
    raw, wrapped = raw_env(), env()
    raw.reset(seed=0)
    wrapped.reset(seed=0)
    for action in 1, -1, 10**6:
        with pytest.raises(cr.IllegalMove):
            raw.step(action)
    wrapped.step(1)
    assert finish(wrapped)["player_0"][:2] == [-1, True]

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cuttle_rules as cr
from cuttle_rules.gymnasium import CuttleEnv, CuttleVectorEnv
from support import hoarder

ID = "cuttle_rules/Cuttle-v0"
PARTS = cr.Encoder.V1.slices
OUTCOMES = {1: [1, 0, 0], -1: [0, 1, 0], 0: [0, 0, 1]}


@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checks(rules):
    check_env(gymnasium.make(ID, rules=rules, opponent="greedy").unwrapped)


@pytest.mark.parametrize("opponent", ["random", "thumb", cr.Bot("peeker:1"), hoarder])
def test_the_reward_is_the_learners(opponent):
    env, seats = gymnasium.make(ID, rules="topdeck", opponent=opponent), set()
    masks = env.get_wrapper_attr("action_masks")
    for seed in range(6):
        (observation, info), over = env.reset(seed=seed), False
        player = 1 + int(observation[PARTS["dealer"]][0])
        seats.add(player)
        while not over:
            assert env.unwrapped.game.to_move == player
            assert np.array_equal(masks(), info["action_mask"])
            observation, reward, over, truncated, info = env.step(np.flatnonzero(masks())[-1])
            assert not truncated and (over or reward == 0)
        assert reward == {player: 1, 3 - player: -1, None: 0}[env.unwrapped.game.winner]
        assert observation[PARTS["outcome"]].tolist() == OUTCOMES[reward]
    assert seats == {1, 2}


def test_an_illegal_action_concedes_and_a_long_game_is_cut_off():
    env = CuttleEnv(player=1, opponent=hoarder, max_moves=2)
    env.reset(seed=0)
    _, reward, terminated, truncated, info = env.step(1)
    assert (reward, terminated, truncated, info["illegal_move"]) == (-1, True, False, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    assert env.step(0)[1:4] == (0, False, True)


@pytest.mark.parametrize("make", [CuttleEnv, CuttleVectorEnv])
def test_a_seat_that_never_moves_is_refused(make):
    # Of 13 cards one has points, and wins at once.
    sudden = cr.Rules.from_toml(
        'name = "sudden"\nbase = "classic"\ndeal = [13, 1]\ngoals = [1, 1, 1, 1, 1]\nhand_limit = "none"'
    )
    with pytest.raises(ValueError, match="before the learner's first move"):
        make(rules=sudden, player=2).reset()


def test_an_opponent_that_fails_leaves_the_game_as_it_was():
    env = CuttleEnv(player=1, opponent=lambda view, seed: "pass")
    env.reset(seed=0)
    with pytest.raises(cr.IllegalMove):
        env.step(0)
    assert env.game.moves == []


def test_an_opponent_may_hear_its_events():
    def listener(view, seed, events):
        heard.append(events)
        return hoarder(view, seed)

    env, heard = CuttleEnv(player=1, opponent=listener), []
    env.reset(seed=0)
    game = env.game
    env.step(0)
    game.undo()
    assert heard == [game.events(2)]

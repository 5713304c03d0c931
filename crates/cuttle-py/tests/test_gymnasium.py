import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import cuttle_rules as cr
from cuttle_rules.gymnasium import CuttleEnv, CuttleVectorEnv
from support import hoarder, sample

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
    with pytest.raises(ValueError, match="before the learner's first move"):
        make(player=2, opponent="random", max_moves=1).reset()


@pytest.mark.parametrize("opponent", ["greedy", hoarder])
def test_the_vector_deals_again_in_the_same_step(rules, opponent):
    bare = gymnasium.make_vec(ID, 8, rules=rules, opponent=opponent, autoreset_mode="SameStep")
    assert isinstance(bare, CuttleVectorEnv)
    assert bare.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    envs, rng, seats = RecordEpisodeStatistics(bare), np.random.default_rng(0), []
    observations, info = envs.reset(seed=0)
    for _ in range(80):
        dealers = observations[:, PARTS["dealer"]]
        observations, rewards, terminated, truncated, info = envs.step(
            sample(info["action_mask"], rng)
        )
        assert observations in envs.observation_space and not truncated.any()
        assert not observations[:, PARTS["outcome"]].any() and not rewards[~terminated].any()
        assert np.array_equal(observations[~terminated, PARTS["dealer"]], dealers[~terminated])
        assert np.array_equal(info.get("_final_obs", terminated), terminated)
        for game in np.flatnonzero(terminated):
            last = info["final_obs"][game]
            assert last[PARTS["outcome"]].tolist() == OUTCOMES[rewards[game]]
            assert last[PARTS["dealer"]] == dealers[game]
            assert info["episode"]["r"][game] == rewards[game]
            seats.append(int(dealers[game, 0]))
    assert set(seats) == {0, 1}


def test_by_default_the_vector_shows_the_new_deal_in_the_next_step():
    envs, rng, games = gymnasium.make_vec(ID, 8), np.random.default_rng(0), 0
    assert NormalizeObservation(envs).metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    (_, info), ended = envs.reset(seed=0), np.zeros(8, bool)
    for _ in range(80):
        # Passing is illegal at a deal, so it would concede if it were not ignored.
        actions = np.where(ended, 1, sample(info["action_mask"], rng))
        observations, rewards, terminated, _, info = envs.step(actions)
        assert not terminated[ended].any() and not rewards[ended].any()
        assert (observations[ended, PARTS["stock_size"]] >= 36).all()
        assert np.array_equal(observations[:, PARTS["outcome"]].any(1), terminated)
        for game in np.flatnonzero(terminated):
            assert observations[game, PARTS["outcome"]].tolist() == OUTCOMES[rewards[game]]
        ended, games = terminated, games + terminated.sum()
    assert games > 8


def test_the_vector_follows_its_seed_and_keeps_old_arrays():
    def run(seed, threads):
        envs, rng = CuttleVectorEnv(20, "topdeck", threads=threads), np.random.default_rng(0)
        steps = [envs.reset(seed=seed)[0]]
        steps += [envs.step(sample(envs.action_masks(), rng))[0] for _ in range(20)]
        assert not np.array_equal(steps[0], steps[-1])
        return np.stack(steps)

    assert np.array_equal(run(1, 1), run(1, 2)) and not np.array_equal(run(1, 1), run(2, 1))
    assert np.array_equal(run([1, 2], 1), run([1, 2], 1))


def test_in_the_vector_too_an_illegal_action_concedes():
    terms = {"max_moves": 2, "render_mode": "ansi", "autoreset_mode": AutoresetMode.SAME_STEP}
    envs = CuttleVectorEnv(2, opponent=hoarder, player=1, **terms)
    before, _ = envs.reset(seed=0)
    with pytest.raises(cr.IllegalMove):
        envs.step([0, -1])
    after, rewards, terminated, truncated, info = envs.step([0, 1])
    assert [it.tolist() for it in (rewards, terminated, truncated)] == [[0, -1], [0, 1], [1, 0]]
    assert info["final_info"]["illegal_move"].tolist() == [False, True]
    assert info["final_obs"][0][PARTS["hand_sizes"]].tolist() == [6, 7]
    assert (after != before).any(1).all() and all("(you)" in text for text in envs.render())
    again, _ = envs.reset(options={"reset_mask": np.array([True, False])})
    assert (again != after).any(1).tolist() == [True, False]

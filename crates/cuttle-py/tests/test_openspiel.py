import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import cuttle_rules as cr
from cuttle_rules.openspiel import load_game


def states(game, seed):
    """One state, after each action of a random game."""
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state


def test_openspiels_own_checks(rules):
    pyspiel.random_sim_test(load_game(rules), num_sims=3, serialize=True, verbose=False)


def test_the_registered_game_takes_parameters(house):
    assert pyspiel.load_game("python_cuttle").num_distinct_actions() == 1255
    game = pyspiel.load_game("python_cuttle(rules=beamer,max_moves=2)")
    *_, last = states(game, 0)
    assert (last.game.rules.name, len(last.history()), last.returns()) == ("beamer", 54, [0, 0])
    *_, last = states(pyspiel.load_game(str(load_game(house))), 0)
    assert last.game.rules == house


def test_the_winner_gets_one():
    ends = [list(states(load_game(), seed))[-1] for seed in range(8)]
    found = {(end.game.winner, *end.returns()) for end in ends}
    assert found - {(None, 0, 0)} == {(1, 1, -1), (2, -1, 1)}


def test_a_resampled_state_looks_the_same_and_replays(rules):
    game, rng, changed, chances = load_game(rules), random.Random(0), 0, 0
    for seed in range(4):
        for state in states(game, seed):
            chances += bool(state.game and state.is_chance_node())
            if rng.random() < 0.9 and not (state.game and state.is_chance_node()):
                continue
            player = rng.randrange(2)
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            replay = game.new_initial_state()
            for action in other.history():
                replay.apply_action_with_legality_check(action)
            assert str(replay) == str(other) and len(other.history()) == len(state.history())
            changed += str(other) != str(state)
    assert changed > 10 and (chances or rules.name != "topdeck")


def test_observers_see_one_hand_or_none():
    game = load_game()
    state = next(state for state in states(game, 1) if state.game)
    hand = state.game.view(2).hand(2)
    for private in pyspiel.PrivateInfoType.SINGLE_PLAYER, pyspiel.PrivateInfoType.NONE:
        for recall in True, False:
            kind = pyspiel.IIGObservationType(perfect_recall=recall, private_info=private)
            observer = make_observation(game, kind)
            sees = private == pyspiel.PrivateInfoType.SINGLE_PLAYER
            assert (str(hand[0]) in observer.string_from(state, 1)) == sees
            assert str(hand[0]) not in observer.string_from(state, 0)
            if not recall:
                observer.set_from(state, 1)
                assert observer.dict["own_hand"].sum() == 6 * sees
    assert state.observation_tensor(0) == cr.Encoder.V1.encode(state.game.view(1)).tolist()
    assert game.make_observer({}) is not None


def test_an_information_state_forgets_nothing():
    before = ""
    for state in states(load_game("topdeck"), 2):
        if state.game:
            now = state.information_state_string(0)
            assert now.startswith(before) and now != before
            before = now


def test_games_and_states_pickle(house):
    game = pickle.loads(pickle.dumps(load_game(house)))
    state = next(state for state in states(game, 0) if len(state.history()) == 60)
    twin = pickle.loads(pickle.dumps(state))
    for each in state, twin:
        each.apply_action(each.legal_actions()[0])
    assert twin.game == state.game and twin.history() == state.history()


def test_an_illegal_action_changes_nothing():
    for state in states(load_game("topdeck"), 3):
        before, legal = (str(state), state.history()), state.legal_actions()
        for action in -2, 10**6, next(action for action in range(99) if action not in legal):
            with pytest.raises(ValueError):
                state.apply_action(action)
        assert (str(state), state.history()) == before


def test_information_set_search_takes_a_win():
    game, rng = load_game(), np.random.RandomState(0)
    state = game.new_initial_state()
    hands = [cr.Card(text).index for text in ["TC", "TD", "TH", "KC", "QC"]]
    for card in hands + [card for card in range(52) if card not in hands]:
        state.apply_action(card)
    for move in ["points TC", "draw", "points TD", "draw"]:
        state.apply_action(state.string_to_action(move))
    best = ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 1, 100, random_state=rng, final_policy_type=best)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    state.apply_action(bot.step(state))
    assert state.returns() == [1, -1]

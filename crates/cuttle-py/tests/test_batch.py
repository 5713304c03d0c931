import copy
import pickle

import numpy as np
import pytest

import cuttle_rules as cr
from support import FIXTURES, sample

NAMES = ["observations", "masks", "players", "rewards", "terminated", "truncated"]


def arrays(batch):
    return {name: getattr(batch, name).copy() for name in NAMES}


def same(first, second):
    return all(np.array_equal(first[name], second[name]) for name in NAMES)


def test_a_batch_plays_the_games_that_a_game_would():
    batch, rng, finished = cr.Batch("classic", size=6, seed=3), np.random.default_rng(0), 0
    games = [cr.Game("classic", batch.seed(place)) for place in range(6)]
    for _ in range(150):
        actions = sample(batch.masks, rng)
        batch.step(actions)
        for place, game in enumerate(games):
            game.play(batch.actions.moves[actions[place]])
            rewards = {None: [0, 0], 1: [1, -1], 2: [-1, 1]}[game.winner]
            assert batch.rewards[place].tolist() == rewards
            assert batch.terminated[place] == bool(game.outcome)
            assert batch.final_view(place, 2) == (game.outcome and game.view(2))
            if game.outcome:
                finished += 1
                game = games[place] = cr.Game("classic", batch.seed(place))
            view = game.view(batch.players[place] + 1)
            assert (batch.position(place), batch.view(place, view.viewer)) == (
                game.position(),
                view,
            )
            assert np.array_equal(batch.observations[place], batch.encoder.encode(view))
            assert np.array_equal(batch.masks[place], batch.actions.mask(view))
    assert finished > 5


def test_moves_and_views_have_numbers(rules):
    actions, view = cr.ActionSpace(rules), cr.Game(rules, 42).view(1)
    assert [actions.action(move) for move in actions.moves] == list(range(actions.count))
    assert actions.action("points KS") is None
    assert actions.sorted(view.legal_moves()) == np.flatnonzero(actions.mask(view)).tolist()
    encoder = cr.Encoder.V1
    observation = encoder.encode(view)
    assert (encoder.version, encoder.size, observation.dtype) == (1, 867, np.uint8)
    hand = np.flatnonzero(observation[encoder.slices["own_hand"]])
    assert hand.tolist() == [card.index for card in view.hand(1)]
    assert encoder.max[encoder.slices["totals"]].tolist() == [220, 220]
    with pytest.raises(ValueError, match="different rule sets"):
        actions.mask(cr.Game("cuttle-cards-1-0-0").view(1))


def test_a_step_overwrites_the_callers_own_arrays():
    plain = cr.Batch(size=20, seed=0)
    pool = {name: np.ones((2, *it.shape), it.dtype) for name, it in arrays(plain).items()}
    own = {name: array[1] for name, array in pool.items()}
    batch = cr.Batch(size=20, seed=0, threads=2, **own)
    for _ in range(30):
        assert same(own, arrays(plain))
        actions = plain.choose("greedy", 0)
        plain.step(actions)
        batch.step(actions)
    assert all(getattr(batch, name) is own[name] and pool[name][0].all() for name in NAMES)


FLAGS = np.zeros(4, bool)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rewards": np.zeros((4, 2))}, "array of float32"),
        ({"rewards": np.zeros((2, 4), "f4")}, "shape"),
        ({"rewards": np.zeros((4, 2), "f4", order="F")}, "C-contiguous"),
        ({"rewards": np.zeros(33, "u1")[1:].view("f4").reshape(4, 2)}, "aligned"),
        ({"players": np.frombuffer(bytes(4), "u1")}, "writeable"),
        ({"terminated": FLAGS, "players": np.frombuffer(FLAGS.data, "u1")}, "share no memory"),
    ],
)
def test_an_unfit_array_is_refused(given, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cr.Batch(size=4, seed=0, **given)


def test_an_array_that_was_resized_is_not_written():
    batch = cr.Batch(size=4, seed=0)
    batch.masks.resize(1, refcheck=False)
    with pytest.raises(ValueError, match="masks must have the shape"):
        batch.step([0] * 4)


@pytest.mark.parametrize("dtype", ["i1", "u2", "i4", ">i8", "u8"])
def test_actions_may_be_of_any_integer_type(dtype):
    batch, plain = cr.Batch(size=3, seed=0), cr.Batch(size=3, seed=0)
    batch.step(np.array([0, 1, 0, 1, 0], dtype)[::2])
    plain.step([0, 0, 0])
    assert same(arrays(batch), arrays(plain)) and batch.players.all()


def test_a_bad_step_changes_nothing():
    batch = cr.Batch(size=3, seed=0)
    before = arrays(batch)
    for actions, code in ([0, 1, 1], "move.stockNotEmpty"), ([0, -1, 0], "action.unknown"):
        with pytest.raises(cr.IllegalMove) as caught:
            batch.step(actions)
        assert (caught.value.code, caught.value.fields["game"]) == (code, 1)
    for actions in [0, 0], [0.0] * 3, [False] * 3, [[0]] * 3, 0:
        with pytest.raises((TypeError, ValueError), match="actions must"):
            batch.step(actions)
    batch.step_where([False] * 3, [-1] * 3)
    assert same(arrays(batch), before)


def test_only_the_moving_games_move():
    batch, moving = cr.Batch(size=3, seed=0), np.array([True, False, True])
    before, actions = batch.observations.copy(), batch.choose("thumb", moving=moving)
    batch.step_where(moving, actions)
    assert actions[1] == -1 and (batch.observations != before).any(1).tolist() == moving.tolist()


@pytest.mark.parametrize("name", ["thumb", "peeker:1"])
def test_a_bot_chooses_as_it_does_in_a_game(name):
    batch = cr.Batch(size=20, seed=0, threads=2)
    expected = [cr.Bot(name).choose(cr.Game(seed=batch.seed(place))) for place in range(20)]
    assert [batch.actions.moves[action] for action in batch.choose(name)] == expected


def test_resets_and_copies():
    batch, fresh = cr.Batch(size=4, seed=1), arrays(cr.Batch(size=4, seed=1))
    twin = copy.deepcopy(batch)
    batch.step([0] * 4)
    assert same(arrays(twin), fresh) and not same(arrays(batch), fresh)
    batch.reset(1)
    assert same(arrays(batch), fresh)
    batch.reset_game(2, 42)
    assert np.array_equal(batch.observations[2], batch.encoder.encode(cr.Game(seed=42).view(1)))
    with pytest.raises(IndexError):
        batch.view(4, 1)


def stepped(batch, steps):
    """The arrays and a view after each of so many steps."""
    for step in range(steps):
        batch.step([np.flatnonzero(mask)[-step % mask.sum()] for mask in batch.masks])
        yield {name: it.tolist() for name, it in arrays(batch).items()}, batch.view(0, 2)


def under_way(rules):
    """A batch in whose last step a game has ended."""
    batch = cr.Batch(rules, size=3, seed=0, threads=2, skip_forced=True, max_moves=40)
    next(shown for shown, _ in stepped(batch, 100) if any(shown["terminated"]))
    return batch


def test_a_batch_pickles_in_the_middle_of_its_games(rules, house):
    batch = under_way(rules)
    twins = [pickle.loads(pickle.dumps(batch))]
    if rules == house:
        twins.append(pickle.loads((FIXTURES / "batch-1.pickle").read_bytes()))
    ended = batch.terminated.argmax()
    for twin in twins:
        assert same(arrays(twin), arrays(batch)) and twin.rules == rules
        assert twin.final_view(ended, 1) == batch.final_view(ended, 1) is not None
        assert list(stepped(twin, 60)) == list(stepped(copy.copy(batch), 60))


def test_the_options_reach_the_engine():
    short, choosy = (
        cr.Batch(size=4, seed=0, max_moves=1),
        cr.Batch(size=16, seed=0, skip_forced=True),
    )
    short.step([0] * 4)
    assert short.truncated.all() and not short.terminated.any()
    for seed in range(60):
        choosy.step(choosy.choose("random", seed))
        assert choosy.masks.sum(1).min() > 1
    with pytest.raises(ValueError, match="1048576"):
        cr.Batch(size=2**20 + 1)


def test_batches_without_a_seed_deal_different_games():
    one, other = cr.Batch(size=2), cr.Batch(size=2)
    before = one.position(0)
    assert before != other.position(0)
    one.reset()
    assert one.position(0) != before


def test_a_view_is_by_default_that_of_the_player_to_move():
    batch = cr.Batch(size=2, seed=0)
    batch.step_where([False, True], [0, 0])
    assert [batch.view(game).viewer for game in range(2)] == [1, 2]


def test_an_action_in_place_of_a_move_is_shown_the_way():
    with pytest.raises(TypeError, match=r"ActionSpace\.moves"):
        cr.Game().play(np.int64(0))

"""The tools of a bot's author: guesses at the hidden cards, and the network."""

import copy
import pickle

import pytest

import cuttle_rules as cr
from support import played


def test_a_guess_fits_the_view_and_uses_nothing_hidden(rules):
    for seed in range(8):
        game = played(rules, seed, 9)
        twin = game.resample(1, seed)
        guesser, other = (cr.Guesser(it.view(1), it.events(1)) for it in (game, twin))
        guess = guesser.guess(seed)
        assert guess == other.guess(seed) != guesser.guess(seed + 1)
        assert guess.view(1) == cr.Guesser(game.view(1)).guess().view(1) == game.view(1)


def test_in_a_guess_the_opponent_remembers_what_they_saw():
    game = cr.Game.from_position("hand1=3C,5D hand2=6D scrap=KS rest=stock")
    for move in "oneoff 3C", "resolve", "take KS":
        game.play(move)
    assert cr.Guesser(game.view(1), game.events(1)).guess().view(2).hand(1) == ["KS"]
    assert game.view(1).sample().view(2).hand(1) == []


def test_a_guess_plays_as_a_game_does():
    start = cr.Guesser(cr.Game(seed=3).view(1)).guess(0)
    guess, game = copy.copy(start), cr.Game.from_position(start.position())
    assert cr.play_from(guess, 20) == cr.play_from(game, 20)
    with pytest.raises(cr.IllegalMove):
        guess.play("pass")
    while move := cr.Bot("random").choose(game, len(game.moves)):
        assert (guess.to_move, guess.legal_moves()) == (game.to_move, game.legal_moves())
        guess.play(move)
        game.play(move)
        assert guess.view(2) == game.view(2)
    assert (guess.outcome, guess.winner, start.outcome) == (game.outcome, game.winner, None)


def test_odds_steer_a_guess():
    guesser = cr.Guesser(cr.Game(seed=0).view(1))
    no_faces = guesser.with_odds(2, lambda card: card.points)
    hands = [no_faces.guess(seed).view(2).hand(2) for seed in range(30)]
    assert all(card.points for hand in hands for card in hand)
    for odds in 0, -1, float("nan"):
        with pytest.raises(ValueError):
            guesser.with_odds(2, lambda _, odds=odds: odds)


def test_no_guess_goes_on_after_a_concession():
    game = cr.Game(seed=0)
    game.concede(1)
    with pytest.raises(ValueError, match="conceded by 1"):
        cr.Guesser(game.view(1))


def test_the_network_rates_moves_and_reads_the_opponent():
    network, game = cr.Network.shipped(), cr.Game(seed=5)
    game.play("draw")
    view, events = game.view(2), game.events(2)
    ratings, odds = network.rate(view, events), network.odds(view, events)
    advantages = list(ratings.values())
    assert set(ratings) == set(game.legal_moves()) and network.rate(game.view(1)) == {}
    assert (
        advantages == sorted(advantages, reverse=True)
        and advantages[0] == 0 > ratings["draw"] - 1e-9
    )
    assert "".join(odds) == "A23456789TJQK" and 0 < min(odds.values()) < max(odds.values())
    assert pickle.loads(pickle.dumps(network)) == network
    with pytest.raises(ValueError):
        cr.Network.from_bytes(b"weights")


def test_a_guess_has_a_status_and_bad_odds_have_a_code():
    game = cr.Game(seed=0)
    guesser = cr.Guesser(game.view(1))
    assert guesser.guess(0).status() == game.status()
    for odds, code in (-1, "odds.outOfRange"), (0, "odds.tooFewCards"):
        with pytest.raises(cr.CuttleError) as refusal:
            guesser.with_odds(2, lambda _, odds=odds: odds)
        assert refusal.value.code == code

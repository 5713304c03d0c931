"""Forced wins, puzzles, hints and their reasons."""

import pickle
from itertools import islice

import pytest

import cuttle_rules as cr

WIN_IN_2 = "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H rest=stock"


@pytest.fixture
def game():
    return cr.Game.from_position(WIN_IN_2)


def test_a_win_is_proven_from_a_game_or_a_view(game):
    proof = cr.Prover().prove(game, 3)
    assert proof == cr.Prover().prove(game.view(1), 3)
    assert (proof.result, proof.win.turns) == ("win", 2) and "points 7H" in proof.win.moves
    assert cr.Prover().winning_moves(game, 2) == list(proof.win.moves)
    assert cr.Prover().prove(game, 1) == cr.Proof(result="none", win=None)
    assert proof and not cr.Prover().prove(game, 1)
    assert cr.Prover(positions=1).prove(game, 3) == cr.Proof(result="unknown", win=None)
    assert cr.Prover(positions=1).winning_moves(game, 3) is None


def test_a_line_wins_and_a_wrong_move_is_refuted(game):
    right, wrong = (cr.Prover().defend(game, 2, move) for move in ("points 7H", "permanent KD"))
    assert (right.wins, wrong.wins, wrong.turns_left) == (True, False, 1)
    assert [cr.Prover().prove(it.view, 1).result for it in (right, wrong)] == ["win", "none"]
    assert cr.Narrator(1).story(right.steps[0].events)[0]["text"] == "You play 7H for points."
    assert cr.Prover().line(game, 1) == ()
    # The glasses show the whole hand, so the line is legal as the cards lie.
    for step in cr.Prover().line(game, 2):
        game.play(step.move)
    assert game.winner == step.view.winner == 1


def test_a_question_that_has_no_answer_is_refused(game):
    with pytest.raises(ValueError, match="turns must be from 0 to 5"):
        cr.Prover().prove(game, 6)
    with pytest.raises(ValueError, match="this viewer is not"):
        cr.Prover().prove(game.view(2), 2)
    with pytest.raises(cr.IllegalMove):
        cr.Prover().defend(game, 2, "points AS")
    with pytest.raises(ValueError, match="turns must be from 3 to 5"):
        next(cr.Puzzles(turns=(3, 2)))
    game.concede(1)
    with pytest.raises(ValueError, match="no player is to move"):
        cr.Prover().prove(game, 2)


def test_a_puzzle_is_solved_by_its_line():
    def first():
        return next(filter(None, islice(cr.Puzzles("cuttle-cards", (2, 2), seed=1), 1000)))

    puzzle = first()
    game = puzzle.game()
    assert puzzle == first() == pickle.loads(pickle.dumps(puzzle))
    assert puzzle.win.turns == 2 and cr.Prover().prove(game, 3).win == puzzle.win
    for move in puzzle.line:
        game.play(move)
    assert game.winner == puzzle.player


def test_a_hint_names_the_win_in_any_narrators_words(game):
    hint = cr.Search(200).hint(game)
    assert list(hint.moves) == cr.Search(200).rate(game)
    assert hint.reason.chosen.rating == hint.moves[0] and hint.moves[0].win_in == 2
    assert "wins in 2, whatever the opponent holds" in str(hint.reason)
    narrator = cr.Narrator(2, {1: "Ann"}, suit_signs=True)
    assert "wins in 2, whatever you hold or play." in hint.reason.tell(narrator)
    line = hint.reason.chosen.line
    assert line.tell(narrator)[0].startswith("Ann plays")
    assert line.moves[0].text.startswith("You play") and line.moves[0].move == hint.moves[0].move
    assert cr.Search(200).hint(game.view(2)) is None


def test_a_missed_win_is_a_slip_with_a_reason(game):
    game.play("permanent KD")
    (king,) = cr.Analysis.run(game, cr.Search(200)).costliest
    assert (king.verdict, king.missed_win) == ("inaccuracy", 2)
    assert (king.reason.chosen.rating, king.reason.alternative.rating) == (king.played, king.best)
    assert king.reason.chosen.short == (5, 21) and king.reason.chosen.threat.cards == ("5C", "7H")


def test_a_reason_has_the_cards_that_win_for_the_opponent():
    game = cr.Game.from_position("hand1=9S,4C permanents1=8C hand2=TD points2=6C,7D rest=stock")
    game.play("points 4C")
    reason = cr.Analysis.run(game, cr.Search(500)).moves[0].reason
    assert reason.chosen.danger == cr.Threat(cards=(cr.Card("TD"),), chance=1)
    assert reason.chosen.reply == cr.ExpectedReply(move=cr.Move("points TD"), chance=1)
    assert reason.chosen.wins == (0, 1)

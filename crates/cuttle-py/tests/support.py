import random
from pathlib import Path

import numpy as np

import cuttle_rules as cr

FIXTURES = Path(__file__).parent / "fixtures"


def played(rules="classic", seed=0, moves=1000):
    """A game after so many random moves, or at its end."""
    game, rng = cr.Game(rules, seed), random.Random(seed)
    while len(game.moves) < moves and (legal := game.legal_moves()):
        game.play(rng.choice(legal))
    return game


def sample(masks, rng):
    """A legal action for each row."""
    return np.array([rng.choice(np.flatnonzero(mask)) for mask in masks])


def hoarder(view, seed):
    """Draws, passes or lets it happen whenever it can, so it never scores while it may draw."""
    return view.legal_moves()[0]

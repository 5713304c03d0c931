"""What the environments of the three learning libraries share."""

import operator
from typing import SupportsIndex

from cuttle_rules._errors import CuttleError, IllegalMove
from cuttle_rules._native import ActionSpace, Game, Move

MOST_MOVES = 100_000


def checked_max_moves(max_moves: int) -> int:
    if not 1 <= operator.index(max_moves) <= MOST_MOVES:
        raise ValueError(f"max_moves must be from 1 to {MOST_MOVES}, not {max_moves}")
    return max_moves


def unknown_action(action: int, count: int) -> CuttleError:
    message = f"an action is a number from 0 to {count - 1}, not {action}"
    return IllegalMove._from_refusal(
        {"code": "action.unknown", "message": message, "fields": {"count": count}}
    )


def move_of(actions: ActionSpace, action: SupportsIndex) -> Move:
    """The move of `action`. A negative one is refused, where a tuple would count from its end."""
    moves, number = actions.moves, operator.index(action)
    if not 0 <= number < len(moves):
        raise unknown_action(number, len(moves))
    return moves[number]


def reward(game: Game, player: int) -> float:
    winner = game.winner
    return 0.0 if winner is None else 1.0 if winner == player else -1.0

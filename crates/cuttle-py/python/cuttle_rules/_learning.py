"""What the environments of the three learning libraries share."""

import operator
import random
import secrets
from typing import SupportsIndex

from cuttle_rules._errors import CuttleError, IllegalMove
from cuttle_rules._native import ActionSpace, Game, Move, Rules

MOST_MOVES = 100_000


def checked_max_moves(max_moves: int) -> int:
    if not 1 <= operator.index(max_moves) <= MOST_MOVES:
        raise ValueError(f"max_moves must be from 1 to {MOST_MOVES}, not {max_moves}")
    return max_moves


def checked_render_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise ValueError(f"render_mode must be None or one of {modes}, not {mode!r}")
    return mode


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


class Referee:
    """Runs one game after another: it deals, moves for chance, and cuts off an endless game."""

    def __init__(self, rules: Rules | str, max_moves: int) -> None:
        self.rules = Rules(rules)
        self.actions = ActionSpace(self.rules)
        self.max_moves = checked_max_moves(max_moves)
        self.game, self.moves_left = Game(self.rules), self.max_moves
        self.random = random.Random()
        # Libraries copy a new environment for each of their workers, which must not play alike.
        self._seeded = False

    def deal(self, seed: int | None = None) -> None:
        """Starts the game of `seed`, from which chance and all later deals then follow too."""
        if seed is None and self._seeded:
            seed = self.random.getrandbits(64)
        else:
            seed = secrets.randbits(64) if seed is None else operator.index(seed)
            self.random.seed(seed)
            self._seeded = True
        self.game, self.moves_left = Game(self.rules, seed), self.max_moves

    def play(self, move: Move | str) -> int | None:
        """Makes `move` and those of chance. Returns the player who is next, if the game goes on."""
        game = self.game
        while True:
            game.play(move)
            self.moves_left -= 1
            to_move = game.to_move
            if not self.moves_left:
                return None
            if to_move != "chance":
                return to_move
            move = self.random.choice(game.legal_moves())

    def render(self, mode: str | None, viewer: int) -> str | None:
        if mode == "human":
            print(self.game.view(viewer), end="\n\n")
        return str(self.game.view(viewer)) if mode == "ansi" else None

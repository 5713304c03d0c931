"""What a position is worth: by search, or by proof."""

from collections.abc import Sequence
from dataclasses import dataclass

from cuttle_rules._native import Game, Move, NumberedEvent, View, hint, rate, solve
from cuttle_rules._reasons import Hint, Rating, rating, reason


@dataclass(frozen=True)
class Search:
    """The judge behind the bot `search`, with so many `iterations` a move, or its default."""

    iterations: int | None = None

    def rate(
        self, game: Game | View, seed: int = 0, *, events: Sequence[NumberedEvent] | None = None
    ) -> list[Rating]:
        """Rates each legal move of the player to move, best first, by what that player knows.

        `game` may also be a view, with or without its viewer's `events`. The list is then empty
        unless the viewer is to move.
        """
        return [rating(fields) for fields in rate(game, events, self.iterations, seed)]

    def hint(
        self, game: Game | View, seed: int = 0, *, events: Sequence[NumberedEvent] | None = None
    ) -> Hint | None:
        """The moves as `rate` gives them, and why the first is best. `None` if there are none."""
        fields = hint(game, events, self.iterations, seed)
        if fields is None:
            return None
        return Hint(moves=tuple(map(rating, fields["moves"])), reason=reason(fields["reason"]))


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A proven result.

    - `outcome`: `"won 1"`, `"won 2"` or `"stalemate"`. Play that goes on for ever is a stalemate.
    - `line`: moves of both sides that keep it, to the end or to a position that comes again.
    """

    outcome: str
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Solver:
    """Proves how a game ends if both players see every card and play perfectly.

    It can do so with little or no stock. It gives up after so many `positions`, by default two
    million, each of which takes about a hundred bytes.
    """

    positions: int | None = None

    def solve(self, game: Game) -> Solution | None:
        """The result of `game`, or `None` if chance decides it or the solver gives up."""
        if isinstance(game, Game) and (outcome := game.outcome):
            # It may have been conceded, which its position does not show.
            return Solution(outcome=outcome, line=())
        fields = solve(game, self.positions)
        if fields is None:
            return None
        return Solution(line=tuple(map(Move, fields.pop("line"))), **fields)

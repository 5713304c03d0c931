"""The review of a game: each move judged, and skill told from luck."""

from dataclasses import dataclass, field
from typing import Any

from cuttle_rules._native import Game, analyse, player_index
from cuttle_rules._search import Rating, Search


@dataclass(frozen=True, kw_only=True)
class RatedMove:
    """The move that `player` has `played`, beside the `best` that they had, which may be the same.

    - `number`: its place among all the game's moves, from 1.
    - `cost`: the chance to win that it gave away, from 0 to 1.
    - `verdict`: the cost in a word: `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`.
    """

    number: int
    player: int
    played: Rating
    best: Rating
    cost: float
    verdict: str


@dataclass(frozen=True, kw_only=True)
class ReviewedMove:
    """Any move of a game, a forced one or one of chance too, and how the game stood after it.

    - `number`: its place among all the game's moves, from 1.
    - `chance`: player 1's chance to win, a stalemate counting half, as judged from both hands.
    - `proven`: whether that chance is no estimate, but the result of best play.
    - `rated`: if a player had a choice, how good it was by what they knew.
    """

    number: int
    chance: float
    proven: bool
    rated: RatedMove | None


def _reviewed(fields: dict[str, Any]) -> ReviewedMove:
    if rated := fields["rated"]:
        rated["played"], rated["best"] = Rating(**rated["played"]), Rating(**rated["best"])
        fields["rated"] = RatedMove(**rated)
    return ReviewedMove(**fields)


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What a search thinks of a game. `Analysis.run` makes one.

    - `course`: every move, with the chance to win after it.
    - `moves`: the choices, in the order of play. Forced moves and those of chance are left out.
    - `costliest`: the moves that gave away at least a point in a hundred, the costliest first.
    """

    course: tuple[ReviewedMove, ...] = field(repr=False)
    moves: tuple[RatedMove, ...] = field(repr=False)
    costliest: tuple[RatedMove, ...]
    _accuracy: tuple[float | None, ...] = field(repr=False)
    _cost: tuple[float, ...] = field(repr=False)
    _luck: tuple[float, ...] = field(repr=False)

    @staticmethod
    def run(
        game: Game, search: Search | None = None, seed: int = 0, *, threads: int | None = None
    ) -> "Analysis":
        """Judges each choice of `game` by what its player knew, on all cores or on `threads`."""
        if not isinstance(search, Search | None):
            raise TypeError(f"search must be a Search, not {type(search).__name__}")
        fields = analyse(game, search.iterations if search else None, seed, threads)
        course = tuple(map(_reviewed, fields["course"]))
        choices = {move.number: move.rated for move in course if move.rated}
        return Analysis(
            course=course,
            moves=tuple(choices.values()),
            costliest=tuple(choices[number] for number in fields["costliest"]),
            _accuracy=tuple(fields["accuracy"]),
            _cost=tuple(fields["cost"]),
            _luck=tuple(fields["luck"]),
        )

    def accuracy(self, player: int) -> float | None:
        """How well `player` chose, from 0 to 1, or `None` if they had no choice."""
        return self._accuracy[player_index(player)]

    def cost(self, player: int) -> float:
        """The sum of the chances that `player`'s choices gave away."""
        return self._cost[player_index(player)]

    def luck(self, player: int) -> float:
        """What the cards did for `player`: their lead, beyond what the two costs explain."""
        return self._luck[player_index(player)]

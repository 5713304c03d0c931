"""The review of a game: each move judged, and skill told from luck."""

from dataclasses import dataclass, field
from typing import Any

from cuttle_rules._native import Game, analyse, player_index
from cuttle_rules._reasons import Rating, Reason, maybe, rating, reason
from cuttle_rules._search import Search


@dataclass(frozen=True, kw_only=True)
class RatedMove:
    """The move that `player` has `played`, beside the `best` that they had, which may be the same.

    - `number`: its place among all the game's moves, from 1.
    - `cost`: the chance to win that it gave away, from 0 to 1.
    - `verdict`: the cost in a word: `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`.
      In doubt it is the milder one. The last three are slips.
    - `missed_win`: the turns of a forced win that it let go or put off. That is always a slip.
    - `reason`: why it is a slip, if it is one.
    """

    number: int
    player: int
    played: Rating
    best: Rating
    cost: float
    verdict: str
    missed_win: int | None = None
    reason: Reason | None = None


@dataclass(frozen=True, kw_only=True)
class ReviewedMove:
    """Any move of a game, a forced one or one of chance too, and how the game stood after it.

    - `number`: its place among all the game's moves, from 1.
    - `chance`: player 1's chance to win, a stalemate counting half, as judged from both hands.
    - `proven`: whether that chance is no estimate, but the result of best play.
    - `rated`: if a player had a choice, how good it was by what they knew.
    - `ending`: on the last move of a finished game, its `Game.ending`.
    """

    number: int
    chance: float
    proven: bool
    rated: RatedMove | None
    ending: str | None


def _rated(fields: dict[str, Any]) -> RatedMove:
    return RatedMove(
        played=rating(fields.pop("played")),
        best=rating(fields.pop("best")),
        missed_win=fields.pop("missedWin"),
        reason=maybe(reason, fields.pop("reason")),
        **fields,
    )


def _reviewed(fields: dict[str, Any]) -> ReviewedMove:
    return ReviewedMove(rated=maybe(_rated, fields.pop("rated")), **fields)


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What a search thinks of a game. `Analysis.run` makes one.

    - `course`: every move, with the chance to win after it.
    - `moves`: the choices, in the order of play. Forced moves and those of chance are left out.
    - `costliest`: the moves that gave away at least a point in a hundred or missed a forced win,
      the costliest first.
    - `ending`: as `Game.ending`.
    """

    course: tuple[ReviewedMove, ...] = field(repr=False)
    moves: tuple[RatedMove, ...] = field(repr=False)
    costliest: tuple[RatedMove, ...]
    ending: str | None
    _players: list[dict[str, Any]] = field(repr=False, hash=False)

    @staticmethod
    def run(
        game: Game, search: Search | None = None, seed: int = 0, *, threads: int | None = None
    ) -> "Analysis":
        """Judges each choice of `game` by what its player knew, on all cores or on `threads`."""
        if not isinstance(search, Search | None):
            raise TypeError(f"search must be a Search, not {type(search).__name__}")
        fields = analyse(game, search.iterations if search else None, seed, threads)
        return Analysis(
            course=tuple(map(_reviewed, fields.pop("course"))),
            moves=tuple(map(_rated, fields.pop("moves"))),
            costliest=tuple(map(_rated, fields.pop("costliest"))),
            _players=fields.pop("players"),
            **fields,
        )

    def accuracy(self, player: int) -> float | None:
        """How well `player` chose, from 0 to 1, or `None` if they had no choice."""
        accuracy: float | None = self._players[player_index(player)]["accuracy"]
        return accuracy

    def cost(self, player: int) -> float:
        """The sum of the chances that `player`'s choices gave away."""
        return float(self._players[player_index(player)]["cost"])

    def luck(self, player: int) -> float:
        """The part of `player`'s result that the two players' moves do not explain."""
        return float(self._players[player_index(player)]["luck"])

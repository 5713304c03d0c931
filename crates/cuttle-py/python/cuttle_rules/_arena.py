"""Matches between two bots."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from cuttle_rules._native import Bot, Game, Move, Rules, View, run_arena

Agent: TypeAlias = Callable[[View, int], Move | str]
"""A bot of your own: a function from a view and a seed to one of the view's legal moves."""


@dataclass(frozen=True)
class Estimate:
    """A measured `value` with its 95% interval, from `low` to `high`."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True, kw_only=True)
class Report:
    """The result of a match, from the first bot's side."""

    pairs: int
    """How many deals were played, twice each."""
    wins: int
    losses: int
    stalemates: int
    cut_off: int
    """The games that reached `max_moves`."""
    pair_scores: tuple[int, ...]
    """How many pairs gave the first bot 0, ½, 1, 1½ and 2 points."""
    score: Estimate
    """The first bot's share of the points. A stalemate or a cut-off game is half."""
    elo: Estimate
    """The first bot's lead in Elo. It is infinite if either bot has all the points."""
    verdict: str | None
    """Which bound a sequential test came to favour: `"lower"` or `"upper"`."""


def _report(fields: dict[str, Any]) -> Report:
    fields["pair_scores"] = tuple(fields["pair_scores"])
    fields["score"], fields["elo"] = Estimate(*fields["score"]), Estimate(*fields["elo"])
    return Report(**fields)


@dataclass(frozen=True)
class Arena:
    """A match: each deal is played twice with the seats swapped, so that the cards' luck cancels.

    The result depends on the seed, and not on the threads.
    """

    rules: Rules | str = "classic"
    _: KW_ONLY
    pairs: int = 500
    """How many deals to play, unless a test stops the match."""
    seed: int = 0
    max_moves: int = 1000
    """After how many moves a game is cut off."""
    sprt: tuple[float, float] | None = None
    """Two leads in Elo, the lower first. The match stops once the games favour one of them."""
    threads: int | None = None
    """How many games are played at once. The default is one for each core."""

    def run(
        self,
        first: Bot | str | Agent,
        second: Bot | str | Agent,
        *,
        watch: Callable[[list[Game], Report], object] | None = None,
    ) -> Report:
        """Plays the match.

        A bot is a `Bot`, its name, or a function from a view and a seed to a move. A function is
        called on the caller's thread, for several games in turn, and an exception in it ends the
        match. If all its randomness comes from the seed, the match can be played again exactly.

        `watch` is shown the two games of each pair, in order, and the report so far. The first bot
        is player 1 in the first game.
        """
        show = None if watch is None else lambda games, fields: watch(games, _report(fields))
        terms = self.rules, self.pairs, self.seed, self.max_moves, self.sprt, self.threads
        return _report(run_arena(*terms, (first, second), show))

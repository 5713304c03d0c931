"""Matches between two bots."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from cuttle_rules._agents import Agent, checked_bot
from cuttle_rules._native import Bot, Game, Rules, run_arena


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A measured `value` with its 95% interval, from `low` to `high`. `format` shows all three."""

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
    """The result of a match, from the first bot's side.

    - `pairs`: how many pairs of games were played.
    - `wins`, `losses`, `stalemates` and `cut_off`: the games. The last reached `max_moves`.
    - `pair_scores`: how many pairs gave the first bot 0, ½, 1, 1½ and 2 points.
    - `score`: its share of the points. A stalemate or a cut-off game is half.
    - `elo`: its lead in Elo. It is infinite if either bot has all the points.
    - `verdict`: which bound a sequential test came to favour, `"lower"` or `"upper"`, if any.
    """

    pairs: int
    wins: int
    losses: int
    stalemates: int
    cut_off: int
    pair_scores: tuple[int, ...]
    score: Estimate
    elo: Estimate
    verdict: str | None


def _report(fields: dict[str, Any]) -> Report:
    fields["pair_scores"] = tuple(fields["pair_scores"])
    for name in "score", "elo":
        value, low, high = fields[name]
        fields[name] = Estimate(value=value, low=low, high=high)
    return Report(**fields)


@dataclass(frozen=True)
class Arena:
    """A match: each deal is played twice with the seats swapped, so that the cards' luck cancels.

    - `rules`: a rule set, or its name.
    - `pairs`: how many pairs of games to play, unless a test stops the match.
    - `seed`: that of the deals, of chance and of the bots.
    - `max_moves`: after how many moves a game is cut off.
    - `sprt`: two leads in Elo, the lower first. The match stops once the games favour one of them.
    - `fixed_seats`: whether the first bot is player 1 in every game, as to tune a handicap. A pair
      is then two games of different deals.
    - `threads`: how many games are played at once, by default one for each core. The result does
      not depend on it.
    """

    rules: Rules | str = "classic"
    _: KW_ONLY
    pairs: int = 500
    seed: int = 0
    max_moves: int = 1000
    sprt: tuple[float, float] | None = None
    fixed_seats: bool = False
    threads: int | None = None

    def run(
        self,
        first: Bot | str | Agent,
        second: Bot | str | Agent,
        *,
        watch: Callable[[list[Game], Report], object] | None = None,
    ) -> Report:
        """Plays the match.

        A bot is a `Bot`, its name, or a function from a view and a seed to a move. If the function
        has a parameter named `events`, that is given its player's events so far. It is called on the
        caller's thread, for several games in turn, and an exception in it ends the match. If all its
        randomness comes from the seed, the match can be played again exactly.

        `watch` is shown the two games of each pair, in order, and the report so far. The first bot
        is player 1 in the first game.
        """
        show = None if watch is None else lambda games, fields: watch(games, _report(fields))
        terms = self.rules, self.pairs, self.seed, self.max_moves, self.sprt
        bots = checked_bot(first), checked_bot(second)
        return _report(run_arena(*terms, self.fixed_seats, self.threads, bots, show))

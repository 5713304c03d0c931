"""Uniformly random games, many at once."""

from dataclasses import dataclass

from cuttle_rules._native import Game, Guess, Rules, View, play_randomly, player_index


@dataclass(frozen=True, kw_only=True)
class Tally:
    """How so many random `games` came out.

    - `moves`: those of all the games, with those of chance.
    - `cut_off`: how many games were still going after 1,000 moves, and so have no outcome.
    """

    games: int
    moves: int
    cut_off: int
    _counts: tuple[tuple[str, int], ...]
    _scores: tuple[float, ...]

    def count(self, outcome: str) -> int:
        """How many games had this `outcome`: `"won 1"`, `"won 2"` or `"stalemate"`."""
        counts = dict(self._counts)
        if outcome not in counts:
            raise ValueError(f"an outcome is one of {list(counts)}, not {outcome!r}")
        return counts[outcome]

    def score(self, player: int) -> float:
        """`player`'s share of the games, from 0 to 1. A game that nobody won counts half."""
        return self._scores[player_index(player)]

    def __repr__(self) -> str:
        counts = ", ".join(f"{outcome}: {count}" for outcome, count in self._counts)
        return f"<Tally of {self.games} games. {counts}, cut off: {self.cut_off}>"


def _play(
    kinds: tuple[type, ...], start: Rules | Game | Guess | View, games: int, seed: int
) -> Tally:
    # A game in the place of a view would quietly use the hidden cards.
    if not isinstance(start, kinds):
        raise TypeError(f"a {kinds[0].__name__} is needed, not {type(start).__name__}")
    fields = play_randomly(start, games, seed)
    fields["_counts"], fields["_scores"] = tuple(fields.pop("counts")), tuple(fields.pop("scores"))
    return Tally(**fields)


def play_deals(rules: Rules | str, games: int, seed: int = 0) -> Tally:
    """Plays `games` games from fresh deals, with each legal move equally likely.

    A seed always gives the same tally on one machine, and may give another on another processor.
    """
    return _play((Rules,), Rules(rules), games, seed)


def play_from(game: Game | Guess, games: int, seed: int = 0) -> Tally:
    """As `play_deals`, but each starts from the position of `game`, with its hands and its stock."""
    return _play((Game, Guess), game, games, seed)


def play_from_view(view: View, games: int, seed: int = 0) -> Tally:
    """As `play_deals`, but each starts from its own sample of `view`, so nothing hidden is used."""
    return _play((View,), view, games, seed)

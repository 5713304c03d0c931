"""Who sits where, in both environments."""

from cuttle_rules._arena import Agent
from cuttle_rules._native import Bot, player_index

MOST_DEALS = 1000
NO_TURN = f"{MOST_DEALS} games in a row ended before the learner's first move"


def checked_opponent(opponent: Bot | str | Agent) -> Bot | Agent:
    return opponent if callable(opponent) else Bot(opponent)


def seats_of(player: int | None) -> list[int]:
    """The players that the learner may be."""
    return [1, 2] if player is None else [player_index(player) + 1]

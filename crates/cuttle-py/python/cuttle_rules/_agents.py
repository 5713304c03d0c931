"""Bots that are Python functions."""

import inspect
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeAlias

from cuttle_rules._native import Bot, Move, NumberedEvent, View


class _WithEvents(Protocol):
    def __call__(self, view: View, seed: int, /, *, events: list[NumberedEvent]) -> Move | str: ...


Agent: TypeAlias = Callable[[View, int], Move | str] | _WithEvents
"""A bot of your own: a function from a view and a seed to one of the view's legal moves.

If it has a parameter named `events`, that is given all of its player's events in the game so far.
"""


class Function(NamedTuple):
    """An `Agent`, and how to call it."""

    call: Agent
    takes_events: bool


def checked_bot(bot: Bot | str | Agent) -> Bot | Function:
    if not callable(bot):
        return Bot(bot)
    try:
        return Function(bot, "events" in inspect.signature(bot).parameters)
    except ValueError:
        # A compiled function may have no signature.
        return Function(bot, False)

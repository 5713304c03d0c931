"""The games behind both environments, so that the two play alike."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cuttle_rules._agents import Agent, checked_bot
from cuttle_rules._learning import checked_max_moves, move_of
from cuttle_rules._native import (
    ActionSpace,
    Bot,
    Encoder,
    Game,
    Move,
    Rules,
    View,
    play_seats,
    player_index,
    show_seats,
)

MOST_DEALS = 1000


class Shown(NamedTuple):
    """What the learner is shown, in new arrays with a row for each game."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Seats:
    """The learner's seat at each of so many games. Between calls no opponent is to move.

    A pickle of an environment holds its attributes and these, so a change to either needs a new
    `VERSION`, and a migration.
    """

    VERSION = 1

    def __init__(
        self,
        size: int,
        rules: Rules | str,
        opponent: Bot | str | Agent,
        player: int | None,
        max_moves: int,
        threads: int = 1,
    ) -> None:
        self.rules = Rules(rules)
        self.actions = ActionSpace(self.rules)
        self.opponent = checked_bot(opponent)
        self.players = [1, 2] if player is None else [player_index(player) + 1]
        self.max_moves = checked_max_moves(max_moves)
        self.threads = threads
        # A game, the learner's player, and the seed of the opponent and of chance.
        self.seats = [(Game(self.rules, 0), self.players[0], 0)] * size

    def spaces(self) -> tuple[spaces.Box, "spaces.Discrete[np.int64]"]:
        return spaces.Box(0, Encoder.V1.max, dtype=np.uint8), spaces.Discrete(self.actions.count)

    def deal(self, randoms: Mapping[int, np.random.Generator]) -> None:
        """Starts a game at each of these places, from that place's generator."""
        for _ in range(MOST_DEALS):
            if not randoms:
                return
            dealt = {}
            for place, random in randoms.items():
                seat, deal, seed = random.integers(2**63, size=3, dtype=np.uint64).tolist()
                dealt[place] = Game(self.rules, deal), self.players[seat % len(self.players)], seed
            play_seats([*dealt.values()], [None] * len(dealt), self.opponent, self.threads)
            for place, seat in dealt.items():
                self.seats[place] = seat
            # A game that ends before the learner's first move was never the learner's.
            randoms = {place: randoms[place] for place in dealt if dealt[place][0].outcome}
        raise ValueError(f"{MOST_DEALS} games in a row ended before the learner's first move")

    def step(self, places: Sequence[int], actions: Sequence[SupportsIndex]) -> None:
        """Makes the learner's move at these places. One that is illegal concedes."""
        moves: list[Move | None] = [move_of(self.actions, action) for action in actions]
        play_seats([self.seats[place] for place in places], moves, self.opponent, self.threads)

    def show(self, places: Sequence[int] | None = None) -> Shown:
        seats = self.seats if places is None else [self.seats[place] for place in places]
        return Shown(*show_seats(seats, self.actions, self.max_moves))

    def conceded(self, place: int) -> bool:
        game, player, _ = self.seats[place]
        return game.ending == f"conceded by {player}"

    def view(self, place: int) -> View:
        game, player, _ = self.seats[place]
        return game.view(player)

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return self.VERSION, vars(self)

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        if state[0] != self.VERSION:
            raise ValueError(f"a later release pickled this environment, as version {state[0]}")
        vars(self).update(state[1])


def need_reset() -> gymnasium.error.ResetNeeded:
    return gymnasium.error.ResetNeeded("no game is under way: call reset")

"""One game at a time."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cuttle_rules._agents import Agent
from cuttle_rules._native import Bot, Game, Rules
from cuttle_rules._rendering import METADATA, checked_render_mode, render
from cuttle_rules.gymnasium._seats import Seats, Shown, need_reset


class CuttleEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One seat against `opponent`: a `Bot`, its name, or a function as in `Arena.run`.

    The learner is `player` 1 or 2, or by default either at random in each game. The reward is 1 for
    a win and -1 for a loss. An action outside the mask concedes, and sets `info["illegal_move"]`.
    A game with `max_moves` moves is cut off when the learner is next to move.
    """

    metadata = dict(METADATA)  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "classic",
        opponent: Bot | str | Agent = "greedy",
        *,
        player: int | None = None,
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._seats = Seats(1, rules, opponent, player, max_moves)
        self._playing = False
        self.observation_space, self.action_space = self._seats.spaces()  # type: ignore[assignment]

    @property
    def game(self) -> Game:
        """The game under way, to read. It knows every card."""
        return self._seats.seats[0][0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as MaskablePPO asks. `info["action_mask"]` has them as int8."""
        return self._seats.actions.mask(self._seats.view(0))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals, and lets the opponent move until the learner is to."""
        super().reset(seed=seed)
        self._playing = False
        self._seats.deal({0: self.np_random})
        self._playing = True
        shown, info = self._show()
        return shown.observations[0], info

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Makes the learner's move, and the opponent's until the learner is to move again."""
        if not self._playing:
            raise need_reset()
        self._seats.step([0], [action])
        shown, info = self._show()
        terminated, truncated = bool(shown.terminated[0]), bool(shown.truncated[0])
        self._playing = not (terminated or truncated)
        if terminated and self._seats.conceded(0):
            info["illegal_move"] = True
        return shown.observations[0], float(shown.rewards[0]), terminated, truncated, info

    def render(self) -> Any:
        """The learner's view: a picture in `rgb_array`, a text in `ansi`, and printed in `human`."""
        return render(self._seats.view(0), self.render_mode)

    def _show(self) -> tuple[Shown, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        shown = self._seats.show()
        return shown, {"action_mask": shown.masks[0].view(np.int8)}

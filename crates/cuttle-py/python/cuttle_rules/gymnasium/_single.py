"""One game at a time."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cuttle_rules._arena import Agent
from cuttle_rules._errors import IllegalMove
from cuttle_rules._learning import Referee, checked_render_mode, move_of, reward
from cuttle_rules._native import Bot, Encoder, Game, Rules
from cuttle_rules.gymnasium._seats import MOST_DEALS, NO_TURN, checked_opponent, seats_of


class CuttleEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One seat against `opponent`: a `Bot`, its name, or a function as in `Arena.run`.

    The learner is `player` 1 or 2, or by default either at random in each game. The reward is 1 for
    a win and -1 for a loss. An action outside the mask concedes, and sets `info["illegal_move"]`.
    """

    metadata = {"render_modes": ["human", "ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "classic",
        opponent: Bot | str | Agent = "greedy",
        *,
        player: int | None = None,
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self._referee = Referee(rules, max_moves)
        self._opponent = checked_opponent(opponent)
        self._seats = seats_of(player)
        self._player = self._seats[0]
        self._playing = False
        self.observation_space = spaces.Box(0, Encoder.V1.max, dtype=np.uint8)
        self.action_space = spaces.Discrete(self._referee.actions.count)

    @property
    def game(self) -> Game:
        """The game under way, to read. It knows every card."""
        return self._referee.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as MaskablePPO asks. `info["action_mask"]` has them as int8."""
        return self._referee.actions.mask(self.game.view(self._player))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals, and lets the opponent move until the learner is to."""
        super().reset(seed=seed)
        self._player = int(self.np_random.choice(self._seats))
        for _ in range(MOST_DEALS):
            self._referee.deal(int(self.np_random.integers(2**63)))
            self._await_learner(1)
            if self._playing:
                return self._show()
        raise ValueError(NO_TURN)

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Makes the learner's move, and the opponent's until the learner is to move again."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset")
        move, flags = move_of(self._referee.actions, action), {}
        try:
            to_move = self._referee.play(move)
        except IllegalMove:
            self.game.concede(self._player)
            to_move, flags = None, {"illegal_move": True}
        self._await_learner(to_move)
        observation, info = self._show()
        terminated = self.game.outcome is not None
        truncated = not (terminated or self._playing)
        return observation, reward(self.game, self._player), terminated, truncated, info | flags

    def render(self) -> Any:
        """The learner's view: returned in the mode `ansi`, and printed in `human`."""
        return self._referee.render(self.render_mode, self._player)

    def _await_learner(self, to_move: int | None) -> None:
        # It stays so if the opponent raises, since the game is then not the learner's to move in.
        self._playing = False
        while to_move and to_move != self._player:
            seed = self._referee.random.getrandbits(64)
            if isinstance(self._opponent, Bot):
                move = self._opponent.choose(self.game, seed)
                assert move is not None, "a bot has a move whenever a player is to move"
                to_move = self._referee.play(move)
            else:
                to_move = self._referee.play(self._opponent(self.game.view(to_move), seed))
        self._playing = to_move is not None

    def _show(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = Encoder.V1.encode(self.game.view(self._player))
        return observation, {"action_mask": self.action_masks().view(np.int8)}

"""Cuttle as an AEC environment of PettingZoo. It needs the extra `pettingzoo`."""

import operator
import random
import secrets
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from cuttle_rules._learning import checked_max_moves, move_of, reward
from cuttle_rules._native import ActionSpace, Encoder, Game, Rules
from cuttle_rules._rendering import METADATA, checked_render_mode, render

__all__ = ["env", "raw_env"]

_AGENTS = ("player_0", "player_1")
_PLAYERS = {agent: player for player, agent in enumerate(_AGENTS, 1)}


class raw_env(AECEnv):  # type: ignore[misc]
    """Both seats of one game: `player_0` is player 1, and `player_1` the dealer.

    An agent may act several times in a row. An action outside its mask raises `IllegalMove`.
    """

    metadata: ClassVar[dict[str, Any]] = METADATA | {
        "name": "cuttle_v0",
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = checked_render_mode(render_mode)
        self._game = Game(rules)
        self._actions = ActionSpace(rules)
        self._max_moves = self._moves_left = checked_max_moves(max_moves)
        # None is made before `reset`, so that the copies of a new environment do not play alike.
        self._random: random.Random | None = None
        count = self._actions.count
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, Encoder.V1.max, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in _AGENTS
        }

    @property
    def game(self) -> Game:
        """The game under way, to read. It knows every card."""
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game(rules, seed)` does. Chance and all later deals follow from that seed."""
        if seed is None and self._random:
            seed = self._random.getrandbits(64)
        else:
            seed = secrets.randbits(64) if seed is None else operator.index(seed)
            self._random = random.Random(seed)
        self._game, self._moves_left = Game(self._game.rules, seed), self._max_moves
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What `agent` knows. Its mask is all zeros unless it is to move."""
        view = self._game.view(_PLAYERS[agent])
        mask = self._actions.mask(view)
        return {"observation": Encoder.V1.encode(view), "action_mask": mask.view(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is still in the game, so its action cannot be None")
        self._game.play(move_of(self._actions, action))
        self._moves_left -= 1
        if self._random and self._game.to_move == "chance":
            self._moves_left -= self._game.settle_chance(self._random.getrandbits(64))
        if isinstance(player := self._game.to_move, int):
            self.agent_selection = _AGENTS[player - 1]
        if player is None or self._moves_left <= 0:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        ended = self.game.outcome is not None
        self.terminations = dict.fromkeys(_AGENTS, ended)
        self.truncations = dict.fromkeys(_AGENTS, not ended)
        self.rewards = {agent: reward(self.game, player) for agent, player in _PLAYERS.items()}
        self._accumulate_rewards()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The selected agent's view: a picture in `rgb_array`, a text in `ansi`, printed in `human`."""
        return render(self._game.view(_PLAYERS[self.agent_selection]), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def env(
    rules: Rules | str = "classic", *, max_moves: int = 1000, render_mode: str | None = None
) -> AECEnv:
    """`raw_env` in the wrappers of PettingZoo's own card games.

    So an action outside the mask ends the game, with a reward of -1 for the agent that took it.
    """
    raw = raw_env(rules, max_moves=max_moves, render_mode=render_mode)
    strict = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))

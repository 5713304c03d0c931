"""Many games at once, on a `Batch`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cuttle_rules._arena import Agent
from cuttle_rules._learning import checked_max_moves, checked_render_mode, unknown_action
from cuttle_rules._native import Batch, Bot, Encoder, Rules, View
from cuttle_rules.gymnasium._seats import MOST_DEALS, NO_TURN, checked_opponent, seats_of


class _Endings:
    """How the learner's games ended in one step."""

    def __init__(self, size: int) -> None:
        self.rewards = np.zeros(size, np.float64)
        self.terminated = np.zeros(size, np.bool_)
        self.truncated = np.zeros(size, np.bool_)
        self.observations = np.full(size, None, object)
        self.deals = np.zeros(size, np.int64)

    def add(self, game: int, view: View, reward: float, terminated: bool) -> None:
        self.rewards[game] = reward
        self.terminated[game], self.truncated[game] = terminated, not terminated
        self.observations[game] = Encoder.V1.encode(view)


class CuttleVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """`num_envs` games as in `CuttleEnv`, on one `Batch` with so many `threads`.

    After a game ends, the next step ignores its action and shows a new deal. With the
    `autoreset_mode` `SAME_STEP` it is dealt again at once, and `info["final_obs"]` has its last
    observation. Each step returns new arrays. The opponent is as in `Batch.choose`.
    """

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["ansi"],
        "render_fps": 1,
    }

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = "classic",
        opponent: Bot | str | Agent = "greedy",
        *,
        player: int | None = None,
        max_moves: int = 1000,
        threads: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self._autoreset_mode = AutoresetMode(autoreset_mode)
        if self._autoreset_mode == AutoresetMode.DISABLED:
            raise ValueError("the autoreset_mode must be NEXT_STEP or SAME_STEP")
        self.metadata = self.metadata | {"autoreset_mode": self._autoreset_mode}
        self.render_mode = checked_render_mode(render_mode, ["ansi"])
        self._batch = Batch(rules, num_envs, 0, threads, max_moves=checked_max_moves(max_moves))
        self._opponent = checked_opponent(opponent)
        self._seats = seats_of(player)
        self._players = np.full(num_envs, self._seats[0])
        self._playing = False
        # The games whose new deal the learner has not been shown.
        self._unshown = np.zeros(num_envs, np.bool_)
        self.num_envs = num_envs
        self.single_observation_space = spaces.Box(0, Encoder.V1.max, dtype=np.uint8)
        self.single_action_space = spaces.Discrete(self._batch.actions.count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game. `info["action_mask"]` has them as int8."""
        return self._batch.masks.copy()

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals all games, or those of `options["reset_mask"]`. Many seeds count as a single one."""
        if isinstance(seed, Sequence):
            seed = int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
        super().reset(seed=seed)
        dealt = np.broadcast_to((options or {}).get("reset_mask", True), self.num_envs)
        self._deal(np.flatnonzero(dealt))
        self._unshown[np.flatnonzero(dealt)] = False
        self._await_learner(_Endings(self.num_envs))
        return self._batch.observations.copy(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Makes the learner's move in each game, and the opponent's until it is to move again."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no games are under way: call reset")
        endings, legal = _Endings(self.num_envs), self._legal(np.asarray(actions))
        self._batch.step_where(legal & ~self._unshown, actions)
        self._note_endings(endings)
        illegal = ~legal & ~self._unshown
        conceded = np.flatnonzero(illegal)
        for game in conceded.tolist():
            endings.add(game, self._batch.view(game, self._players[game]), -1.0, True)
        endings.deals[conceded] += 1
        self._deal(conceded)
        self._await_learner(endings)

        info, ended = self._info(), endings.terminated | endings.truncated
        observations = self._batch.observations.copy()
        final_info = {"illegal_move": illegal, "_illegal_move": illegal} if conceded.size else {}
        if self._autoreset_mode == AutoresetMode.NEXT_STEP:
            self._unshown = ended
            info |= final_info
            for game in np.flatnonzero(ended).tolist():
                observations[game] = endings.observations[game]
        elif ended.any():
            info |= {"final_obs": endings.observations, "_final_obs": ended}
            info |= {"final_info": final_info, "_final_info": ended.copy()}
        return observations, endings.rewards, endings.terminated, endings.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """In the mode `ansi`, the learner's view of each game."""
        if self.render_mode is None:
            return None
        return tuple(str(self._batch.view(*seat)) for seat in enumerate(self._players))

    def _legal(self, actions: NDArray[Any]) -> NDArray[np.bool_]:
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            found = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"actions must be {self.num_envs} integers, not {found}")
        count = self._batch.actions.count
        if (unknown := actions[(actions < 0) | (actions >= count)]).size:
            raise unknown_action(unknown[0], count)
        return np.take_along_axis(self._batch.masks, actions.astype(np.intp)[:, None], 1)[:, 0]

    def _deal(self, games: NDArray[np.intp]) -> None:
        if games.size:
            seeds = self.np_random.integers(2**63, size=games.size)
            self._batch._reset_games(list(zip(games.tolist(), seeds.tolist(), strict=True)))
            self._seat(games)

    def _seat(self, games: NDArray[np.intp]) -> None:
        self._players[games] = self.np_random.choice(self._seats, games.size)

    def _note_endings(self, endings: _Endings) -> None:
        batch = self._batch
        ended = np.flatnonzero(batch.terminated | batch.truncated)
        if not ended.size:
            return
        # A game that ends before the learner's first move in it was never the learner's.
        for game in ended[endings.deals[ended] == 0].tolist():
            player = self._players[game]
            if view := batch.final_view(game, player):
                endings.add(game, view, batch.rewards[game, player - 1], batch.terminated[game])
        endings.deals[ended] += 1
        if endings.deals.max() > MOST_DEALS:
            raise ValueError(NO_TURN)
        self._seat(ended)

    def _await_learner(self, endings: _Endings) -> None:
        # It stays so if the opponent raises, since some games are then not the learner's to move in.
        self._playing = False
        while (moving := self._batch.players + 1 != self._players).any():
            self._batch.step_where(moving, self._opponents_actions(moving))
            self._note_endings(endings)
        self._playing = True

    def _opponents_actions(self, moving: NDArray[np.bool_]) -> NDArray[np.int64]:
        batch = self._batch
        if isinstance(self._opponent, Bot):
            return batch.choose(self._opponent, int(self.np_random.integers(2**63)), moving=moving)
        actions = np.zeros(self.num_envs, np.int64)
        for game in np.flatnonzero(moving).tolist():
            view = batch.view(game, batch.players[game] + 1)
            move = self._opponent(view, int(self.np_random.integers(2**63)))
            view.check(move)
            (actions[game],) = batch.actions.sorted([move])
        return actions

    def _info(self) -> dict[str, Any]:
        masks = self.action_masks().view(np.int8)
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

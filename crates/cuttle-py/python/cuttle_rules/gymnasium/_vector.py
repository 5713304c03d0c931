"""Many games at once."""

import operator
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cuttle_rules._agents import Agent
from cuttle_rules._native import Bot, Rules
from cuttle_rules._rendering import METADATA, checked_render_mode, render
from cuttle_rules.gymnasium._seats import Seats, need_reset

MOST_GAMES, MOST_THREADS = 2**20, 1024


class CuttleVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """`num_envs` games as in `CuttleEnv`, with so many `threads` for a built-in opponent.

    Each call gives what Gymnasium's `SyncVectorEnv` would over that many `CuttleEnv`, each in a
    `TimeLimit` of `max_episode_steps`. The arrays are new each time.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = "classic",
        opponent: Bot | str | Agent = "greedy",
        *,
        player: int | None = None,
        max_moves: int = 1000,
        max_episode_steps: int | None = None,
        threads: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.num_envs = _within("num_envs", num_envs, MOST_GAMES)
        self.metadata = self.metadata | {"autoreset_mode": AutoresetMode(autoreset_mode)}
        self.render_mode = checked_render_mode(render_mode)
        threads = _within("threads", threads, MOST_THREADS)
        self._seats = Seats(num_envs, rules, opponent, player, max_moves, threads)
        # To `gymnasium.make`, -1 also means no limit.
        self._max_steps = 2**62
        if max_episode_steps is not None and max_episode_steps != -1:
            self._max_steps = _within("max_episode_steps", max_episode_steps, 2**62)
        self._steps = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)
        # None is made before `reset`, so that the copies of a new environment do not play alike.
        self._randoms: dict[int, np.random.Generator] = {}
        self._playing = False
        self.single_observation_space, self.single_action_space = self._seats.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game. `info["action_mask"]` has them as int8."""
        return self._seats.show().masks

    def reset(
        self,
        *,
        seed: int | Iterable[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals all games, or those of `options["reset_mask"]`.

        `seed` is a list with a seed or `None` for each game. One number stands for it and the next.
        """
        dealt = np.array((options or {}).get("reset_mask", [True] * self.num_envs))
        if dealt.shape != (self.num_envs,) or dealt.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools")
        if not (self._playing or dealt.all()):
            raise need_reset()
        seeds, places = self._seeds(seed), np.flatnonzero(dealt).tolist()
        self._randoms |= {
            place: seeding.np_random(seeds[place])[0]
            for place in places
            if seeds[place] is not None or place not in self._randoms
        }
        super().reset(seed=seeds[0])
        self._deal(places)
        shown = self._seats.show()
        self._render_for_humans()
        return shown.observations, _info(shown.masks, dealt)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Makes the learner's move in each game, and the opponent's until it is to move again."""
        mode, seats, actions = self.metadata["autoreset_mode"], self._seats, np.asarray(actions)
        if not self._playing or (mode == AutoresetMode.DISABLED and self._ended.any()):
            raise need_reset()
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            found = f"{actions.dtype} of shape {actions.shape}"
            raise ValueError(f"actions must be {self.num_envs} integers, not {found}")
        moving = ~self._ended
        seats.step(np.flatnonzero(moving).tolist(), actions[moving].tolist())
        self._steps += 1
        self._deal(np.flatnonzero(self._ended).tolist())

        observations, masks, rewards, terminated, truncated = seats.show()
        truncated = truncated & moving | (self._steps >= self._max_steps)
        self._ended = ended = terminated | truncated
        places, illegal = np.flatnonzero(ended).tolist(), np.zeros_like(ended)
        illegal[places] = [seats.conceded(place) for place in places]
        info: dict[str, Any] = {}
        if illegal.any():
            info = {"illegal_move": illegal, "_illegal_move": illegal.copy()}
        self._render_for_humans()
        if mode == AutoresetMode.SAME_STEP and places:
            last = np.full(self.num_envs, None, object)
            for place in places:
                last[place] = observations[place].copy()
            info = {"final_info": _info(masks.copy(), ended) | info, "_final_info": ended.copy()}
            info |= {"final_obs": last, "_final_obs": ended.copy()}
            self._deal(places)
            observations[places], masks[places], *_ = seats.show(places)
        return (
            observations,
            rewards,
            terminated,
            truncated,
            _info(masks, np.ones_like(ended)) | info,
        )

    def render(self) -> tuple[Any, ...]:
        """The learner's view of each game, as `CuttleEnv.render` gives it."""
        views = map(self._seats.view, range(self.num_envs))
        return tuple(render(view, self.render_mode) for view in views)

    def _render_for_humans(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _seeds(self, seed: int | Iterable[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            seed = range(seed, seed + self.num_envs)
        seeds = [None if each is None else operator.index(each) for each in seed]
        if len(seeds) != self.num_envs:
            raise ValueError(f"a list of seeds must have {self.num_envs}, not {len(seeds)}")
        return seeds

    def _deal(self, places: list[int]) -> None:
        # It stays so if the opponent raises, since the other games may then be a step ahead.
        self._playing = False
        self._seats.deal({place: self._randoms[place] for place in places})
        self._steps[places], self._ended[places] = 0, False
        self._playing = True


def _within(name: str, value: int, most: int) -> int:
    if not 1 <= operator.index(value) <= most:
        raise ValueError(f"{name} must be from 1 to {most}, not {value}")
    return operator.index(value)


def _info(masks: NDArray[np.bool_], games: NDArray[np.bool_]) -> dict[str, Any]:
    """The info of these `games`, in Gymnasium's form: the rows of the others become zeros."""
    masks[~games] = False
    return {"action_mask": masks.view(np.int8), "_action_mask": games.copy()}

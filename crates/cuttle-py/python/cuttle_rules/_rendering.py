"""The render modes of the environments."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cuttle_rules._native import View

METADATA: dict[str, Any] = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 1}


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in (modes := METADATA["render_modes"]):
        raise ValueError(f"render_mode must be None or one of {modes}, not {mode!r}")
    return mode


def render(view: View, mode: str | None) -> NDArray[np.uint8] | str | None:
    if mode == "rgb_array":
        # Stable-Baselines3 asks for this mode whether or not it will draw, and needs no Pillow.
        try:
            from cuttle_rules._picture import picture
        except ModuleNotFoundError as error:
            raise ModuleNotFoundError('to draw a picture: pip install "pillow>=10.1"') from error
        return picture(view)
    if mode == "human":
        print(view, end="\n\n")
    return str(view) if mode == "ansi" else None

import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from moviepy import VideoFileClip

import cuttle_rules as cr
import cuttle_rules.gymnasium
from cuttle_rules._picture import picture
from cuttle_rules.pettingzoo import raw_env
from support import played

ID = "cuttle_rules/Cuttle-v0"


def test_a_picture_shows_nothing_hidden_and_changes_with_each_move(rules):
    game, pictures = played(rules, 1, 30), set()
    count = len(game.moves)
    while game.undo():
        drawn = picture(game.view(1))
        assert np.array_equal(drawn, picture(game.resample(1, seed=0).view(1)))
        pictures.add(drawn.tobytes())
    assert len(pictures) == count


@pytest.mark.parametrize(
    "zone",
    ["hand1={}", "points1={}", "points2={}", "permanents2=8{1}", "scrap={}", "points1=2C+J{1}"],
)
def test_a_picture_tells_the_suits_apart_in_each_zone(zone):
    zones = [zone.replace("{}", "8{1}").format(None, suit) for suit in "CDHS"]
    views = [cr.Game.from_position(f"{zone} rest=stock").view(1) for zone in zones]
    assert len({picture(view).tobytes() for view in views}) == 4


def test_a_crowded_row_stays_on_the_table():
    empty, full = (cr.Game.from_position(f"rest={zone}").view(1) for zone in ("stock", "scrap"))
    assert np.array_equal(picture(full)[:, -8:], picture(empty)[:, -8:])


def test_each_environment_draws_its_viewers_table():
    seat, table = (
        gymnasium.make(ID, player=2, render_mode="rgb_array"),
        raw_env(render_mode="rgb_array"),
    )
    seat.reset(seed=0)
    table.reset(seed=0)
    frame = seat.render()
    assert (frame.shape, frame.dtype) == ((640, 768, 3), np.uint8)
    assert np.array_equal(frame, picture(seat.unwrapped.game.view(2)))
    assert np.array_equal(table.render(), picture(table.game.view(1)))


@pytest.mark.parametrize("vector", [False, True])
def test_gymnasium_records_a_video(vector, tmp_path):
    make = gymnasium.make_vec if vector else gymnasium.make
    wrappers = gymnasium.wrappers.vector if vector else gymnasium.wrappers
    env = make(ID, opponent="random", render_mode="rgb_array")
    env = wrappers.RecordVideo(env, str(tmp_path / "videos"), episode_trigger=lambda _: True)
    _, info = env.reset(seed=0)
    for _ in range(2):
        *_, info = env.step(info["action_mask"].argmax(axis=-1))
    env.close()
    (video,) = tmp_path.glob("videos/*.mp4")
    with VideoFileClip(video) as clip:
        assert (clip.size, clip.duration) == ([768, 640], 3)


def test_stable_baselines_may_ask_for_pictures_where_there_is_no_pillow():
    # It makes each environment in this way, and draws only if its user asks.
    code = f"""
import sys
sys.modules["PIL"] = None
import gymnasium, cuttle_rules.gymnasium
env = gymnasium.make("{ID}", render_mode="rgb_array")
env.reset()
env.step(env.get_wrapper_attr("action_masks")().argmax())
try:
    env.render()
except ImportError as error:
    print(error)
"""
    assert "pip install" in subprocess.check_output([sys.executable, "-c", code], text=True)

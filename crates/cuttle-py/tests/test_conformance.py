"""Replays the conformance data, which is kept outside the project."""

import json
import os
from pathlib import Path

import pytest

import cuttle_rules as cr

FOLDER = os.environ.get("CUTTLE_CONFORMANCE", "")
pytestmark = pytest.mark.skipif(
    not os.path.isdir(FOLDER),
    reason="the conformance data in Python, since CUTTLE_CONFORMANCE names no folder",
)


def cases(name):
    lines = (Path(FOLDER) / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    return map(json.loads, lines)


@pytest.mark.parametrize(
    "name", ["scenarios", "server-games", *[f"games-{name}" for name in cr.RULE_SETS[:4]]]
)
def test_traces(name):
    for trace in cases(name):
        game = cr.Game.from_position(trace["start"])
        for step in filter(None, [*trace["steps"], trace["end"]]):
            assert game.status() == step["status"], trace["id"]
            assert sorted(map(str, game.legal_moves())) == step["legal"], trace["id"]
            if "move" in step:
                game.play(step["move"])
                assert step["after"] in (None, game.position()), trace["id"]


def test_notation():
    def canonical(case):
        if "move" in case:
            return str(cr.Move(case["move"]))
        return cr.Game.from_position(case["position"]).position()

    for case in cases("notation"):
        if "canonical" in case:
            assert canonical(case) == case["canonical"]
        else:
            with pytest.raises(cr.CuttleError) as caught:
                canonical(case)
            assert case["names"].lower() in str(caught.value).lower()

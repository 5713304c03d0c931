from pathlib import Path

from api import listing

PROMISED = set((Path(__file__).parent / "api.txt").read_text("utf-8").splitlines())


def test_no_promise_is_broken():
    assert PROMISED - set(listing()) == set()


def test_all_that_is_public_is_listed():
    assert set(listing()) - PROMISED == set(), "run: python tests/api.py > tests/api.txt"

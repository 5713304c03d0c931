"""A bot in another program: cuttle arena "exec:python3 examples/bot.py" random"""

import json
import random
import sys

RANKS = "A23456789TJQK"


def merit(move: str, lack: int) -> int:
    """Wins if it can, and otherwise takes from the opponent before it races."""
    kind, *cards = move.split()
    if kind == "points":
        points = RANKS.index(cards[0][0]) + 1
        return 100 if points >= lack else points
    if kind == "permanent" and cards[0][0] == "K":
        return 12
    return {"counter": 20, "jack": 15, "draw": 4}.get(kind, 0)


for line in sys.stdin:
    question = json.loads(line)
    view, moves = question["view"], question["moves"]
    me = view["players"][view["viewer"] - 1]
    # All randomness comes from the seed, so that a match can be played again.
    random.Random(int(question["seed"])).shuffle(moves)
    best = max(moves, key=lambda move: merit(move, me["goal"] - me["total"]))
    # Standard output is for moves alone, and each must be flushed.
    print(best, flush=True)

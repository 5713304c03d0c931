"""Forced wins from a player's view, and puzzles."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from cuttle_rules._native import (
    Game,
    Move,
    NumberedEvent,
    Rules,
    View,
    defend,
    find_puzzle,
    prove,
    winning_line,
    winning_moves,
)


@dataclass(frozen=True, kw_only=True)
class ForcedWin:
    """The shortest forced win.

    - `turns`: how many turn moves it takes. It is 0 if a turn under way is won without another.
    - `moves`: every move that wins in that many.
    """

    turns: int
    moves: tuple[Move, ...]


@dataclass(frozen=True, kw_only=True)
class Proof:
    """What `Prover.prove` found. It is true only if there is a win.

    - `result`: `"win"`, `"none"`, or `"unknown"` if the budget ran out first.
    - `win`: the win, if there is one.
    """

    result: str
    win: ForcedWin | None

    def __bool__(self) -> bool:
        return self.win is not None


@dataclass(frozen=True, kw_only=True)
class Step:
    """One move of a line, as the proving player sees it.

    - `move`: the move, unless it is a `return` of the opponent's that the player does not see.
    - `events`: what it does, numbered from 0, for a `Narrator` to tell.
    - `view`: the player's view after it.
    """

    move: Move | None
    events: tuple[NumberedEvent, ...] = field(repr=False)
    view: View = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Reply:
    """A move of the player's, and all that the defence does before their next.

    - `steps`: the player's move, and then those of the opponent and of chance.
    - `turns_left`: how many of their turns the player has left.
    - `wins`: whether the move wins in time against every defence, or `None` if the budget ran out.
    """

    steps: tuple[Step, ...]
    turns_left: int
    wins: bool | None

    @property
    def view(self) -> View:
        """The view after the steps. The player is to move in it, or the game is over."""
        return self.steps[-1].view


def _win(fields: dict[str, Any]) -> ForcedWin:
    return ForcedWin(turns=fields["turns"], moves=tuple(map(Move, fields["moves"])))


def _steps(steps: list[tuple[Move | None, list[NumberedEvent], View]]) -> tuple[Step, ...]:
    return tuple(Step(move=move, events=tuple(events), view=view) for move, events, view in steps)


@dataclass(frozen=True)
class Prover:
    """Proves that the player to move can force a win within so many of their own turns, at most 5,
    whatever the opponent plays and whatever the hidden cards are.

    Each call takes a game or that player's view, and uses only what they know. It gives up after so
    many `positions`, by default five million.
    """

    positions: int | None = None

    def prove(self, game: Game | View, turns: int) -> Proof:
        """The shortest forced win of at most `turns`."""
        fields = prove(game, self.positions, turns)
        return Proof(result=fields["result"], win=_win(fields) if "moves" in fields else None)

    def winning_moves(self, game: Game | View, turns: int) -> list[Move] | None:
        """Every move that wins within `turns`, slower ones too, or `None` if the budget ran out."""
        return winning_moves(game, self.positions, turns)

    def defend(self, game: Game | View, turns: int, move: Move | str) -> Reply:
        """Answers `move` with the most stubborn defence against a win within `turns`.

        If the move does not win, the defence refutes it. It also decides what the hidden cards turn
        out to be, so go on from the reply's own view. `game` does not change.
        """
        steps, turns_left, wins = defend(game, self.positions, turns, move)
        return Reply(steps=_steps(steps), turns_left=turns_left, wins=wins)

    def line(self, game: Game | View, turns: int) -> tuple[Step, ...]:
        """The shortest forced win, played out against the most stubborn defence, or else no steps."""
        return _steps(winning_line(game, self.positions, turns))


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A `position` under `rules` in which `player` can force a `win`, with only one move or two.

    - `line`: the moves of both sides to the end, against the best defence that the cards allow.
    """

    position: str
    rules: Rules
    player: int
    win: ForcedWin
    line: tuple[Move, ...]

    def game(self) -> Game:
        """A game from the position. Show the player only their view of it."""
        return Game.from_position(self.position, self.rules)


class Puzzles:
    """Looks for puzzles in games between bots under `rules`, without end.

    `turns` is the fewest and the most turns that a puzzle's shortest win may take. Each item is one
    game's search: a `Puzzle`, or mostly `None`. The same `seed` finds the same ones.
    """

    def __init__(
        self, rules: Rules | str = "classic", turns: tuple[int, int] = (2, 3), seed: int = 0
    ) -> None:
        self._rules, self._turns, self._seed, self._games = Rules(rules), turns, seed, count()

    def __iter__(self) -> "Puzzles":
        return self

    def __next__(self) -> Puzzle | None:
        fields = find_puzzle(self._rules, self._turns, self._seed, next(self._games))
        if fields is None:
            return None
        return Puzzle(
            position=fields["position"],
            rules=self._rules,
            player=fields["player"],
            win=_win(fields),
            line=tuple(map(Move, fields["line"])),
        )

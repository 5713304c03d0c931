"""What a search thinks of a move, and why."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cuttle_rules._native import Card, Move, Narrator, tell_line, tell_reason

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Rating:
    """A `move`, and what it is worth.

    - `score`: the mover's estimated chance to win after it, a stalemate counting half.
    - `proven`: whether the score is no estimate, but the result of best play: 0, ½ or 1.
    - `win_in`: if it forces a win within three of the mover's turns, how many it takes.
    """

    move: Move
    score: float
    proven: bool
    win_in: int | None = None


@dataclass(frozen=True, kw_only=True)
class LineMove:
    """A `move` of a `Line`, and its `actor`: 1, 2 or `"chance"`.

    Its `text` calls the line's first player "you". It is empty for a later `resolve`.
    """

    actor: int | str
    move: Move
    text: str


@dataclass(frozen=True, kw_only=True)
class Line:
    """A move and how play may go on, as `moves`. The opponent's cards in it are guesses."""

    moves: tuple[LineMove, ...]

    def tell(self, narrator: Narrator) -> list[str]:
        """A sentence for each move that needs telling, with the `narrator`'s names and cards."""
        moves = [{"actor": it.actor, "move": str(it.move)} for it in self.moves]
        return tell_line(json.dumps(moves), narrator)


@dataclass(frozen=True, kw_only=True)
class Threat:
    """The `cards` that win at once, and the `chance` that it comes to that."""

    cards: tuple[Card, ...]
    chance: float


@dataclass(frozen=True, kw_only=True)
class ExpectedReply:
    """A `move` of the opponent's, and the `chance` that they make it or its like.

    The most stubborn reply to a forced win has no chance.
    """

    move: Move
    chance: float | None


@dataclass(frozen=True, kw_only=True)
class KeptCard:
    """A `card` that stays in the hand, and the `chance` that it is `used` so within three turns:
    `"points"`, `"scuttle"`, `"permanent"`, `"jack"`, `"oneoff"` or `"counter"`.
    """

    card: Card
    used: str
    chance: float


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """What follows the move of a `rating`, in the search's guesses at the hidden cards.

    - `line`: the move, the reply and a little more, or a whole forced win.
    - `reply`: the opponent's likeliest strong reply.
    - `danger`: the cards with which the opponent then wins, and the chance that they hold one.
    - `threat`: the cards with which the player threatens to win, and the chance that this works.
    - `countered`: the chance that the opponent counters it.
    - `kept`: the card that the other move spends and this one keeps.
    - `lost`: the chance that a card which the move puts in play is lost within three turns.
    - `wins`: the chance that player 1 wins within those turns, and that player 2 does.
    - `short`, `hands`: how many points players 1 and 2 are short of their goals once the turn is
      over, and how many cards they hold, if nobody counters.
    """

    rating: Rating
    line: Line
    reply: ExpectedReply | None
    danger: Threat | None
    threat: Threat | None
    countered: float | None
    kept: KeptCard | None
    lost: float | None
    wins: tuple[float, ...]
    short: tuple[int, ...] | None
    hands: tuple[int, ...] | None


@dataclass(frozen=True, kw_only=True)
class Reason:
    """Why a hint's move is best, or why a move was a slip, from what its `player` could know.

    - `text`: the reason in a few sentences, which call that player "you". `str` gives it too.
    - `chosen`: the move that is hinted, or was played.
    - `alternative`: in a hint the next best move, if there is one. For a slip, the best.
    """

    player: int
    text: str
    chosen: Outlook = field(repr=False)
    alternative: Outlook | None = field(repr=False)
    _json: str = field(repr=False)

    def tell(self, narrator: Narrator) -> str:
        """As `text`, with the `narrator`'s names and cards."""
        return tell_reason(self._json, narrator)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Hint:
    """Advice to the player who is to move: all their `moves`, best first, and the `reason`."""

    moves: tuple[Rating, ...]
    reason: Reason


def maybe(read: Callable[[Any], T], value: Any) -> T | None:
    return None if value is None else read(value)


def rating(fields: dict[str, Any]) -> Rating:
    return Rating(move=Move(fields.pop("move")), win_in=fields.pop("winIn"), **fields)


def _threat(fields: dict[str, Any]) -> Threat:
    return Threat(cards=tuple(map(Card, fields.pop("cards"))), **fields)


def _reply(fields: dict[str, Any]) -> ExpectedReply:
    return ExpectedReply(move=Move(fields.pop("move")), **fields)


def _kept(fields: dict[str, Any]) -> KeptCard:
    return KeptCard(card=Card(fields.pop("card")), used=fields.pop("use"), **fields)


def _line(moves: list[dict[str, Any]]) -> Line:
    return Line(moves=tuple(LineMove(move=Move(it.pop("move")), **it) for it in moves))


def _outlook(fields: dict[str, Any]) -> Outlook:
    return Outlook(
        rating=rating(fields.pop("rating")),
        line=_line(fields.pop("line")),
        reply=maybe(_reply, fields.pop("reply")),
        danger=maybe(_threat, fields.pop("danger")),
        threat=maybe(_threat, fields.pop("threat")),
        kept=maybe(_kept, fields.pop("kept")),
        wins=tuple(fields.pop("wins")),
        short=maybe(tuple, fields.pop("short")),
        hands=maybe(tuple, fields.pop("hands")),
        **fields,
    )


def reason(fields: dict[str, Any]) -> Reason:
    return Reason(
        _json=json.dumps(fields),
        chosen=_outlook(fields.pop("chosen")),
        alternative=maybe(_outlook, fields.pop("alternative")),
        **fields,
    )

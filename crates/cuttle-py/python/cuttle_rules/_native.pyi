from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Literal, Protocol, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cuttle_rules._agents import Function
from cuttle_rules._errors import CuttleError

__all__ = [
    "RULE_SETS",
    "ActionSpace",
    "Batch",
    "Bot",
    "Card",
    "Encoder",
    "Game",
    "Guess",
    "Guesser",
    "LabelledMove",
    "Move",
    "Narrator",
    "Network",
    "NumberedEvent",
    "Record",
    "Referee",
    "Rules",
    "View",
    "__version__",
    "analyse",
    "defend",
    "find_puzzle",
    "hint",
    "play_randomly",
    "play_seats",
    "player_index",
    "prove",
    "rate",
    "read_records",
    "run_arena",
    "show_seats",
    "solve",
    "tell_line",
    "tell_reason",
    "winning_line",
    "winning_moves",
]

_Events: TypeAlias = Sequence[NumberedEvent]
_Fields: TypeAlias = dict[str, Any]
_Step: TypeAlias = tuple[Move | None, list[NumberedEvent], View]
_Seats: TypeAlias = Sequence[tuple[Game, int, int]]
_Viewer: TypeAlias = int | Literal["spectator"]

class _BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...

__version__: str
RULE_SETS: tuple[str, ...]

@final
class Card:
    """A card, from its text, such as `Card("7H")`. It equals that text, and hashes as it does.

    Cards sort by rank, and then by suit.
    """
    def __new__(cls, text: str) -> Card: ...
    @staticmethod
    def from_index(index: int) -> Card:
        """The card with this `index`."""
    @property
    def index(self) -> int:
        """The place in card order, from 0 for AC to 51 for KS."""
    @property
    def rank(self) -> str:
        """One of `A23456789TJQK`."""
    @property
    def suit(self) -> str:
        """One of `CDHS`."""
    @property
    def points(self) -> int:
        """What it is worth as a point card: 1 to 10, and 0 for a face card."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __lt__(self, other: Card, /) -> bool: ...
    def __le__(self, other: Card, /) -> bool: ...
    def __gt__(self, other: Card, /) -> bool: ...
    def __ge__(self, other: Card, /) -> bool: ...

@final
class Move:
    """A move, from its text, such as `Move("scuttle 7H 5C")`. It equals the text that `str` gives,
    and hashes as it does.
    """
    def __new__(cls, text: str) -> Move: ...
    @staticmethod
    def from_index(index: int) -> Move:
        """The move with this `index`."""
    @property
    def index(self) -> int:
        """Its number among all moves, the same under every rule set. An `ActionSpace` has denser ones."""
    @property
    def kind(self) -> str:
        """The first word of its text, such as `"scuttle"`."""
    @property
    def card(self) -> Card | None:
        """The card that is played or picked, if there is one."""
    @property
    def target(self) -> Card | None:
        """The card that it is aimed at, if there is one."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class LabelledMove:
    """A legal move with a sentence that says what it does. `View.options` makes them."""
    @staticmethod
    def from_json(json: str) -> LabelledMove:
        """Reads what `to_json` wrote."""
    def to_json(self) -> str:
        """One line of JSON, as in the protocol's `options`."""
    @property
    def move(self) -> Move:
        """The move."""
    @property
    def label(self) -> str:
        """What the move does, in English. The wording may change between releases."""

@final
class Rules:
    """A rule set: one of `RULE_SETS` by its name, or house rules by `Rules.from_toml`."""
    def __new__(cls, name: Rules | str) -> Rules: ...
    @staticmethod
    def from_toml(contents: str | bytes) -> Rules:
        """Reads the contents of a house-rule file: its text, or its bytes in UTF-8 or UTF-16."""
    def to_toml(self) -> str:
        """All its settings as a house-rule file, which `from_toml` reads."""
    @staticmethod
    def from_json(json: str) -> Rules:
        """Reads what `to_json` wrote."""
    def to_json(self) -> str:
        """One line of JSON: the name of a shipped rule set, or else all its settings."""
    @property
    def name(self) -> str:
        """The name that positions carry. Two rule sets may share one, so compare them with `==`."""
    @property
    def description(self) -> str | None:
        """What a shipped rule set is, in a line. House rules have `None`."""
    def rule_card(self) -> str:
        """The rules in plain words, in lines of at most 80 columns."""

@final
class NumberedEvent:
    """One thing that happened, as one viewer saw it. `str` gives a sentence."""
    @staticmethod
    def from_json(json: str) -> NumberedEvent:
        """Reads what `to_json` wrote."""
    def to_json(self) -> str:
        """One line of JSON, as in the protocol's `events`."""
    @property
    def number(self) -> int:
        """How many events the viewer had before this one."""
    @property
    def type(self) -> str:
        """The kind of event, such as `"moved"` or `"turnBegan"`."""
    @property
    def fields(self) -> dict[str, Any]:
        """What its JSON has beside the type, such as `{"card": None, "from": "stock", "to": "hand1"}`."""

@final
class View:
    """All that one player, or a spectator, knows of a game, and nothing else. It never changes.

    `Game.view` makes one. `str` draws it, with `??` for a hidden card.
    """
    @staticmethod
    def from_json(json: str) -> View:
        """Reads what `to_json` wrote."""
    def to_json(self) -> str:
        """One line of JSON, as the protocol's `view` gives it."""
    @property
    def viewer(self) -> _Viewer:
        """Whose knowledge this is: 1, 2 or `"spectator"`."""
    @property
    def rules(self) -> Rules:
        """The rule set that the game is played by."""
    def legal_moves(self) -> list[Move]:
        """The viewer's legal moves. There are none unless it is their move."""
    def options(self) -> list[LabelledMove]:
        """The legal moves, in their order, each with its label."""
    def check(self, move: Move | str) -> None:
        """Raises `IllegalMove` unless the viewer may make `move` now. It tells nothing hidden."""
    def status(self) -> str:
        """As `Game.status`."""
    @property
    def to_move(self) -> int | Literal["chance"] | None:
        """As `Game.to_move`."""
    @property
    def prompt(self) -> str | None:
        """As `Game.prompt`."""
    @property
    def outcome(self) -> str | None:
        """As `Game.outcome`."""
    @property
    def ending(self) -> str | None:
        """As `Game.ending`."""
    @property
    def winner(self) -> int | None:
        """As `Game.winner`."""
    @property
    def turn(self) -> int:
        """The player whose turn it is. A turn lasts while the opponent answers."""
    @property
    def phase(self) -> str:
        """The part of the turn: `"main"`, `"respond"`, `"choose"` or `"trim"`."""
    def hand(self, player: int) -> list[Card]:
        """The cards that the viewer knows `player` to hold, whether seen now or remembered."""
    def hand_size(self, player: int) -> int:
        """How many cards `player` holds, known or not."""
    def points(self, player: int) -> list[Card]:
        """The point cards that `player` controls."""
    def permanents(self, player: int) -> list[Card]:
        """The glasses, Queens and Kings that `player` controls."""
    def jacks_on(self, card: Card | str) -> list[Card]:
        """The Jacks that sit on `card`, from the bottom up."""
    def total(self, player: int) -> int:
        """The sum of `player`'s points."""
    def goal(self, player: int) -> int:
        """The points with which `player` wins, given their Kings."""
    @property
    def scrap(self) -> list[Card]:
        """The cards of the scrap."""
    @property
    def stock(self) -> list[Card | None]:
        """The stock from the top down, with `None` for each card that the viewer does not know."""
    @property
    def hidden(self) -> list[Card]:
        """The cards whose place the viewer does not know. Each is in a hand or in the stock."""
    @property
    def looked_at(self) -> list[Card]:
        """The known cards among those that the one-off under way looks at."""
    @property
    def passes(self) -> int:
        """The passes in a row so far."""
    @property
    def frozen(self) -> Card | None:
        """The card that cannot be played as its holder's next turn move."""
    @property
    def oneoff(self) -> Card | None:
        """The one-off under way."""
    @property
    def target(self) -> Card | None:
        """The target of the one-off under way."""
    @property
    def second_target(self) -> Card | None:
        """Its second target, if the rule set gives it two."""
    @property
    def counters(self) -> list[Card]:
        """The counters in the open chain."""
    @property
    def discards_left(self) -> int:
        """How many of an effect's fixed number of discards are still to come."""
    @property
    def key(self) -> int:
        """A number for what the view shows, without the rule set. Unlike `hash`, it can be stored."""
    def sample(self, seed: int | None = None) -> Game:
        """A new game that starts from a position which fits the view, each being equally likely.

        It has ended if the view's game has. Nobody in it remembers a card, as they do in a `Guess`.
        """
    def _repr_html_(self) -> str: ...

@final
class Game:
    """A game under `rules`, dealt from `seed`, or else shuffled by the system's secure generator.

    It knows every card: show players only its views and events. A seed gives the same deal on every
    machine and in every release, so a game between people takes none. `str` draws what a spectator
    sees, and `diagram` draws both hands.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, rules: Rules | str = "classic", seed: int | None = None) -> Game: ...
    @staticmethod
    def from_position(text: str, rules: Rules | str | None = None) -> Game:
        """A game from the `text` of a position: under `rules`, or else under the shipped rule set that
        the text names, or else under `classic`.
        """
    @staticmethod
    def from_deck(rules: Rules | str, deck: Iterable[Card | str]) -> Game:
        """Deals from a `deck` of your own shuffling, top card first: player 1's hand, then player 2's."""
    @staticmethod
    def from_record(record: Record) -> Game:
        """Plays the game of `record` again."""
    def to_record(self, tags: dict[str, str] | None = None) -> Record:
        """The game so far as a `Record`, with `tags` such as names and a date."""
    @property
    def rules(self) -> Rules:
        """The rule set that the game is played by."""
    @property
    def start(self) -> str:
        """The text of the position that the game started from."""
    @property
    def moves(self) -> list[Move]:
        """The moves so far, those of chance included."""
    def position(self) -> str:
        """The text of the position now, with every card."""
    def status(self) -> str:
        """`"move 1"`, `"move 2"`, `"chance"`, `"won 1"`, `"won 2"` or `"stalemate"`."""
    @property
    def to_move(self) -> int | Literal["chance"] | None:
        """Who makes the next move: 1, 2 or `"chance"`. It is `None` once the game has ended."""
    @property
    def prompt(self) -> str | None:
        """What the next move is for, such as `"turn"` or `"respond"`, until the game has ended."""
    @property
    def outcome(self) -> str | None:
        """`"won 1"`, `"won 2"` or `"stalemate"`, and `None` while the game goes on."""
    @property
    def ending(self) -> str | None:
        """As `outcome`, but it tells apart `"conceded by 1"`, `"timeout by 2"` and the like, and
        `"agreed stalemate"`.
        """
    @property
    def winner(self) -> int | None:
        """The player who has won, if one has."""
    def legal_moves(self) -> list[Move]:
        """The legal moves of whoever is to move. Those of chance are all equally likely."""
    def play(self, move: Move | str) -> None:
        """Makes `move` for whoever is to move, be that chance, or raises `IllegalMove`."""
    def play_as(self, player: int, move: Move | str) -> None:
        """Makes a `move` that `player` sent. Its `IllegalMove` tells them nothing that is hidden."""
    def check(self, player: int, move: Move | str) -> None:
        """Raises what `play_as` would, and makes no move."""
    def settle_chance(self, seed: int | None = None) -> int:
        """Makes all moves of chance that are due, and returns how many."""
    def play_forced(self) -> int:
        """Makes moves for as long as only one is legal, and returns how many.

        It is for bots and tools. Between people use a `Referee`, which always asks about a counter.
        """
    def concede(self, player: int) -> None:
        """Ends the game with a win for `player`'s opponent, whoever is to move."""
    def time_out(self, player: int) -> None:
        """As `concede`, but `player` has run out of time. The clock is yours."""
    def agree_stalemate(self) -> None:
        """Ends the game in a stalemate that both players have agreed to."""
    def undo(self) -> bool:
        """Takes back the last move, or an ending that was no move, and says whether there was one."""
    def take_back(self, player: int) -> int:
        """Goes back to `player`'s previous choice, and returns how many times it had to `undo`.

        It is for play against a bot. Between people use a `Referee`, which asks the opponent.
        """
    def view(self, viewer: _Viewer) -> View:
        """All that `viewer` knows now. A viewer is 1, 2 or `"spectator"`."""
    def events(self, viewer: _Viewer) -> list[NumberedEvent]:
        """All that `viewer` has seen happen."""
    def bookmark(self, viewer: _Viewer) -> str:
        """The place of a client that has all of `viewer`'s events. It tells nothing hidden."""
    def events_after(self, viewer: _Viewer, bookmark: str | None) -> list[NumberedEvent]:
        """The events that a client with this `bookmark` lacks. If it `is_stale`, that is all of them,
        from number 0, and the client starts afresh.
        """
    def is_stale(self, viewer: _Viewer, bookmark: str | None) -> bool:
        """Whether a client with this `bookmark` has events that were taken back."""
    def referee_events(self) -> list[NumberedEvent]:
        """All that has happened, with every card named."""
    def resample(self, viewer: _Viewer, seed: int | None = None) -> Game:
        """A whole game in which `viewer` has seen just what they have seen in this one, each such game
        being equally likely. It depends on nothing that is hidden from them.
        """
    def diagram(self) -> str:
        """The position drawn as text, with both hands and the top of the stock."""
    def _repr_html_(self) -> str: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

@final
class Referee:
    """Holds a copy of `game`, and all that happens between its two players: moves, concessions, and
    offers of a stalemate or a takeback. It makes the moves of chance, and always asks about a counter.

    `Referee.deal` starts a new game. Send players only their `message`.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, game: Game) -> Referee: ...
    @staticmethod
    def deal(rules: Rules | str = "classic") -> Referee:
        """A new game under `rules`, shuffled by the system's secure generator."""
    @staticmethod
    def from_json(json: str) -> Referee:
        """Reads what `to_json` wrote."""
    def to_json(self) -> str:
        """The game and its offers as one line of JSON, for your store. It names every card."""
    def request(self, player: int, request: Move | str, seed: int | None = None) -> None:
        """Carries out what `player` sent, or raises `IllegalMove`, which tells them nothing hidden.

        A `request` is a move, `"concede"`, or `"offer"`, `"accept"` or `"decline"` followed by
        `"stalemate"` or `"takeback"`. Chance uses the system's secure generator, or in a test `seed`.
        """
    def check(self, player: int, request: Move | str) -> None:
        """Raises what `request` would, and changes nothing."""
    def time_out(self, player: int) -> None:
        """Ends the game with a loss for `player`, who has run out of time. The clock is yours."""
    def message(self, viewer: _Viewer, bookmark: str | None = None) -> _Fields:
        """All that to send `viewer`, ready for `json.dumps`: their `view`, their `options` of moves and
        their other `requests`, the `events` after their last `bookmark`, a new `bookmark`, and the
        open `offer`. If the events start at number 0, the client starts afresh.
        """
    def game(self) -> Game:
        """A copy of the game, as for its record or for a bot. It knows every card."""
    def offers(self) -> list[_Fields]:
        """The offers that were not accepted, each with its `by`, `kind` and `state`."""
    def open_offer(self) -> _Fields | None:
        """The offer that waits for an answer, or `None`."""

@final
class Narrator:
    """Tells a game in English to `viewer`, who is "you". `names` says what players 1 and 2 are called,
    and with `suit_signs` a card is written as `7♥`. The wording may change between releases.
    """
    def __new__(
        cls, viewer: _Viewer, names: dict[int, str] | None = None, *, suit_signs: bool = False
    ) -> Narrator: ...
    def event(self, event: NumberedEvent) -> str:
        """One event as a sentence."""
    def title(self, move: Move | str) -> str:
        """A few words for `move`, as on a button."""
    def offer(self, offer: _Fields) -> str:
        """A sentence for an `offer`, as a `Referee` gives it."""
    def question(self, view: View) -> dict[str, str] | None:
        """What to `ask` the player of `view`, with a line of `help`, or `None` if they are not to move."""
    def story(self, events: _Events) -> list[_Fields]:
        """A passage for each move among `events`: its `actor`, its `move`, the `cards` that it touched,
        and its `text`, which is an `opening` and a list of `results`.
        """

@final
class Record:
    """A whole game with its tags, in a form that every later release reads. `Game.to_record` makes
    one, and `Game.from_record` plays it again.
    """
    @staticmethod
    def from_json(json: str) -> Record:
        """Reads one record, and checks that it is a legal game."""
    def to_json(self) -> str:
        """One line of JSON, without a line ending."""
    @staticmethod
    def from_bytes(data: bytes) -> Record:
        """Reads what `to_bytes` wrote, and checks that it is a legal game."""
    def to_bytes(self) -> bytes:
        """The binary form: about 75 bytes, two for each move, and the tags."""
    @property
    def rules(self) -> Rules:
        """The rule set that the game is played by."""
    @property
    def start(self) -> str:
        """The text of the position that the game starts from."""
    @property
    def moves(self) -> list[Move]:
        """The moves, those of chance included."""
    @property
    def ending(self) -> str | None:
        """As `Game.ending`."""
    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags. They are anyone's text, so escape them before you show them."""

def read_records(
    file: _BinaryFile, *, on_error: Callable[[CuttleError], object] | None = None
) -> Iterator[Record]:
    """Yields the records of a `file` that is open in binary mode: JSON, JSON Lines or binary records.

    A record that is cut off, or is no legal game, raises `CuttleError`. The same iterator then goes on
    with the one after. Give `on_error` to have it called with such an error, and the loop go on.
    """

@final
class Bot:
    """A built-in bot, by its name: `random`, `greedy`, `thumb`, `level:1` to `level:5`, `search`,
    `search:N` with N iterations, or the cheats `peeker` and `peeker:N`.
    """
    def __new__(cls, name: Bot | str) -> Bot: ...
    @property
    def name(self) -> str:
        """The name."""
    @property
    def cheats(self) -> bool:
        """Whether it sees hidden cards, as only `peeker` does."""
    def choose(
        self, game: Game | View, seed: int | None = None, *, events: _Events | None = None
    ) -> Move | None:
        """The next move of `game`, or `None` if it is over. The move is not played.

        A fair bot is shown only the view and the events of the player to move. When chance is to
        move, each of its moves is equally likely. `game` may also be a view, with or without its
        viewer's `events`, and then there is no move unless it is the viewer's.
        """

@final
class Guesser:
    """Guesses at the whole position, with what each side knows in it, from one viewer's `view` and
    `events` alone. With no events, the opponent remembers nothing of the viewer's hand.
    """
    def __new__(cls, view: View, events: _Events | None = None) -> Guesser: ...
    def with_odds(self, player: int, odds: Callable[[Card], float]) -> Guesser:
        """A guesser for which a hand of `player` is as likely as the product of its hidden cards' `odds`,
        a function of a card. Odds of 0 rule a card out.
        """
    def guess(self, seed: int | None = None) -> Guess:
        """One guess. It gives the viewer the view that they have."""

@final
class Guess:
    """A whole position and what each side knows in it, to search from. `Guesser.guess` makes one.

    It plays as a `Game` does, but has no past and no events. `copy.copy` branches it.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def to_move(self) -> int | Literal["chance"] | None:
        """As `Game.to_move`."""
    @property
    def outcome(self) -> str | None:
        """As `Game.outcome`."""
    @property
    def winner(self) -> int | None:
        """As `Game.winner`."""
    def status(self) -> str:
        """As `Game.status`."""
    def position(self) -> str:
        """As `Game.position`."""
    def legal_moves(self) -> list[Move]:
        """As `Game.legal_moves`."""
    def play(self, move: Move | str) -> None:
        """As `Game.play`. Each side learns what the move shows them."""
    def view(self, viewer: _Viewer) -> View:
        """All that `viewer` knows in this guess."""
    def __copy__(self) -> Guess: ...
    def __deepcopy__(self, memo: object, /) -> Guess: ...

@final
class Network:
    """The network that guides the bot `search`. `Network.shipped` gives the package's own."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    @staticmethod
    def shipped() -> Network:
        """The network that comes with the package."""
    @staticmethod
    def from_bytes(data: bytes) -> Network:
        """Reads the weights that `cuttle train` wrote."""
    def odds(self, view: View, events: _Events | None = None) -> dict[str, float]:
        """For each rank, how many times likelier than by chance an unseen card of that rank is in the
        opponent's hand. `events` are the viewer's.
        """
    def rate(self, view: View, events: _Events | None = None) -> dict[Move, float]:
        """The viewer's legal moves, best first and with no search, each with its advantage: 0 for the
        best, and below 0 by the chance to win that it gives away.
        """

@final
class ActionSpace:
    """The moves that `rules` can use, numbered from 0 with no gaps. Such a number is an *action*.

    The moves of chance are included. Each rule set has its own numbering, which never changes.
    """
    def __new__(cls, rules: Rules | str = "classic") -> ActionSpace: ...
    @property
    def count(self) -> int:
        """How many actions there are, which is the length of a mask."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The move of each action."""
    def action(self, move: Move | str) -> int | None:
        """The action of `move`, or `None` if the rule set can never use it."""
    def sorted(self, moves: Iterable[Move | str]) -> list[int]:
        """The actions of those `moves` that have one, from the lowest up."""
    def mask(self, view: View) -> NDArray[np.bool_]:
        """A new array that says which actions are legal moves of `view`."""

@final
class Encoder:
    """Turns a view into an *observation*: a fixed number of bytes, the same under every rule set.

    `Encoder.V1` never changes, so a trained network keeps working.
    """

    V1: ClassVar[Encoder]
    @property
    def version(self) -> int:
        """The number of the layout, to store beside a trained network."""
    @property
    def size(self) -> int:
        """How many entries an observation has."""
    @property
    def slices(self) -> dict[str, slice]:
        """The parts of an observation by name, in their order."""
    @property
    def max(self) -> NDArray[np.uint8]:
        """A new array with the highest value of each entry."""
    def encode(self, view: View) -> NDArray[np.uint8]:
        """A new array with the observation of `view`."""

@final
class Batch:
    """`size` games under one rule set, for reinforcement learning. `step` makes a move in each. With no
    `seed`, the system gives one.

    **Each step overwrites the arrays**, so copy what you keep. Pass an array of your own under its
    name, such as `observations=`, to have the batch fill that one.

    The batch makes the moves of chance, and with `skip_forced` each move that is the only legal one.
    A game that ends, or is cut off at `max_moves`, is dealt again in the same step: the rewards and
    the flags then tell of the old game, and the other arrays show the new one.
    """
    def __new__(
        cls,
        rules: Rules | str = "classic",
        size: int = 1024,
        seed: int | None = None,
        threads: int = 1,
        *,
        skip_forced: bool = False,
        max_moves: int = 1000,
        observations: NDArray[np.uint8] | None = None,
        masks: NDArray[np.bool_] | None = None,
        players: NDArray[np.uint8] | None = None,
        rewards: NDArray[np.float32] | None = None,
        terminated: NDArray[np.bool_] | None = None,
        truncated: NDArray[np.bool_] | None = None,
    ) -> Batch: ...
    def step(self, actions: ArrayLike) -> None:
        """Makes the move of one action in each game, and overwrites the arrays.

        An action that is not in its game's mask raises `IllegalMove`, and then nothing has changed.
        """
    def step_where(self, moving: ArrayLike, actions: ArrayLike) -> None:
        """As `step`, but only in the games where `moving` is true. The others get rewards of 0."""
    def reset(self, seed: int | None = None) -> None:
        """Deals every game anew, as a new batch with this `seed` would."""
    def reset_game(self, game: int, seed: int) -> None:
        """Gives one `game` the deal of `seed`. Its moves of chance and its later deals follow from it."""
    def choose(
        self, bot: Bot | str, seed: int | None = None, *, moving: ArrayLike | None = None
    ) -> NDArray[np.int64]:
        """A new array with the action of `bot` in each game, or with -1 where `moving` is false.

        A batch keeps no events, so `search` judges by the view alone.
        """
    def view(self, game: int, viewer: _Viewer | None = None) -> View:
        """What `viewer` knows of `game`, by default the player to move. Games count from 0.

        A viewer is 1, 2 or `"spectator"`: a player is one more than their entry in `players`.
        """
    def final_view(self, game: int, viewer: _Viewer) -> View | None:
        """If the last step ended `game` or cut it off, what `viewer` knew before it was dealt again."""
    def position(self, game: int) -> str:
        """The text of the position of `game`, with every card."""
    def seed(self, game: int) -> int:
        """The seed from which `Game` deals the start of `game`."""
    @property
    def size(self) -> int:
        """How many games there are."""
    @property
    def rules(self) -> Rules:
        """The rule set that the games are played by."""
    @property
    def actions(self) -> ActionSpace:
        """The numbering of the actions and of the masks."""
    @property
    def encoder(self) -> Encoder:
        """The layout of the observations."""
    @property
    def observations(self) -> NDArray[np.uint8]:
        """`uint8`, of shape `(size, encoder.size)`: what the player to move knows."""
    @property
    def masks(self) -> NDArray[np.bool_]:
        """`bool`, of shape `(size, actions.count)`: which actions are legal. At least one is."""
    @property
    def players(self) -> NDArray[np.uint8]:
        """`uint8`, of shape `(size,)`: who is to move. It is 0 for player 1, and 1 for player 2."""
    @property
    def rewards(self) -> NDArray[np.float32]:
        """`float32`, of shape `(size, 2)`, by seat: 1 for a win in the last step, -1 for a loss, or 0."""
    @property
    def terminated(self) -> NDArray[np.bool_]:
        """`bool`, of shape `(size,)`: whether the last step ended the game, in a win or a stalemate."""
    @property
    def truncated(self) -> NDArray[np.bool_]:
        """`bool`, of shape `(size,)`: whether the last step cut the game off instead."""
    def __copy__(self) -> Batch: ...
    def __deepcopy__(self, memo: object, /) -> Batch: ...

# The rest is for the package's own modules.

def player_index(player: int) -> int:
    """The place of player 1 or 2 in a pair."""

def solve(game: Game, positions: int | None) -> _Fields | None:
    """The outcome of perfect play from the position of `game`, and a line that leads to it."""

def rate(
    game: Game | View, events: _Events | None, iterations: int | None, seed: int
) -> list[_Fields]:
    """The legal moves of the player to move, best first."""

def hint(
    game: Game | View, events: _Events | None, iterations: int | None, seed: int
) -> _Fields | None:
    """Those moves, and why the first is best."""

def tell_reason(json: str, narrator: Narrator) -> str:
    """The sentences of the reason that has this `json`."""

def tell_line(json: str, narrator: Narrator) -> list[str]:
    """The sentences of the line that has this `json`."""

def prove(game: Game | View, positions: int | None, turns: int) -> _Fields:
    """The shortest forced win of at most `turns`."""

def winning_moves(game: Game | View, positions: int | None, turns: int) -> list[Move] | None:
    """Every move that wins within `turns`, unless the budget ran out."""

def defend(
    game: Game | View, positions: int | None, turns: int, move: Move | str
) -> tuple[list[_Step], int, bool | None]:
    """The steps of `move` and its most stubborn defence, the turns that are left, and whether it wins."""

def winning_line(game: Game | View, positions: int | None, turns: int) -> list[_Step]:
    """The steps of the shortest forced win of at most `turns`."""

def find_puzzle(
    rules: Rules | str, turns: tuple[int, int], seed: int, index: int
) -> _Fields | None:
    """The puzzle in the game of this `index`, from 0, if it has one."""

def analyse(game: Game, iterations: int | None, seed: int, threads: int | None) -> _Fields:
    """The review of a whole game."""

def play_randomly(start: Rules | Game | Guess | View, games: int, seed: int) -> _Fields:
    """Random games from fresh deals under a `Rules`, from a `Game` or a `Guess`, or from samples of a `View`."""

def play_seats(
    seats: _Seats, moves: Sequence[Move | None], opponent: Bot | Function, threads: int
) -> None:
    """Makes the learner's move at each seat that has one in `moves`, and plays on until the learner is
    to move. After an exception no game has changed.
    """

def show_seats(seats: _Seats, actions: ActionSpace, max_moves: int) -> tuple[NDArray[Any], ...]:
    """New arrays of the learner's observations, masks and rewards, of whether each game has ended, and
    of whether it is cut off instead.
    """

def run_arena(
    rules: Rules | str,
    pairs: int,
    seed: int,
    max_moves: int,
    sprt: tuple[float, float] | None,
    fixed_seats: bool,
    threads: int | None,
    bots: tuple[Bot | Function, Bot | Function],
    watch: Callable[[list[Game], _Fields], object] | None,
) -> _Fields:
    """Plays a match between two `bots`."""

"""Cuttle as a game of OpenSpiel. It needs the extra `openspiel`.

Importing this module registers `python_cuttle`, with the parameters `rules` and `max_moves`.
OpenSpiel's players 0 and 1 are players 1 and 2.

Chance first lays out the deck, in 52 nodes from the top down, and later picks the cards of random
discards. Its action is always a card's index. A player's action is that of `ActionSpace`.
"""

import random
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel
from numpy.typing import NDArray

from cuttle_rules._learning import checked_max_moves, move_of, reward, unknown_action
from cuttle_rules._native import RULE_SETS, ActionSpace, Card, Encoder, Game, Move, Rules

__all__ = ["CuttleGame", "CuttleState", "load_game"]

_CARDS = 52
_DEFAULTS: dict[str, Any] = {"rules": "classic", "max_moves": 1000}
_TYPE = pyspiel.GameType(
    short_name="python_cuttle",
    long_name="Python Cuttle",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def load_game(rules: Rules | str = "classic", *, max_moves: int = 1000) -> "CuttleGame":
    """As `pyspiel.load_game("python_cuttle")`, but it also takes house rules."""
    rules = Rules(rules)
    # OpenSpiel stores a game as the text of its parameters, and cannot escape a comma in one.
    shipped = rules.name in RULE_SETS and rules == Rules(rules.name)
    text = rules.name if shipped else quote(rules.to_json(), safe="")
    return CuttleGame({"rules": text, "max_moves": max_moves})


class CuttleGame(pyspiel.Game):  # type: ignore[misc]
    """The game under one rule set. One that is cut off at `max_moves` is worth 0 to both players."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        text = unquote(params["rules"])
        self._rules = Rules.from_json(text) if text.startswith("{") else Rules(text)
        self._actions = ActionSpace(self._rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=self._actions.count,
            max_chance_outcomes=_CARDS,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=checked_max_moves(params["max_moves"]),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "CuttleState":
        return CuttleState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _CARDS + int(self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """An observer of one player or of what is public, with or without perfect recall."""
        # Asked for no type, OpenSpiel's C++ passes the parameters in the type's place.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ValueError(f"an observer of Cuttle takes no parameters, and was given {params}")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observer of Cuttle sees what is public, and at most one hand")
        return _Observer(kind.private_info == pyspiel.PrivateInfoType.NONE, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle would lose the attributes above.
        return CuttleGame, (self.get_parameters(),)


class CuttleState(pyspiel.State):  # type: ignore[misc]
    """A game so far. OpenSpiel clones and serialises it by its attributes."""

    def __init__(self, game: CuttleGame) -> None:
        super().__init__(game)
        self._deck = b""
        self._game: Game | None = None
        self._moves_left = int(game.max_game_length())

    @property
    def game(self) -> Game | None:
        """The game to read, such as for a `Bot`, once the deck is laid out. It knows every card."""
        return self._game

    def current_player(self) -> int:
        to_move = self._game.to_move if self._game else "chance"
        if to_move is None or not self._moves_left:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if to_move == "chance" else to_move - 1

    def is_terminal(self) -> bool:
        return self._game is not None and (not self._moves_left or self._game.to_move is None)

    def returns(self) -> list[float]:
        return [reward(self._game, player) if self._game else 0.0 for player in (1, 2)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._game:
            cards = sorted(self._picks())
        else:
            cards = [card for card in range(_CARDS) if card not in self._deck]
        return [(card, 1 / len(cards)) for card in cards]

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "CuttleState":
        """A state, with its whole history, in which `player_id` has seen just the same."""
        seed = int(rng() * 2**53)
        state = CuttleState(self.get_game())
        if not self._game:
            deck, moves = random.Random(seed).sample(range(_CARDS), len(self._deck)), []
        else:
            other = self._game.resample(player_id + 1, seed)
            deck, moves = _deck_of(other), other.moves
        for card in deck:
            state.apply_action(card)
        actions = self.get_game()._actions
        for move in moves:
            picked = move.card if state.is_chance_node() else None
            state.apply_action(picked.index if picked else actions.action(move))
        return state

    def _picks(self) -> dict[int, Move]:
        """The moves that chance has after the deal, by their cards."""
        moves = self._game.legal_moves() if self._game and self._game.to_move == "chance" else []
        return {move.card.index: move for move in moves if move.card}

    def _legal_actions(self, player: int) -> list[int]:
        actions: ActionSpace = self.get_game()._actions
        return actions.sorted(self._game.legal_moves() if self._game else [])

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise ValueError("the game is over")
        if not self._game:
            self._lay_out(action)
            return
        if self._game.to_move != "chance":
            self._game.play(move_of(self.get_game()._actions, action))
        elif move := self._picks().get(action):
            self._game.play(move)
        else:
            raise ValueError(f"chance cannot pick {Card.from_index(action)}")
        self._moves_left -= 1

    def _lay_out(self, card: int) -> None:
        if not 0 <= card < _CARDS:
            raise unknown_action(card, _CARDS)
        if card in self._deck:
            raise ValueError(f"{Card.from_index(card)} is already in the deck")
        self._deck += bytes([card])
        if len(self._deck) == _CARDS:
            self._game = Game.from_deck(self.get_game()._rules, map(Card.from_index, self._deck))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return str(Card.from_index(action))
        return str(move_of(self.get_game()._actions, action))

    def __str__(self) -> str:
        if self._game:
            return self._game.position()
        return "deck=" + ",".join(str(Card.from_index(card)) for card in self._deck)


def _deck_of(game: Game) -> list[int]:
    """A deck from which `game` is dealt."""
    fields = dict(field.split("=") for field in game.start.split())
    piles = [fields[pile] for pile in ("hand1", "hand2", "stock") if pile in fields]
    return [Card(text).index for pile in piles for text in pile.split(",")]


class _Observer:
    """With perfect recall, the events as text. Without, the view as JSON and as an observation."""

    def __init__(self, spectator: bool, perfect_recall: bool) -> None:
        self._spectator = spectator
        self.tensor: NDArray[np.float32] | None = None
        self.dict = {}
        if not perfect_recall:
            self.tensor = np.zeros(Encoder.V1.size, np.float32)
            self.dict = {name: self.tensor[part] for name, part in Encoder.V1.slices.items()}

    def set_from(self, state: CuttleState, player: int) -> None:
        if self.tensor is not None:
            view = state.game and state.game.view("spectator" if self._spectator else player + 1)
            self.tensor[:] = Encoder.V1.encode(view) if view else 0

    def string_from(self, state: CuttleState, player: int) -> str:
        if not state.game:
            return f"{len(state._deck)} cards are laid out."
        viewer: Any = "spectator" if self._spectator else player + 1
        if self.tensor is not None:
            return state.game.view(viewer).to_json()
        return "\n".join([f"Viewer: {viewer}", *map(str, state.game.events(viewer))])


pyspiel.register_game(_TYPE, CuttleGame)

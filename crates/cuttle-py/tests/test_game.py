import copy
import html
import io
import itertools
import json
import pickle
import re
import subprocess
import sys

import pytest

import cuttle_rules as cr
from support import FIXTURES, played

SCUTTLE = "hand1=7D hand2=2S points2=7H+JS+JC rest=stock"


def texts(values):
    return [str(value) for value in values]


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert texts(cr.Game("classic", seed=42).view(1).hand(1)) == ["5S", "7H", "8C", "QS", "KH"]
    # In so many deals, a fair shuffle misses a card less than once in 10**20 runs.
    assert len({card for _ in range(500) for card in cr.Game().view(1).hand(1)}) == 52


def test_a_deck_is_dealt_from_the_top():
    deck = [cr.Card.from_index(index) for index in range(52)]
    assert texts(cr.Game.from_deck("classic", deck).view(1).hand(1)) == texts(deck[:5])
    with pytest.raises(cr.CuttleError) as caught:
        cr.Game.from_deck("classic", itertools.repeat("AC"))
    assert caught.value.code == "position.repeatedInDeck"


def test_cards_and_moves_have_parts():
    card, move = cr.Card("th"), cr.Move("Scuttle  7H 5C")
    assert (card.rank, card.suit, card.points, card.index) == ("T", "H", 10, 38)
    assert sorted(map(cr.Card, ["KC", "2S", "2D"])) == [cr.Card(it) for it in ["2D", "2S", "KC"]]
    assert (move.kind, move.card, move.target) == ("scuttle", cr.Card("7H"), cr.Card("5C"))
    assert cr.Move.from_index(move.index) == move
    assert repr([card, move]) == "[Card('TH'), Move('scuttle 7H 5C')]"


def test_a_move_and_a_card_equal_their_text_and_hash_as_it_does():
    game = cr.Game(seed=42)
    assert "draw" in game.legal_moves() and "7H" in game.view(1).hand(1)
    for value in [*cr.ActionSpace("beamer").moves, *map(cr.Card.from_index, range(52))]:
        text = str(value)
        assert value == text and text == value and hash(value) == hash(text)
        assert (value != text) is False and value not in (text.swapcase(), "\ud83d", None, 0)
    assert cr.Card("2C") <= cr.Card("2C") < cr.Card("2D") and cr.Card("3C") > cr.Card("2S")


@pytest.mark.parametrize(
    ("move", "code", "fields"),
    [
        ("scuttle 7D 7H", "move.tooLow", {"card": "7D", "target": "7H"}),
        ("points 9S", "move.notHeld", {"card": "9S", "holder": 1}),
        ("draw 7D", "text.arguments", {"verb": "draw"}),
        ("x" * 5000, "text.tooLong", {"limit": 4096}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_illegal_move_has_a_code_and_changes_nothing(move, code, fields):
    game = cr.Game.from_position(SCUTTLE)
    for attempt in game.play, game.view(1).check, lambda move: game.play_as(1, move):
        with pytest.raises(cr.IllegalMove) as caught:
            attempt(move)
        assert (caught.value.code, caught.value.fields) == (code, fields)
    assert game == cr.Game.from_position(SCUTTLE)


def test_an_error_keeps_its_cause_through_a_pickle():
    with pytest.raises(cr.CuttleError) as caught:
        cr.Game.from_position("hand1=7X")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.cause.code, error.cause.cause) == (
        "text.inField",
        "text.unexpected",
        None,
    )
    assert str(error) == str(caught.value)


def test_a_view_shows_the_table_and_hides_the_rest():
    game = cr.Game.from_position("hand1=2H,7D hand2=2S points2=7C+JS permanents1=KH rest=stock")
    game.play("oneoff 2H JS")
    view = game.view(2)
    assert (view.viewer, view.turn, view.to_move, view.status()) == (2, 1, 2, "move 2")
    assert (view.phase, view.prompt, view.outcome) == ("respond", "respond", None)
    assert (view.hand(1), view.hand_size(1), texts(view.hand(2))) == ([], 1, ["2S"])
    assert texts(view.points(2) + view.jacks_on("7C") + view.permanents(1)) == ["7C", "JS", "KH"]
    assert (view.total(2), view.goal(1), view.goal(2)) == (7, 14, 21)
    assert texts([view.oneoff, view.target]) == ["2H", "JS"]
    assert view.stock == [None] * 46 and len(view.hidden) == 47
    assert [option.move for option in view.options()] == view.legal_moves() == game.legal_moves()
    assert view.options()[0].label == "Let it happen."
    assert game.view(1).legal_moves() == game.view("spectator").legal_moves() == []


def test_a_view_agrees_with_its_json(rules):
    for moves in range(60):
        view = played(rules, moves % 7, moves).view(1 + moves % 2)
        stored = json.loads(view.to_json())
        assert [stored[key] for key in ("scrap", "counters", "lookedAt")] == [
            texts(cards) for cards in (view.scrap, view.counters, view.looked_at)
        ]
        assert [stored.get(key) for key in ("frozen", "secondTarget", "ending")] == [
            value and str(value) for value in (view.frozen, view.second_target, view.ending)
        ]
        assert (stored["passes"], stored["discardsLeft"]) == (view.passes, view.discards_left)


def test_events_name_a_drawn_card_only_to_its_holder():
    game = cr.Game.from_position("stock=KS rest=stock")
    seen, bookmarks = len(game.events(2)), {player: game.bookmark(player) for player in (1, 2)}
    game.play("draw")
    mine, theirs = (game.events_after(player, bookmarks[player])[1] for player in (1, 2))
    assert (theirs.number, theirs.type) == (seen + 1, "moved")
    assert theirs.fields == {"card": None, "from": "stock", "to": "hand1"}
    assert str(mine) == "KS goes from the stock to player 1's hand."
    assert str(mine) in texts(game.referee_events())


def test_chance_waits_until_it_is_settled():
    game = cr.Game.from_position("rules=topdeck hand1=4C hand2=5D,6D,7D rest=stock")
    game.play("oneoff 4C")
    assert (game.play_forced(), game.to_move, game.status()) == (1, "chance", "chance")
    other = copy.copy(game)
    assert game.settle_chance(seed=3) == other.settle_chance(seed=3) == 2
    assert game == other and game.view(1).hand_size(2) == 1


def test_endings_and_takebacks():
    game = cr.Game(seed=1)
    game.play_as(1, "draw")
    with pytest.raises(cr.IllegalMove, match="not player 1's move"):
        game.play_as(1, "draw")
    game.concede(2)
    assert (game.outcome, game.ending, game.winner) == ("won 1", "conceded by 2", 1)
    assert (game.to_move, game.prompt, game.legal_moves()) == (None, None, [])
    for drawn in str(game), game.diagram():
        assert drawn.endswith("Player 2 concedes, and player 1 wins.")
    assert game.undo()
    game.agree_stalemate()
    assert (game.outcome, game.winner) == ("stalemate", None)
    assert game.take_back(1) == 2 and game.position() == game.start and not game.undo()


def test_a_guess_keeps_what_the_viewer_knows_and_no_more(rules):
    game = played(rules, 5, 12)
    guess, sample = game.resample(1, seed=1), game.view(1).sample(seed=1)
    assert guess.events(1) == game.events(1) and guess.view(1).key == game.view(1).key
    assert sample.view(1).hand(1) == game.view(1).hand(1) and sample.moves == []
    assert len({game.position(), guess.position(), game.resample(1, seed=2).position()}) == 3
    assert guess.view(1).sample(seed=1) == sample


@pytest.mark.parametrize("end", [("concede", 1), ("time_out", 2), ("agree_stalemate",)])
def test_a_sample_of_a_finished_game_is_finished(end):
    game = played(moves=2)
    getattr(game, end[0])(*end[1:])
    sample = game.view(1).sample()
    assert (sample.ending, sample.legal_moves()) == (game.ending, [])
    assert game.resample(1).ending == game.ending


def test_at_the_limit_of_moves_a_check_refuses_what_play_does():
    # Each 3 takes the other back, so the game need never end.
    game = cr.Game.from_position("hand1=3C hand2=3H scrap=3D rest=stock")
    for _ in range(100_000):
        moves = game.legal_moves()
        game.play(next(move for move in moves if move.kind in ("oneoff", "resolve", "take")))
    player, move = game.to_move, game.legal_moves()[0]
    view = game.view(player)
    checks = view.check, copy.copy(view).check, lambda move: game.check(player, move)
    for attempt in *checks, game.play:
        with pytest.raises(cr.IllegalMove) as caught:
            attempt(move)
        assert caught.value.code == "game.tooManyMoves"
    assert pickle.loads(pickle.dumps(game)) == game
    game.undo()
    game.view(game.to_move).check(game.legal_moves()[0])


def test_no_hidden_card_slips_into_json_or_a_log():
    game = cr.Game(seed=42)
    hidden = texts(game.view("spectator").hidden)
    guess = cr.Guesser(game.view(1)).guess()
    for value in game, cr.Referee(game), game.to_record(), guess, cr.Batch(size=1):
        with pytest.raises(TypeError):
            json.dumps({"game": value})
        logged = json.dumps({"game": value}, default=str) + f"{value} {value!r}"
        assert not any(card in logged for card in hidden) and not hasattr(value, "__dict__")
    assert all(str(card) in game.diagram() for it in (1, 2) for card in game.view(it).hand(it))


def test_each_shipped_rule_set_is_described(house):
    assert "1.0.2" in cr.Rules("cuttle-cards").description and house.description is None
    assert len({cr.Rules(name).description for name in cr.RULE_SETS}) == len(cr.RULE_SETS)


def test_nothing_is_written_that_would_not_be_read():
    for tags in {"player1": "Zo\ud83d"}, {"notes": "x" * 2**24}:
        for write in cr.Record.to_json, cr.Record.to_bytes, pickle.dumps:
            with pytest.raises(ValueError):
                write(cr.Game().to_record(tags))
    namesake = cr.Rules.from_toml('name = "cuttle-cards-1-0-0"\nbase = "topdeck"')
    for rules in *map(cr.Rules, cr.RULE_SETS), namesake:
        assert cr.Rules.from_toml(rules.to_toml()) == cr.Rules.from_json(rules.to_json()) == rules
        for value in *values(rules), cr.Referee.deal(rules):
            assert pickle.loads(pickle.dumps(value)) == value


def test_rules_are_read_and_written(house):
    assert cr.RULE_SETS[:4] == ("classic", "topdeck", "beamer", "cuttle-cards")
    text = house.to_toml()
    assert cr.Rules.from_toml(text) == cr.Rules.from_toml(text.encode("utf-16")) == house
    assert "kitchen-table" in house.rule_card() and house != cr.Rules("topdeck")
    assert repr([cr.Rules("Beamer"), house]) == "[Rules('beamer'), <Rules kitchen-table>]"
    game = cr.Game(house, 3)
    assert cr.Game.from_position(game.position(), house) == game
    with pytest.raises(cr.CuttleError) as caught:
        cr.Rules.from_toml('name = "x"\ngaols = [1]')
    assert "deal" in caught.value.fields.pop("known")
    assert caught.value.fields == {"key": "gaols", "nearest": "goals", "line": 2}
    with pytest.raises(cr.CuttleError) as caught:
        cr.Game("clasic")
    assert caught.value.code == "table.unknownName"


def test_a_record_holds_the_whole_game(rules):
    game = played(rules)
    record = game.to_record({"event": "club night"})
    assert (
        cr.Record.from_json(record.to_json()) == cr.Record.from_bytes(record.to_bytes()) == record
    )
    assert (record.rules, record.start, record.moves) == (rules, game.start, game.moves)
    assert (record.tags, record.ending) == ({"event": "club night"}, game.ending)
    assert cr.Game.from_record(record) == game
    lines = f"{record.to_json()}\r\n" * 2
    for data in lines.encode(), lines.encode("utf-16"), record.to_bytes() * 2:
        assert list(cr.read_records(io.BytesIO(data))) == [record] * 2


def test_reading_goes_on_after_an_illegal_game():
    good = played(moves=1).to_record().to_json()
    bad = json.dumps(json.loads(good) | {"moves": ["pass"]})
    records = cr.read_records(io.BytesIO(f"{bad}\n{good}\n".encode()))
    with pytest.raises(cr.CuttleError) as caught:
        next(records)
    assert (caught.value.code, caught.value.fields["line"]) == ("record.illegalMove", 1)
    assert len(list(records)) == 1


def test_reading_goes_on_after_a_line_that_is_cut_off():
    records = [played(seed=seed).to_record() for seed in range(3)]
    first, second, third = (record.to_json() for record in records)
    data, errors = f"{first}\n{second[:150]}\n{third}\n".encode(), []
    assert list(cr.read_records(io.BytesIO(data), on_error=errors.append)) == records[::2]
    assert [(error.code, error.fields["line"]) for error in errors] == [("file.cutOff", 2)]
    reader = cr.read_records(io.BytesIO(data))
    with pytest.raises(cr.CuttleError, match="cut off"):
        list(reader)
    assert list(reader) == [records[2]]
    # An error that loses the rest of the file is always raised.
    with pytest.raises(cr.CuttleError):
        list(cr.read_records(io.BytesIO(b"PK\3\4"), on_error=errors.append))


def test_a_file_that_fails_raises_its_own_exception():
    class Broken:
        def read(self, size):
            raise TimeoutError("the disk is asleep")

    with pytest.raises(TimeoutError, match="asleep"):
        list(cr.read_records(Broken()))
    for wrong in io.StringIO("{}"), "games.jsonl":
        with pytest.raises(TypeError, match="binary mode"):
            list(cr.read_records(wrong))


def values(rules):
    game = cr.Game(rules, 42)
    game.play("draw")
    view = game.view(2)
    return [
        *[rules, view, view.hand(2)[0], game.moves[0], view.options()[0], game.events(1)[-1]],
        *[
            game.to_record({"a": "b"}),
            cr.Bot("level:2"),
            cr.ActionSpace(rules),
            cr.Encoder.V1,
            game,
        ],
    ]


def test_values_copy_pickle_and_hash(rules):
    for value in values(rules):
        for twin in copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value)):
            assert twin == value and repr(twin) == repr(value) and twin != "text"
            assert isinstance(value, cr.Game) or hash(twin) == hash(value)
    with pytest.raises(TypeError):
        hash(cr.Game())


def test_the_first_pickles_still_open(house):
    stored = (FIXTURES / "values-1.pickle").read_bytes()
    assert pickle.loads(stored) == values(house)


def test_a_copy_goes_its_own_way():
    game = cr.Game(seed=0)
    copy.copy(game).play("draw")
    copy.deepcopy(game).play("draw")
    assert game.moves == []


def test_a_notebook_draws_just_what_the_viewer_sees():
    game = cr.Game.from_position(SCUTTLE)

    def cards(value):
        return re.findall(r">([^<]+)</span>", value._repr_html_())

    assert {"7♦", "2♠", "J♣"} <= set(cards(game))
    assert cards(game.view(1)) == ["??", "7♥", "J♠", "J♣", "7♦"]
    text = html.unescape(re.sub("<[^>]*>", "", game.view(1)._repr_html_()))
    assert text.translate(str.maketrans("♣♦♥♠", "CDHS")) == str(game.view(1))


def test_the_package_alone_imports_no_learning_library():
    code = (
        "import sys, cuttle_rules; print({'gymnasium', 'pettingzoo', 'pyspiel'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

"""A server's use of `Referee`, and of the bookmarks and the narrator beside it."""

import copy
import json
import pickle
import random

import pytest

import cuttle_rules as cr
from support import FIXTURES, played

VIEWERS = 1, 2, "spectator"


class Client:
    """Keeps the events that it is sent, as the manual says."""

    def __init__(self, viewer):
        self.viewer, self.events, self.bookmark = viewer, [], None

    def hear(self, referee):
        sent = referee.message(self.viewer, self.bookmark)
        assert json.loads(json.dumps(sent)) == sent
        if sent["events"]:
            self.events[sent["events"][0]["number"] :] = sent["events"]
        self.bookmark = sent["bookmark"]
        return sent


def requests_in(message):
    moves = [option["move"] for option in message["options"]]
    return moves + [request for request in message["requests"] if request != "concede"]


def test_clients_stay_in_step_through_takebacks_absences_and_restarts(rules):
    rng, asked = random.Random(0), set()
    for seed in range(3):
        referee, clients = cr.Referee(cr.Game(rules, seed)), [*map(Client, VIEWERS)]
        while not referee.game().outcome:
            client = rng.choice(clients)
            message, game = client.hear(referee), referee.game()
            assert game.to_move != "chance"
            assert message["view"] == json.loads(game.view(client.viewer).to_json())
            assert client.events == [json.loads(it.to_json()) for it in game.events(client.viewer)]
            if requests := [it for it in requests_in(message) if it != "accept stalemate"]:
                asked.add(request := rng.choice(requests))
                referee.check(client.viewer, request)
                referee.request(client.viewer, request, seed)
                referee = cr.Referee.from_json(referee.to_json())
    assert asked > {"offer stalemate", "decline stalemate", "accept takeback"}


def test_twin_games_give_a_viewer_the_same_messages(rules):
    game = played(rules, 5, 6)
    game.settle_chance(0)
    twins = cr.Referee(game), cr.Referee(game.resample(1, seed=0))
    assert twins[0] != twins[1]
    for player, request in (1, "offer takeback"), (2, "accept takeback"), (2, "offer stalemate"):
        for referee in twins:
            referee.request(player, request)
        assert twins[0].message(1) == twins[1].message(1)


def test_a_refused_request_has_a_code_and_changes_nothing():
    referee = cr.Referee(cr.Game(seed=0))
    before = copy.copy(referee)
    for request in "draw", "accept stalemate", "offer takeback", "offer tea", "\ud83d", "x" * 5000:
        for attempt in referee.check, referee.request:
            with pytest.raises(cr.IllegalMove) as caught:
                attempt(2, request)
            assert "." in caught.value.code
    with pytest.raises(cr.CuttleError, match="bookmark"):
        referee.message(1, "page 3")
    assert referee == before


def test_each_deal_is_new_and_chance_moves_by_itself():
    assert cr.Referee.deal("beamer").game().rules.name == "beamer"
    assert cr.Referee.deal() != cr.Referee.deal()
    game = cr.Game.from_position("rules=topdeck hand1=4C hand2=5D,6D,7D rest=stock")
    referee = cr.Referee(game)
    referee.request(1, cr.Move("oneoff 4C"))
    referee.request(2, "resolve")
    assert referee.game().view(1).hand_size(2) == 1 and game.moves == []


def test_a_timeout_is_an_ending_of_its_own():
    referee, game = cr.Referee(played(moves=2)), played(moves=2)
    referee.time_out(1)
    game.time_out(1)
    assert referee.game() == game == cr.Game.from_record(game.to_record())
    assert (game.ending, game.winner) == ("timeout by 1", 2)
    assert game.view(2).ending == game.events(2)[-1].fields["ending"] == game.ending
    assert referee.message(2)["view"]["ending"] == game.ending
    assert cr.Analysis.run(game, cr.Search(10)).ending == game.ending
    with pytest.raises(cr.IllegalMove):
        referee.request(1, "offer takeback")


def with_offers(rules):
    referee = cr.Referee(cr.Game(rules, 42))
    for step in (2, "offer stalemate"), (1, "draw"), (1, "offer takeback"):
        referee.request(*step)
    return referee


def test_a_referee_is_stored_with_its_offers(house):
    referee = with_offers(house)
    stored = pickle.loads((FIXTURES / "referee-1.pickle").read_bytes())
    for twin in stored, pickle.loads(pickle.dumps(referee)), copy.deepcopy(referee):
        assert twin == referee
        assert [offer["state"] for offer in twin.offers()] == ["lapsed", "open"]
        assert twin.message(2)["offer"] == {"by": 1, "kind": "takeback", "state": "open"}
        twin.request(2, "accept takeback")
        assert twin.game().moves == []


def test_a_bookmark_notices_a_takeback():
    game = cr.Game.from_position("hand1=5C,6C hand2=7D rest=stock")
    start = game.bookmark(2)
    game.play("points 5C")
    assert not game.is_stale(2, start) and game.events_after(2, start)[0].type == "played"
    bookmark, count = game.bookmark(2), len(game.events(2))
    assert game.events_after(2, bookmark) == []
    game.take_back(1)
    game.play("points 6C")
    assert len(game.events(2)) == count and game.is_stale(2, bookmark)
    assert game.events_after(2, bookmark) == game.events_after(2, None) == game.events(2)
    for by_count in game.events, game.events_after:
        with pytest.raises(TypeError):
            by_count(2, count)


def test_a_narrator_speaks_to_its_viewer():
    game = cr.Game.from_position("hand1=9C hand2=7D points2=5D rest=stock")
    narrator, bookmark = cr.Narrator(2, {1: "the bot"}, suit_signs=True), game.bookmark(2)
    assert narrator.question(game.view(2)) is None
    game.play("scuttle 9C 5D")
    events = game.events_after(2, bookmark)
    (passage,) = narrator.story(events)
    assert (passage["actor"], passage["move"]) == (1, "scuttle 9C 5D")
    assert passage["text"].startswith("The bot") and "9♣" in passage["text"]
    assert "your" in narrator.event(events[-1]).lower()
    assert narrator.question(game.view(2))["ask"] and "5♦" in narrator.title(game.moves[0])


def test_an_open_offer_can_be_told():
    referee = cr.Referee(cr.Game(seed=0))
    assert referee.open_offer() is None
    referee.request(1, "offer stalemate")
    assert referee.open_offer() == referee.message(2)["offer"]
    assert cr.Narrator(2).offer(referee.open_offer()) == "Player 1 offers a stalemate."
    with pytest.raises(cr.CuttleError):
        cr.Narrator(2).offer({"by": 3})

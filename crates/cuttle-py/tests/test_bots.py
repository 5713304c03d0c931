import pickle
import random
import threading
from collections import Counter

import pytest

import cuttle_rules as cr
from support import hoarder, played

WIN_IN_HAND = "hand1=7S,3C hand2=TS points1=7C,7D points2=TC,9C rest=stock"


@pytest.mark.parametrize("name", ["greedy", "thumb", "level:1", "search:20", "peeker:2"])
def test_a_bot_takes_a_win(name):
    bot, game = cr.Bot(name), cr.Game.from_position(WIN_IN_HAND)
    assert (bot.name, bot.cheats) == (name, name == "peeker:2")
    if bot.cheats:
        with pytest.raises(ValueError, match="needs a Game"):
            bot.choose(game.view(1))
    else:
        assert bot.choose(game.view(1)) == cr.Move("points 7S") and not bot.choose(game.view(2))
    game.play(bot.choose(game))
    assert game.winner == 1 and bot.choose(game) is None


@pytest.mark.parametrize("name", cr.RULE_SETS)
def test_the_manuals_first_loop_runs_under_every_rule_set(name):
    for seed in range(30):
        game, bot = cr.Game(name, seed), cr.Bot("greedy")
        while not game.outcome:
            game.play(bot.choose(game))


def test_for_chance_a_bot_picks_each_card_alike():
    game = cr.Game.from_position("rules=topdeck hand1=4C hand2=5D,6D,KD rest=stock")
    game.play("oneoff 4C")
    game.play("resolve")
    picks = Counter(cr.Bot("greedy").choose(game, seed) for seed in range(600))
    assert set(picks) == set(game.legal_moves()) and min(picks.values()) > 160
    assert cr.Bot("greedy").choose(game.view(1)) is None


def test_a_seed_fixes_a_choice():
    game, bot = cr.Game(seed=0), cr.Bot("random")
    choices = [bot.choose(game, seed) for seed in range(200)]
    assert choices == [bot.choose(game, seed) for seed in range(200)]
    assert set(choices) == set(game.legal_moves())


def test_an_unknown_bot_has_a_code():
    with pytest.raises(cr.CuttleError, match="greedy") as caught:
        cr.Bot("gready")
    assert (caught.value.code, caught.value.fields["text"]) == ("text.unexpected", "gready")


def test_the_solver_gives_a_line_that_wins():
    game = cr.Game.from_position("hand1=3C points1=TC,4C passes=2 rest=scrap")
    solution = cr.Solver().solve(game)
    for move in solution.line:
        game.play(move)
    assert solution.outcome == game.outcome == "won 1"
    fresh = cr.Game(seed=0)
    assert cr.Solver(positions=100).solve(fresh) is None
    fresh.concede(1)
    assert cr.Solver().solve(fresh) == cr.Solution(outcome="won 2", line=())


def test_a_search_rates_every_move():
    game = cr.Game.from_position(WIN_IN_HAND)
    for asked in game, game.view(1):
        ratings = cr.Search(50).rate(asked)
        assert {rating.move for rating in ratings} == set(game.legal_moves())
        assert ratings[0] == cr.Rating(move=cr.Move("points 7S"), score=1.0, proven=True, win_in=1)
    assert cr.Search(50).rate(game.view(2)) == []


def test_a_review_finds_the_missed_win():
    # Without a stock each figure is proven, and so holds whatever the bot's weights.
    game = cr.Game.from_position("hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=scrap")
    game.play("pass")
    analysis = cr.Analysis.run(game, cr.Search(200))
    (missed,) = analysis.costliest
    assert analysis.moves == (missed,) == (analysis.course[0].rated,)
    assert (missed.number, missed.player, missed.verdict) == (1, 1, "blunder")
    assert (str(missed.played.move), str(missed.best.move)) == ("pass", "points 7S")
    assert missed.played.proven and analysis.course[0].proven
    assert (analysis.cost(1), missed.cost, analysis.course[0].chance) == (1, 1, 0)
    assert analysis.accuracy(1) == 2**-20 and analysis.accuracy(2) is None
    assert (analysis.luck(1), analysis.luck(2)) == (0.5, -0.5)
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_review_does_not_depend_on_the_threads():
    game = played(moves=10)
    one, three = (cr.Analysis.run(game, cr.Search(20), 1, threads=count) for count in (1, 3))
    assert one == three and len(one.course) == 10


def test_a_match_counts_from_the_first_side():
    report = cr.Arena(pairs=30).run("greedy", cr.Bot("random"))
    assert report.pairs == sum(report.pair_scores) == 30
    assert report.wins + report.losses + report.stalemates + report.cut_off == 60
    assert 0.5 < report.score.low < report.score.value <= report.score.high and report.elo.low > 0
    assert report.verdict is None
    assert f"{cr.Estimate(value=0.62, low=0.59, high=0.65):.0%}" == "62% (59% to 65%)"
    assert cr.Arena(pairs=3, max_moves=2).run("random", "random").cut_off == 6
    tested = cr.Arena(sprt=(0, 50)).run("greedy", "random")
    assert tested.verdict == "upper" and tested.pairs < 100


def test_a_function_plays_as_the_bot_that_it_asks(rules):
    threads, greedy = set(), cr.Bot("greedy")

    def borrowed(view, seed):
        threads.add(threading.get_ident())
        return str(greedy.choose(view, seed))

    expected = cr.Arena(rules, pairs=3, seed=5).run("random", "greedy")
    assert cr.Arena(rules, pairs=3, seed=5, threads=3).run("random", borrowed) == expected
    assert threads == {threading.get_ident()}


def test_a_function_that_asks_for_events_gets_its_players(rules):
    heard, games = {}, []

    def listener(view, seed, events):
        heard[view] = events
        return cr.Bot("thumb").choose(view, seed, events=events)

    def with_a_setting(view, seed, depth=3):
        assert depth == 3
        return hoarder(view, seed)

    arena = cr.Arena(rules, pairs=2)
    report = arena.run(listener, with_a_setting, watch=lambda pair, _: games.extend(pair))
    assert report == arena.run("thumb", hoarder)
    for player, game in zip([1, 2] * 2, games, strict=True):
        while game.undo():
            assert game.to_move != player or heard[game.view(player)] == game.events(player)


def test_a_view_with_its_events_is_as_good_as_the_game():
    game = played(seed=5, moves=8)
    view, events, search = game.view(game.to_move), game.events(game.to_move), cr.Search(100)
    assert search.rate(view, events=events) == search.rate(game) != search.rate(view)
    with pytest.raises(TypeError, match="its own events"):
        search.rate(game, events=events)


def test_fixed_seats_keep_the_first_bot_as_player_1():
    def first(view, seed):
        seats.add(view.viewer)
        return hoarder(view, seed)

    seats = set()
    assert cr.Arena(pairs=3, fixed_seats=True).run(first, "greedy").pairs == 3 and seats == {1}


def test_a_review_tells_who_conceded():
    lucks = []
    for player in 1, 2:
        game = played(moves=4)
        game.concede(player)
        analysis = cr.Analysis.run(game, cr.Search(20))
        assert analysis.ending == analysis.course[-1].ending == f"conceded by {player}"
        lucks.append(analysis.luck(1))
    assert lucks[0] < lucks[1]


def test_a_watcher_sees_each_pair_in_order():
    def chancy(view, seed):
        return random.Random(seed).choice(view.legal_moves())

    seen = []
    report = cr.Arena(pairs=3).run(hoarder, chancy, watch=lambda *shown: seen.append(shown))
    assert [so_far.pairs for _, so_far in seen] == [1, 2, 3] and seen[-1][1] == report
    assert all(first.start == second.start for (first, second), _ in seen)
    assert all(str(first.moves[0]) == "draw" for (first, _), _ in seen)


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (lambda view, seed: 1 / 0, ZeroDivisionError),
        (lambda view, seed: "pass", cr.IllegalMove),
        (lambda view, seed: None, TypeError),
    ],
)
def test_a_fault_in_a_function_ends_the_match(bot, error):
    with pytest.raises(error):
        cr.Arena(pairs=10**9).run(bot, "random")


def test_an_illegal_move_in_a_match_shows_what_the_function_saw():
    seen = []

    def cheat(view, seed):
        seen.append(view)
        return f"permanent {view.hidden[0]}"

    with pytest.raises(cr.IllegalMove) as raised:
        cr.Arena(pairs=1, threads=1).run(cheat, "random")
    view, error = seen[-1], raised.value
    assert (error.code, error.fields["card"]) == ("move.notHeld", str(view.hidden[0]))
    assert str(error).startswith(f"a bot chose `permanent {view.hidden[0]}`: ")
    assert str(error).endswith(str(view))


def test_random_games_add_up():
    tally = cr.play_deals("classic", 20_000, seed=1)
    counts = [tally.count(outcome) for outcome in ("won 1", "won 2", "stalemate")]
    assert sum(counts) + tally.cut_off == tally.games == 20_000 < tally.moves
    assert tally.score(1) == pytest.approx(0.5 + (counts[0] - counts[1]) / 40_000)
    assert cr.play_deals("classic", 50, 1) == cr.play_deals("classic", 50, 1)
    assert cr.play_deals("classic", 50, 1) != cr.play_deals("classic", 50, 2)


def test_random_games_from_a_view_use_no_hidden_card():
    game = played(moves=6)
    twin = game.resample(1, seed=0)
    assert cr.play_from_view(game.view(1), 100) == cr.play_from_view(twin.view(1), 100)
    assert cr.play_from(game, 100) != cr.play_from(twin, 100)
    for play, wrong in (cr.play_from_view, game), (cr.play_from, game.view(1)):
        with pytest.raises(TypeError, match="is needed"):
            play(wrong, 100)
    game.concede(1)
    assert cr.play_from(game, 100).count("won 2") == 100

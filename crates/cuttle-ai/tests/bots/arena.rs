use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use cuttle_ai::{Agent, AgentError, Arena, ArenaError, Bot, Random, Report, Sprt};
use cuttle_rules::{Event, Game, Move, Outcome, Player, View};
use cuttle_variants::{BEAMER, CLASSIC};

use crate::{bot, with_threads};

/// The report, and the games in the order in which they were shown.
fn watch(arena: &Arena, first: &Bot, second: &Bot) -> (Report, Vec<Game>) {
    let mut games = Vec::new();
    let report = arena.run_with(first, second, |pair, _| {
        games.extend(pair.games.clone());
        ControlFlow::Continue(())
    });
    (report.unwrap(), games)
}

#[test]
fn each_deal_is_played_from_both_seats_and_counted_from_the_first_bots_side() {
    let arena = Arena::new(&CLASSIC).pairs(40).max_moves(20);
    let (report, games) = watch(&arena, &bot("greedy"), &bot("random"));
    assert!(games.chunks(2).all(|pair| pair[0].start() == pair[1].start()));
    assert_ne!(games[0].start(), games[2].start());
    let mut counts = [0; 4];
    for (game, seat) in games.iter().zip(Player::ALL.into_iter().cycle()) {
        counts[match game.outcome() {
            Some(Outcome::Won(winner)) => usize::from(winner != seat),
            Some(Outcome::Stalemate) => 2,
            None => 3,
        }] += 1;
        assert!(game.outcome().is_some() || game.moves().len() == 20);
    }
    assert_eq!([report.wins(), report.losses(), report.stalemates(), report.cut_off()], counts);
    assert!(report.wins() > 3 * report.losses() && report.cut_off() > 0, "{report:?}");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let plain = Arena::new(&BEAMER).pairs(30).seed(5);
    for arena in [plain.clone(), plain.pairs(500).sprt(Sprt::new(0.0, 30.0).unwrap())] {
        let run = |count| with_threads(count, || watch(&arena, &bot("greedy"), &bot("random")));
        assert_eq!(run(1), run(5));
    }
}

#[test]
fn merged_shards_equal_one_run() {
    let arena = Arena::new(&BEAMER).pairs(23).seed(6);
    let run = |arena: &Arena| watch(arena, &bot("random"), &bot("random"));
    let (whole, games) = run(&arena);
    for count in [2, 5, 30] {
        let mut merged = Report::default();
        for number in 1..=count {
            let shard = arena.clone().shard(number, count);
            let (report, own_games) = run(&shard);
            assert_eq!(report.pairs(), shard.planned_pairs());
            let share = games.chunks(2).skip(number as usize - 1).step_by(count as usize);
            assert!(own_games.chunks(2).eq(share));
            merged = merged.merge(&report).unwrap();
        }
        assert_eq!(merged, whole);
    }
}

#[test]
fn a_watcher_can_stop_the_match() {
    let stop = |_: &_, so_far: &Report| match so_far.pairs() {
        7 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let (arena, random) = (Arena::new(&CLASSIC).pairs(u64::MAX), bot("random"));
    assert_eq!(arena.run_with(&random, &random, stop), arena.pairs(7).run(&random, &random));
}

#[test]
fn settings_that_do_not_go_together_are_refused() {
    let run = |arena: Arena| arena.run(&bot("random"), &bot("random"));
    for (number, count) in [(0, 2), (3, 2), (0, 0), (1, 0)] {
        assert_eq!(run(Arena::new(&CLASSIC).shard(number, count)), Err(ArenaError::Shard));
    }
    let tested = Arena::new(&CLASSIC).sprt(Sprt::new(0.0, 9.0).unwrap());
    assert_eq!(run(tested.shard(1, 2)), Err(ArenaError::ShardedTest));
}

struct Stubborn(Option<Move>);

impl Agent for Stubborn {
    fn choose(&mut self, _: &View, _: u64) -> Option<Move> {
        self.0
    }
}

#[test]
fn an_illegal_move_or_none_is_an_error_that_names_the_bot() {
    let run =
        |mv| Arena::new(&CLASSIC).run(&bot("random"), &Bot::new("mule", move || Stubborn(mv)));
    let illegal = run(Some(Move::PASS));
    let Err(ArenaError::IllegalMove { bot: name, mut game, mv, cause, .. }) = illegal else {
        panic!("{illegal:?}")
    };
    assert_eq!((&*name, mv, game.play(mv)), ("mule", Move::PASS, Err(cause)));
    assert!(matches!(run(None), Err(ArenaError::NoMove { bot, .. }) if bot == "mule"));
}

/// Fails with an error of its own at each seed that is a multiple of this number.
struct Brittle(u64);

impl Agent for Brittle {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        self.try_choose(view, seed).ok()?
    }

    fn try_choose(&mut self, view: &View, seed: u64) -> Result<Option<Move>, AgentError> {
        match seed % self.0 {
            0 => Err(AgentError::new(std::fmt::Error)),
            _ => Ok(Random.choose(view, seed)),
        }
    }
}

#[test]
fn an_agents_own_error_ends_the_match_after_the_pairs_before_it() {
    let (brittle, random) = (Bot::new("brittle", || Box::new(Brittle(500))), bot("random"));
    let run = |threads| {
        let mut pairs = 0;
        let count = |_: &_, so_far: &Report| {
            pairs = so_far.pairs();
            ControlFlow::Continue(())
        };
        let arena = Arena::new(&CLASSIC).pairs(u64::MAX);
        let error = with_threads(threads, || arena.run_with(&random, &brittle, count));
        (pairs, error.unwrap_err())
    };
    let (pairs, error) = run(1);
    assert_eq!(run(4), (pairs, error.clone()));
    let ArenaError::Failed { bot: name, seed, cause, .. } = &error else { panic!("{error}") };
    assert_eq!((&**name, seed % 500, cause.downcast_ref()), ("brittle", 0, Some(&std::fmt::Error)));
    let first = |pairs| Arena::new(&CLASSIC).pairs(pairs).run(&random, &brittle);
    assert!(pairs > 0 && first(pairs).is_ok() && first(pairs + 1) == Err(error));
}

#[test]
fn a_test_gives_no_verdict_if_over_a_tenth_of_the_games_were_cut_off() {
    let verdict = |stalemates, cut_off| {
        let report = Report::from_counts(180, 0, stalemates, cut_off, [0, 0, 20, 0, 90]).unwrap();
        report.judged_by(Sprt::new(0.0, 20.0).unwrap()).verdict()
    };
    assert_eq!([verdict(18, 22), verdict(17, 23)], [Some(cuttle_ai::Verdict::Upper), None]);
}

/// Adds what it hears to the last of the diaries.
struct Listener(Diaries);

impl Agent for Listener {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        Random.choose(view, seed)
    }

    fn observe(&mut self, events: &[Event]) {
        self.0.lock().unwrap().last_mut().unwrap().extend(events);
    }
}

type Diaries = Arc<Mutex<Vec<Vec<Event>>>>;

/// A bot each of whose agents starts a diary.
fn listener() -> (Bot, Diaries) {
    let diaries = Diaries::default();
    let shared = Arc::clone(&diaries);
    let bot = Bot::new("listener", move || {
        shared.lock().unwrap().push(Vec::new());
        Listener(Arc::clone(&shared))
    });
    (bot, diaries)
}

#[test]
fn after_an_undo_a_seat_starts_over_with_a_fresh_agent() {
    let (listener, diaries) = listener();
    let mut seat = listener.seat(Player::Two);
    let start = "hand1=5C,6C rest=stock";
    let mut game = Game::new(cuttle_variants::parse(start).unwrap());
    let heard = ["points 5C", "points 6C"].map(|mv| {
        game.undo();
        game.play(mv.parse().unwrap()).unwrap();
        seat.observe(&game);
        seat.observe(&game);
        game.events(Player::Two).to_vec()
    });
    assert_eq!(*diaries.lock().unwrap(), heard);
}

#[test]
fn an_agent_hears_exactly_its_players_events() {
    let (listener, diaries) = listener();
    let arena = Arena::new(&BEAMER).pairs(10);
    let (_, games) = with_threads(1, || watch(&arena, &listener, &bot("random")));
    let seats = games.iter().zip(Player::ALL.into_iter().cycle());
    assert_eq!(
        *diaries.lock().unwrap(),
        Vec::from_iter(seats.map(|(game, seat)| game.events(seat)))
    );
}

#[test]
fn with_fixed_seats_the_first_bot_is_always_player_1_and_no_deal_repeats() {
    // Whoever is player 1 wins nearly every game.
    let handicap = CLASSIC.to_builder("handicap").deal([9, 1]).head_start([15, 0]).build().unwrap();
    let arena = Arena::new(&handicap).pairs(50);
    let (swapped, _) = watch(&arena, &bot("thumb"), &bot("thumb"));
    let (fixed, games) = watch(&arena.fixed_seats(true), &bot("thumb"), &bot("thumb"));
    assert!(swapped.score().value == 0.5 && fixed.score().low > 0.85, "{fixed:?}");
    let won = games.iter().filter(|game| game.outcome() == Some(Outcome::Won(Player::One)));
    assert_eq!(fixed.wins(), won.count() as u64);
    assert_eq!(std::collections::HashSet::<_>::from_iter(games.iter().map(Game::start)).len(), 100);

    let (_, games) =
        watch(&Arena::new(&CLASSIC).pairs(20).fixed_seats(true), &bot("thumb"), &bot("random"));
    let lost = games.iter().filter(|game| game.outcome() == Some(Outcome::Won(Player::Two)));
    assert!(lost.count() < 8, "the weak bot is the dealer in both games of a pair");
}

#[test]
fn with_fixed_seats_the_interval_covers_player_1s_true_score() {
    let (random, arena) = (bot("random"), Arena::new(&CLASSIC).fixed_seats(true));
    let score = |seed| arena.clone().pairs(25).seed(seed).run(&random, &random).unwrap().score();
    // Random play wins 46.6% of games from that seat, and 2.9% are stalemates.
    let covered = (0..400).map(score).filter(|it| (it.low..=it.high).contains(&0.4805)).count();
    assert!((368..=393).contains(&covered), "{covered} of 400");
}

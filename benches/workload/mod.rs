//! The work that the timed benchmarks and the instruction counts share.

use std::hint::black_box;

use cuttle_rules::{
    Actor, Card, CardSet, Game, Move, Player, Rank, Rest, Rules, Setup, State, View, Viewer,
};
use cuttle_serde::house_rules;
use fastrand::Rng;

const MAX_MOVES: u32 = 1000;
/// Too many for the processor to learn their branches by heart.
const POSITIONS: usize = 10_000;
const PERFT_POSITIONS: usize = 500;
const GAMES: u64 = 500;

/// One round of work. It returns how many calls, moves or leaves it did.
pub(crate) type Round<'a> = Box<dyn Fn() -> u64 + 'a>;

/// How often to repeat a timing. `cargo test --benches` passes no `--bench`, and wants only to see
/// that it works.
#[allow(dead_code, reason = "criterion and callgrind repeat their own")]
pub(crate) fn rounds(when_timed: usize) -> usize {
    if std::env::args().any(|argument| argument == "--bench") { when_timed } else { 1 }
}

/// Games of uniformly random moves, one after another.
fn random_games(rules: &Rules) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(1);
    std::iter::repeat_with(move || {
        let mut game = Game::new(State::deal(rules, rng.u64(..)));
        while let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).expect("a listed move is legal");
        }
        game
    })
}

/// Positions from many whole games, shuffled, each with the move that was made there.
pub(crate) fn positions(rules: &Rules) -> Vec<(State<'_>, Move)> {
    let mut all = Vec::new();
    for game in random_games(rules).take(2000) {
        let mut state = State::parse(rules, &game.start().to_string()).expect("text round-trips");
        for &mv in game.moves() {
            all.push((state, mv));
            state = state.apply(mv).expect("the move was played");
        }
    }
    Rng::with_seed(2).shuffle(&mut all);
    all.truncate(POSITIONS);
    all
}

/// The same rule set, read from a file's text at run time.
pub(crate) fn loaded(rules: &Rules) -> Rules {
    let renamed = rules.to_builder("loaded").build().expect("only the name differs");
    let file = house_rules::to_toml(&renamed).expect("the name is free");
    house_rules::from_toml(file).expect("a printed rule set loads")
}

/// The hot paths of move generation under `rules` and its `loaded` copy, by name.
pub(crate) fn hot_paths<'a>(
    rules: &'a Rules,
    loaded: &'a Rules,
    positions: &'a [(State<'a>, Move)],
) -> [(&'static str, Round<'a>); 10] {
    let perft = |(state, _): &(State<'_>, Move)| state.perft(black_box(3));
    [
        ("legal_moves", each(positions, |(state, _)| state.legal_moves())),
        ("move_count", each(positions, |(state, _)| state.move_count())),
        ("nth_move", each(positions, |(state, mv)| state.nth_move(mv.index() % 4))),
        ("apply", each(positions, |(state, mv)| state.apply(*mv))),
        ("perft", Box::new(move || positions[..PERFT_POSITIONS].iter().map(perft).sum())),
        ("playout", games(rules, playout)),
        ("playout_loaded", games(loaded, playout)),
        ("list_and_apply", games(rules, list_and_apply)),
        ("list_and_play", games(rules, list_and_play)),
        ("play_deals", deals_in_lanes(rules)),
    ]
}

/// A position with some 400 moves. The opponent has as many low point cards as stay below the
/// goal, the mover's Queens are there to be targeted, and nearly every other card is in the hand.
fn widest(rules: &Rules) -> State<'_> {
    let mut setup = Setup::default();
    let mut total = 0;
    let low_cards = Card::ALL.into_iter().take_while(|card| {
        total += card.rank().points();
        total < rules.goals()[0]
    });
    let (points, queens): (CardSet, _) = (low_cards.collect(), CardSet::of_rank(Rank::Queen));
    setup.points[Player::Two] = points.iter().map(Into::into).collect();
    setup.permanents[Player::One] = queens.iter().map(Into::into).collect();
    setup.hands[Player::One] = !(points | queens | CardSet::of_rank(Rank::King));
    setup.rest = Some(Rest::Stock);
    setup.build(rules).expect("the position is valid")
}

/// The same paths from the widest position. Listing and counting are per move listed.
pub(crate) fn wide_paths(rules: &Rules) -> [(&'static str, Round<'_>); 5] {
    let widest = widest(rules);
    let moves = widest.legal_moves();
    let apply_all = move || moves.iter().map(|&mv| black_box(widest.apply(mv))).map(|_| 1).sum();
    let play = move || {
        let mut rng = Rng::with_seed(6);
        (0..100).map(|_| playout(black_box(widest), &mut rng)).sum()
    };
    [
        ("widest_legal_moves", Box::new(move || black_box(widest).legal_moves().len() as u64)),
        ("widest_move_count", Box::new(move || black_box(widest).move_count() as u64)),
        ("widest_apply", Box::new(apply_all)),
        ("widest_perft", Box::new(move || black_box(widest).perft(3))),
        ("widest_playout", Box::new(play)),
    ]
}

/// The hot paths of hidden information under `rules`, by name.
pub(crate) fn hidden_paths(rules: &Rules) -> [(&'static str, Round<'_>); 3] {
    let whole: Vec<Game> = random_games(rules).take(200).collect();
    let mut rng = Rng::with_seed(3);
    let cut = |game: &Game| {
        let mut game = game.clone();
        (0..=rng.usize(..game.moves().len())).for_each(|_| assert!(game.undo()));
        game
    };
    let unfinished: Vec<Game> = whole.iter().map(cut).collect();
    let view = |game: &Game| match game.to_move() {
        Some(Actor::Player(player)) => game.view(player),
        _ => game.view(Viewer::Spectator),
    };
    let views: Vec<View> = unfinished.iter().map(view).collect();
    let sample_all = move || {
        let mut rng = Rng::with_seed(4);
        views.iter().map(|view| black_box(view.sample(|n| rng.usize(..n)))).map(|_| 1).sum()
    };
    [
        (
            "view",
            Box::new(move || unfinished.iter().map(|game| black_box(view(game))).map(|_| 1).sum()),
        ),
        ("sample", Box::new(sample_all)),
        (
            "game_play",
            Box::new(move || whole.iter().map(|game| replay(game.start(), game.moves())).sum()),
        ),
    ]
}

/// Plays `moves` in a [`Game`], with events and knowledge for every viewer.
pub(crate) fn replay(start: State<'_>, moves: &[Move]) -> u64 {
    let mut game = Game::new(start);
    moves.iter().for_each(|&mv| game.play(mv).expect("the move was played"));
    black_box(game).moves().len() as u64
}

pub(crate) fn each<'a, T, R>(items: &'a [T], work: impl Fn(&'a T) -> R + 'a) -> Round<'a> {
    Box::new(move || {
        items.iter().for_each(|item| _ = black_box(&work(item)));
        items.len() as u64
    })
}

/// Whole games, the deal included. `play` returns the moves that it made.
pub(crate) fn games<'a>(
    rules: &'a Rules,
    play: impl Fn(State<'a>, &mut Rng) -> u64 + 'a,
) -> Round<'a> {
    Box::new(move || {
        let mut rng = Rng::with_seed(5);
        (0..GAMES).map(|seed| play(State::deal(black_box(rules), seed), &mut rng)).sum()
    })
}

pub(crate) fn deals_in_lanes(rules: &Rules) -> Round<'_> {
    Box::new(move || cuttle_batch::play_deals(black_box(rules), 8 * GAMES, 5).moves())
}

pub(crate) fn playout(start: State<'_>, rng: &mut Rng) -> u64 {
    let mut moves = 0;
    black_box(start.playout(MAX_MOVES, |count| {
        moves += 1;
        rng.usize(..count)
    }));
    moves
}

fn list_and_apply(mut state: State<'_>, rng: &mut Rng) -> u64 {
    let mut played = 0;
    while state.outcome().is_none() && played < MAX_MOVES {
        let moves = state.legal_moves();
        state = state.apply(moves[rng.usize(..moves.len())]).expect("a listed move is legal");
        played += 1;
    }
    played.into()
}

fn list_and_play(mut state: State<'_>, rng: &mut Rng) -> u64 {
    let mut played = 0;
    while state.outcome().is_none() && played < MAX_MOVES {
        let moves = state.legal_moves();
        state.play(moves[rng.usize(..moves.len())]).expect("a listed move is legal");
        played += 1;
    }
    played.into()
}

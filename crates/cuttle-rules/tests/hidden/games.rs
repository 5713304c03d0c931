//! Games to test with: short ones written out, and seeded random ones.

use cuttle_rules::{
    Action, CLASSIC, Card, CardSet, Destination, Effect, Game, Move, Position, Rank, Rules, State,
    Targets, Visibility, Whose,
};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::tables;

pub(crate) fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub(crate) fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

/// A game from `position`, after `moves`. The cards not named are in the stock, unless it says
/// otherwise.
pub(crate) fn game(position: &str, moves: &str) -> Game {
    let rest = if position.contains("rest=") { "" } else { " rest=stock" };
    let mut game = Game::new(tables::parse(&format!("{position}{rest}")).unwrap());
    play(&mut game, moves);
    game
}

/// A game under `rules` from `position`, after `moves`.
pub(crate) fn game_under(rules: &Rules, position: &str, moves: &str) -> Game {
    let mut game = Game::new(State::parse(rules, position).unwrap());
    play(&mut game, moves);
    game
}

/// Puts any two cards in play onto the stock.
pub(crate) const BURY_TWO: Effect =
    Effect::remove_two(Targets::Any, Whose::Either, Destination::Stock);

/// The house rules that no shipped table has: two targets, a forced Jack and a head start.
pub(crate) fn house() -> Rules {
    let builder = CLASSIC.to_builder("house").forced_jack(true).head_start([20, 6]);
    let builder = builder.effect(Rank::Six, Some(Effect::play_from_stock(2, Visibility::Private)));
    builder.effect(Rank::Nine, Some(BURY_TWO)).build().unwrap()
}

/// Makes `moves`, which are separated by commas.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for mv in moves.split(',').filter(|mv| !mv.is_empty()) {
        game.play(mv.parse().unwrap()).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
}

/// Calls `check` at the start of `game` and after each of its moves.
pub(crate) fn replay(game: &Game, mut check: impl FnMut(&Game)) {
    let mut so_far = Game::new(game.start());
    check(&so_far);
    for &mv in game.moves() {
        so_far.play(mv).unwrap();
        check(&so_far);
    }
}

/// A table whose one-offs keep showing and hiding cards of the stock, as few others do.
fn peeking() -> Rules {
    let effects = [
        Effect::play_from_stock(8, Visibility::Public),
        Effect::play_from_stock(6, Visibility::Public),
        Effect::play_from_stock(2, Visibility::Private),
        Effect::play_from_stock(3, Visibility::Private),
        Effect::play_from_stock(8, Visibility::Private),
        Effect::sift(2),
        Effect::sift(2),
        Effect::draw(3),
        BURY_TWO,
    ];
    let builder = Rules::builder("peeking").goals([100; 5]).forced_jack(true);
    let ranks = Rank::NUMBERS.into_iter().zip(effects);
    ranks
        .fold(builder, |builder, (rank, effect)| builder.effect(rank, Some(effect)))
        .build()
        .unwrap()
}

/// Checks `cases` random games under each shipped table and [`peeking`], and four times as many
/// under arbitrary tables. About half start from a deal, and the others from an arbitrary position.
/// Without the feature `arbitrary` there are only deals, and only the fixed tables.
pub(crate) fn for_random_games(cases: u32, check: impl Fn(&Game, &mut Rng)) {
    let peeking = peeking();
    let tables = tables::ALL.iter().copied().chain([&peeking]);
    let arbitrary = cfg!(feature = "arbitrary").then_some((None, 4 * cases));
    for (table, cases) in tables.map(|rules| (Some(rules), cases)).chain(arbitrary) {
        let config = Config { cases, failure_persistence: None, ..Config::default() };
        let seeded = TestRng::deterministic_rng(RngAlgorithm::XorShift);
        let inputs = (any::<u64>(), any::<bool>(), 0..100usize);
        let result = TestRunner::new_with_rng(config, seeded).run(&inputs, |(seed, dealt, len)| {
            let mut rng = Rng::with_seed(seed);
            let mut game = Game::new(start(table, dealt, &mut rng).state());
            while game.moves().len() < len && game.ending().is_none() {
                game.play(eventful_move(&game, &mut rng)).unwrap();
            }
            let guard = PrintOnPanic(&game);
            check(guard.0, &mut rng);
            Ok(())
        });
        result.unwrap();
    }
}

struct PrintOnPanic<'a>(&'a Game);

impl Drop for PrintOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {:?} under {:?}", self.0, self.0.rules());
        }
    }
}

#[cfg(not(feature = "arbitrary"))]
fn start(table: Option<&Rules>, _dealt: bool, rng: &mut Rng) -> Position {
    State::deal(table.unwrap(), rng.u64(..)).into()
}

#[cfg(feature = "arbitrary")]
fn start(table: Option<&Rules>, dealt: bool, rng: &mut Rng) -> Position {
    use arbitrary::{Arbitrary, Unstructured};

    let mut bytes = [0; 512];
    rng.fill(&mut bytes);
    let (for_rules, for_state) = bytes.split_at(128);
    let arbitrary = || Rules::arbitrary(&mut Unstructured::new(for_rules)).unwrap();
    let rules = table.copied().unwrap_or_else(arbitrary);
    match dealt {
        true => State::deal(&rules, rng.u64(..)).into(),
        false => State::arbitrary_under(&rules, for_state).into(),
    }
}

/// A random move that favours those which show or hide cards, and so makes games longer too.
fn eventful_move(game: &Game, rng: &mut Rng) -> Move {
    let moves = game.legal_moves();
    let eventful = |mv: &Move| match mv.action() {
        Action::Draw | Action::OneOff { .. } | Action::OneOffAt { .. } => true,
        Action::Permanent { card } => card.rank() == Rank::Eight,
        _ => false,
    };
    let [first, second] = [(); 2].map(|()| moves[rng.usize(..moves.len())]);
    if eventful(&first) { first } else { second }
}

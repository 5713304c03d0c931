//! The games that the properties are checked on.

use std::fmt;
use std::iter::{repeat_with, successors};
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use cuttle_rules::{
    Action, Destination, Effect, Move, Position, Rank, Rules, State, Targets, Visibility, Whose,
};
use cuttle_variants::{BEAMER, CUTTLE_CARDS, MAIN};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// A game can go on for ever, so it is cut off here.
const MAX_MOVES: usize = 200;

/// Enough random bytes for any one arbitrary value.
pub(crate) fn bytes(rng: &mut Rng) -> Vec<u8> {
    repeat_with(|| rng.u8(..)).take(256).collect()
}

pub(crate) fn arbitrary<T: for<'a> Arbitrary<'a>>(rng: &mut Rng) -> T {
    T::arbitrary(&mut Unstructured::new(&bytes(rng))).expect("any bytes give a value")
}

/// A first position, and the seed of the moves that follow.
#[derive(Clone)]
pub(crate) struct Game {
    start: Position,
    seed: u64,
}

impl Game {
    /// One game in four starts from a deal. Without `rules`, the table is arbitrary.
    pub(crate) fn new(rules: Option<&Rules>, seed: u64) -> Game {
        let mut rng = Rng::with_seed(seed);
        let rules = rules.copied().unwrap_or_else(|| arbitrary(&mut rng));
        let start = match rng.u8(..4) {
            0 => State::deal(&rules, rng.u64(..)),
            _ => State::arbitrary_under(&rules, &bytes(&mut rng)),
        };
        Game { start: start.into(), seed: rng.u64(..) }
    }

    pub(crate) fn start(&self) -> State<'_> {
        self.start.state()
    }

    pub(crate) fn rng(&self) -> Rng {
        Rng::with_seed(self.seed)
    }

    /// Each position in turn, with the move made there. The last has none if the game is over.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (State<'_>, Option<Move>)> {
        let mut rng = self.rng();
        let style = Style { hoards: rng.u8(..3) == 0, fights: rng.bool() };
        let first = (self.start(), style.pick(&self.start(), &mut rng));
        let steps = successors(Some(first), move |&(state, mv)| {
            let next = state.apply(mv?).expect("a listed move is legal");
            Some((next, style.pick(&next, &mut rng)))
        });
        steps.take(MAX_MOVES)
    }

    pub(crate) fn states(&self) -> impl Iterator<Item = State<'_>> {
        self.steps().map(|(state, _)| state)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nmove seed {}\n{:?}", self.start, self.seed, self.start().rules())
    }
}

/// Uniform play ends a game long before its corners. These leanings lead into them.
#[derive(Clone, Copy)]
struct Style {
    /// Draws and passes, which makes big hands and empties the stock.
    hoards: bool,
    /// Saves the counters for long chains, and piles Jack on Jack.
    fights: bool,
}

impl Style {
    fn pick(self, state: &State<'_>, rng: &mut Rng) -> Option<Move> {
        let moves = state.legal_moves();
        let weights: Vec<u32> = moves.iter().map(|&mv| self.weight(state, mv)).collect();
        let mut ticket = rng.u32(..weights.iter().sum::<u32>().max(1));
        let index = weights.iter().position(|&weight| {
            let wins = ticket < weight;
            ticket = ticket.saturating_sub(weight);
            wins
        });
        Some(moves[index?])
    }

    fn weight(self, state: &State<'_>, mv: Move) -> u32 {
        let spends_counter = mv.card().map(|card| card.rank()) == state.rules().counter();
        match mv.action() {
            Action::Draw if self.hoards => 10_000,
            Action::Pass if self.hoards => 500,
            _ if !self.fights => 10,
            Action::Jack { target, .. } if state.jacks_on(target).next().is_some() => 5_000,
            Action::Jack { .. } | Action::Counter { .. } => 200,
            _ if spends_counter => 1,
            Action::OneOff { .. } => 30,
            _ => 10,
        }
    }
}

/// Two tables with the rules that no shipped one has: two targets, a forced Jack and a head start.
/// In the first the targets may be either player's, and in the second Jacks take permanents.
pub(crate) static HOUSE_TABLES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    let two = |targets, whose, to| Some(Effect::remove_two(targets, whose, to));
    let site = CUTTLE_CARDS
        .to_builder("house-cuttle-cards")
        .effect(Rank::Nine, two(Targets::Any, Whose::Opponent, Destination::Hand))
        .effect(Rank::Ten, two(Targets::Any, Whose::Either, Destination::Stock))
        .effect(Rank::Two, two(Targets::Permanents, Whose::Either, Destination::Scrap))
        .head_start([0, 6]);
    let beamer = BEAMER
        .to_builder("house-beamer")
        .effect(Rank::Four, two(Targets::Any, Whose::Opponent, Destination::Stock))
        .effect(Rank::Eight, two(Targets::Points, Whose::Opponent, Destination::Scrap))
        .effect(Rank::Ace, two(Targets::Permanents, Whose::Opponent, Destination::Hand))
        .head_start([9, 2]);
    // Few looks at the stock find Jacks alone, unless they are at one card.
    let look = Some(Effect::play_from_stock(1, Visibility::Private));
    [site, beamer].map(|table| table.effect(Rank::Three, look).forced_jack(true).build().unwrap())
});

/// The first four tables, one of house rules, and then `None` for arbitrary ones.
pub(crate) fn tables() -> impl Iterator<Item = Option<&'static Rules>> {
    MAIN.iter().copied().chain(&HOUSE_TABLES[..1]).map(Some).chain([None])
}

/// Checks `property` on `PROPTEST_CASES` games (256 by default) of each fixed table, and on four
/// times as many under arbitrary tables. `PROPTEST_RNG_SEED` picks other games.
pub(crate) fn for_all_games(property: impl Fn(&Game)) {
    for_some_games(1, property);
}

/// As [`for_all_games`], on one game in `share`, for a property that is slow to check.
pub(crate) fn for_some_games(share: u32, property: impl Fn(&Game)) {
    for (index, rules) in tables().enumerate() {
        let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
        config.cases = (config.cases * if rules.is_some() { 1 } else { 4 }).div_ceil(share);
        if config.rng_seed == RngSeed::Random {
            config.rng_seed = RngSeed::Fixed(index as u64);
        }
        // A smaller seed is no simpler a game, and each assertion prints the position at fault.
        let games = any::<u64>().no_shrink().prop_map(|seed| Game::new(rules, seed));
        let result = TestRunner::new(config).run(&games, |game| {
            property(&game);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

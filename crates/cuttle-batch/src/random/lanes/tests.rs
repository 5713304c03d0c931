//! Follows every lane with `cuttle-rules`, at each width. The lanes are compiled here for the
//! instructions that every processor has; one more test compares them with this processor's best.

use std::collections::HashMap;

use arbitrary::{Arbitrary, Unstructured};
use cuttle_rules::{Action, CLASSIC, Card, Game, Move, Outcome, Player, Rules, Setup, Viewer};
use fearless_simd::{u8x16, u8x32, u8x64};

use super::cards::{Cards, NO_CARD, NUMBERS, TO_GLASSES};
use super::games::{LAP, LAPS};
use super::list::Verb;
use super::*;
use crate::random::tally::MAX_MOVES;

fn baseline() -> impl Simd {
    #[cfg(target_arch = "x86_64")]
    return Level::new().as_sse4_2().expect("the processor is from 2008 or later");
    #[cfg(target_arch = "aarch64")]
    return Level::baseline().as_neon().expect("ARM64 has it");
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    return fearless_simd::Fallback::new();
}

/// Makes a test of each function that takes a width and a seed.
macro_rules! at_every_width {
    ($($test:ident)*) => {
        mod at_every_width {
            use super::*;
            $(#[test]
            fn $test() {
                super::$test::<u8x16<_>>(baseline(), &mut Rng::with_seed(16));
                super::$test::<u8x32<_>>(baseline(), &mut Rng::with_seed(32));
                super::$test::<u8x64<_>>(baseline(), &mut Rng::with_seed(64));
            })*
        }
    };
}

at_every_width! {
    every_lane_follows_the_rules_from_a_deal
    every_lane_follows_the_rules_from_any_position_or_view
    a_game_is_cut_off_after_a_thousand_moves_unless_the_last_ends_it
    each_legal_move_is_equally_likely
    each_hidden_card_is_equally_likely_in_each_hidden_place
    the_odds_and_the_mean_length_are_those_of_playout
}

fn lanes<V: Vector>(
    level: V::Level,
    start: &State<'_>,
    hidden: CardSet,
    rng: &mut Rng,
) -> Lanes<V> {
    Lanes::new(level, start, hidden, rng.fork()).expect("the game goes on")
}

fn card(index: u8) -> Card {
    Card::ALL[usize::from(if index < 52 { index } else { index - TO_GLASSES })]
}

fn set<V: Vector>(cards: Cards<V>, lane: usize) -> CardSet {
    CardSet::from_bits(cards.out_of_play().bits(lane)).expect("it holds only cards")
}

/// The lowest `count` cards of a stock, from the top down.
fn stock<V: Vector>(lanes: &Lanes<V>, lane: usize, count: u8) -> Vec<Card> {
    lanes.stocks.cards[lane][..count.into()].iter().rev().copied().map(card).collect()
}

/// The move that `lane` names, unless it waits. It must be among the `legal` ones.
fn named<V: Vector>(legal: &[Move], moves: &Moves<V>, lane: usize) -> Option<Move> {
    let (verb, played, target) =
        (*Verb::ALL.get(usize::from(moves.verb[lane]))?, moves.card[lane], moves.target[lane]);
    let index = |card: Option<Card>| card.map_or(NO_CARD, |card| card.index() as u8);
    let aim = (target != NO_CARD).then(|| card(target));
    let fits = |mv: &&Move| match mv.action() {
        _ if (index(mv.card()), mv.target()) != (played, aim) => false,
        Action::Draw | Action::Pass | Action::Resolve => verb == Verb::Idle,
        Action::OneOff { .. } => verb == Verb::OneOff,
        Action::Permanent { .. } => verb == Verb::Permanent,
        Action::Scuttle { .. } => verb == Verb::Scuttle,
        Action::Jack { .. } => verb == Verb::Jack,
        Action::OneOffAt { .. } => matches!(verb, Verb::AtPermanent | Verb::AtPoints),
        _ => verb == Verb::Pick,
    };
    let found = legal.iter().find(fits);
    Some(*found.unwrap_or_else(|| panic!("{verb:?} {played} at {target} is not among {legal:?}")))
}

/// `start` with the cards that the dealer gave `lane`. Only `hidden` cards may have moved.
fn dealt<'r, V: Vector>(
    start: &State<'r>,
    hidden: CardSet,
    lanes: &Lanes<V>,
    lane: usize,
) -> State<'r> {
    let mut setup = Setup::from(*start);
    setup.hands[start.turn()] = set(lanes.games.hands[0], lane);
    setup.hands[start.turn().opponent()] = set(lanes.games.hands[1], lane);
    setup.stock = stock(lanes, lane, lanes.games.stock_size[lane]);
    let state = setup.build(start.rules()).expect("the dealer keeps a position valid");
    let known = |state: &State<'_>| {
        let stock = state.stock().map(|card| Some(card).filter(|&card| !hidden.contains(card)));
        let hands = Player::ALL.map(|player| state.hand(player));
        (hands.map(|hand| (hand - hidden, hand.len())), Vec::from_iter(stock))
    };
    assert_eq!(known(&state), known(start));
    state
}

/// Makes the move of `lane` in `state`, and returns how many that were. Before the step, so many
/// cards of its stock were `unshuffled`.
fn repeat<V: Vector>(
    state: &mut State<'_>,
    unshuffled: u8,
    lanes: &Lanes<V>,
    moves: &Moves<V>,
    lane: usize,
) -> u16 {
    if lanes.games.unshuffled[lane] < unshuffled {
        // The lane has shuffled on. The state takes that order, which must be of its own cards.
        let mut setup = Setup::from(*state);
        setup.stock.truncate(setup.stock.len() - usize::from(unshuffled));
        setup.stock.extend(stock(lanes, lane, unshuffled));
        *state = setup.build(state.rules()).expect("they are the same cards");
    }
    let Some(mv) = named(&state.legal_moves(), moves, lane) else { return 0 };
    state.play(mv).expect("it is listed");
    if moves.then_resolves.bits() >> lane & 1 == 0 {
        return 1;
    }
    assert_eq!(*state.legal_moves(), [Move::RESOLVE], "{state}");
    state.play(Move::RESOLVE).expect("it is listed");
    2
}

fn assert_same_cards<V: Vector>(state: &State<'_>, lanes: &Lanes<V>, lane: usize) {
    let games = &lanes.games;
    let turn = Player::ALL[(games.dealers_turn.bits() >> lane & 1) as usize];
    for (side, player) in [turn, turn.opponent()].into_iter().enumerate() {
        let cards = state.points(player) | state.permanents(player);
        let top_jacks = cards.iter().filter_map(|card| state.jacks_on(card).last());
        assert_eq!(set(games.hands[side], lane), state.hand(player), "{state}");
        assert_eq!(usize::from(games.hand_sizes[side][lane]), state.hand(player).len(), "{state}");
        assert_eq!(set(games.layouts[side] & NUMBERS, lane), state.points(player), "{state}");
        assert_eq!(set(games.layouts[side], lane), cards | top_jacks.collect(), "{state}");
    }
    let played = state.counters() | state.oneoff().into_iter().collect();
    assert_eq!(set(games.scrap, lane), state.scrap() | played, "{state}");
    assert_eq!(set(games.revealed, lane), state.looked_at(), "{state}");
    assert!(state.stock().eq(stock(lanes, lane, games.stock_size[lane])), "{state}");
    let frozen = Some(games.frozen[lane]).filter(|&frozen| frozen != NO_CARD).map(card);
    assert_eq!((frozen, games.passes[lane]), (state.frozen(), state.passes()), "{state}");
    let over = (Next::Won as u8..Next::CutOff as u8).contains(&games.next[lane]);
    assert_eq!(over, state.outcome().is_some(), "{state}");
    assert!(over || turn == state.turn(), "{state}");
}

/// Each lane's choices name every legal move once, and nothing else.
fn assert_same_moves<V: Vector>(states: &[Option<State<'_>>; 64], lanes: &Lanes<V>) {
    let choices = list::list(&lanes.table, &lanes.games);
    let legal = states.map(|state| state.map(|state| state.legal_moves()).unwrap_or_default());
    let mut found = vec![Vec::new(); V::LANES];
    for verb in 0..Verb::ALL.len() {
        let targets = |lane| verb.checked_sub(4).map_or(1, |aimed| choices.targets[aimed][lane]);
        let size = |lane| u16::from(choices.cards[verb][lane]) * u16::from(targets(lane));
        let mut left = Vec::from_iter((0..V::LANES).filter(|&lane| states[lane].is_some()));
        for n in 0.. {
            left.retain(|&lane| n < size(lane));
            if left.is_empty() {
                break;
            }
            let mut pick = [Row::all(lanes.games.next.level(), verb as u8); 3];
            for &lane in &left {
                let per_card = u16::from(targets(lane));
                (pick[1][lane], pick[2][lane]) = ((n / per_card) as u8, (n % per_card) as u8);
            }
            let moves = choices.move_at(&lanes.table, &lanes.games, pick);
            left.iter().for_each(|&lane| found[lane].extend(named(&legal[lane], &moves, lane)));
        }
    }
    for ((mut found, mut legal), state) in found.into_iter().zip(legal).zip(states) {
        found.sort_unstable();
        legal.sort_unstable();
        assert_eq!(found, *legal, "{state:?}");
    }
}

/// Makes each lane's moves in a [`State`], and compares the two after every deal and every step.
fn follow<V: Vector>(level: V::Level, start: &State<'_>, hidden: CardSet, rng: &mut Rng) {
    let count = if hidden == CardSet::ALL { 100 } else { 8 };
    let (mut states, mut made, mut unshuffled) = ([None; 64], [0; 64], Row::<V>::all(level, 0));
    let mut expected = Tally::default();
    let tally = lanes::<V>(level, start, hidden, rng).run(count, |lanes, moves| {
        for (lane, game) in states.iter_mut().enumerate().take(V::LANES) {
            if game.is_none() && lanes.games.next[lane] < Next::EndTurn as u8 {
                assert!(moves.is_none(), "a game went on after its end, from {start}");
                (*game, made[lane]) = (Some(dealt(start, hidden, lanes, lane)), 0);
            }
            let Some(state) = game else { continue };
            made[lane] += moves.map_or(0, |it| repeat(state, unshuffled[lane], lanes, &it, lane));
            assert_same_cards(state, lanes, lane);
            if state.outcome().is_some() || made[lane] == MAX_MOVES {
                expected = expected + Tally::of(1, state.outcome(), made[lane].into());
                *game = None;
            }
        }
        unshuffled = lanes.games.unshuffled;
        assert_same_moves(&states, lanes);
    });
    assert_eq!((tally, tally.games()), (expected, count), "{start}");
}

/// The number of cases, which `CUTTLE_LANES` multiplies for a long run.
fn cases(usual: u64) -> u64 {
    usual * std::env::var("CUTTLE_LANES").map_or(1, |times| times.parse().expect("it is a number"))
}

fn bytes(rng: &mut Rng) -> Vec<u8> {
    std::iter::repeat_with(|| rng.u8(..)).take(400).collect()
}

/// The shipped rule sets, one with a head start, and then arbitrary ones that the lanes cover.
fn rule_sets(rng: &mut Rng, arbitrary: u64) -> Vec<Rules> {
    let any = || Rules::arbitrary(&mut Unstructured::new(&bytes(rng))).expect("any bytes do");
    let covered = std::iter::repeat_with(any).filter(covers).take(arbitrary as usize);
    let head_start = CLASSIC.to_builder("ahead").head_start([6, 1]).build().expect("it is valid");
    cuttle_variants::ALL.iter().map(|&&rules| rules).chain([head_start]).chain(covered).collect()
}

fn unfinished<'r>(rules: &'r Rules, rng: &mut Rng) -> State<'r> {
    let mut states = std::iter::repeat_with(|| State::arbitrary_under(rules, &bytes(rng)));
    states.find(|state| state.outcome().is_none()).expect("the search is endless")
}

fn every_lane_follows_the_rules_from_a_deal<V: Vector>(level: V::Level, rng: &mut Rng) {
    for rules in rule_sets(rng, cases(20)) {
        follow::<V>(level, &State::deal(&rules, 0), CardSet::ALL, rng);
    }
}

fn every_lane_follows_the_rules_from_any_position_or_view<V: Vector>(
    level: V::Level,
    rng: &mut Rng,
) {
    let own_rank = State::parse(&CLASSIC, "phase=choose oneoff=3C scrap=3D,KD rest=stock");
    follow::<V>(level, &own_rank.expect("it is valid"), CardSet::EMPTY, rng);
    for rules in rule_sets(rng, cases(15)) {
        for _ in 0..if rules.name() == "arbitrary" { 3 } else { cases(5) } {
            let state = unfinished(&rules, rng);
            follow::<V>(level, &state, CardSet::EMPTY, rng);
            let viewers = [Player::One.into(), Player::Two.into(), Viewer::Spectator];
            let view = Game::new(state).view(viewers[rng.usize(..3)]);
            follow::<V>(level, &view.fixed_sample(), view.hidden(), rng);
        }
    }
}

/// Random games never last so long, so these start with all their moves but one.
fn a_game_is_cut_off_after_a_thousand_moves_unless_the_last_ends_it<V: Vector>(
    level: V::Level,
    rng: &mut Rng,
) {
    let mut last_move = |position| {
        let state = State::parse(&CLASSIC, position).expect("it is valid");
        let mut lanes = lanes::<V>(level, &state, CardSet::EMPTY, rng);
        lanes.dealer.start.laps = Row::all(level, LAPS - 1);
        lanes.dealer.start.moves_in_lap = Row::all(level, LAP - 1);
        lanes.run(100, |_, _| {})
    };
    // The Ace's `resolve` must not share the last step.
    assert_eq!(last_move("hand1=AC rest=stock"), Tally::of(100, None, 100_000));
    assert_eq!(last_move("passes=2 rest=scrap"), Tally::of(100, Some(Outcome::Stalemate), 100_000));
}

/// On ARM the portable lanes are already those of NEON.
#[cfg(target_arch = "x86_64")]
#[test]
fn this_processors_lanes_play_just_as_the_portable_ones() {
    fn assert_alike<V: Vector, Portable: Vector>(
        level: Option<V::Level>,
        portable: Portable::Level,
        name: &str,
    ) {
        let Some(level) = level else {
            // Written past the capture of a test's output.
            let notice = format!("Skipped: the lanes of {name}, since this processor lacks it\n");
            return std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes())
                .expect("stderr is open");
        };
        let rng = &mut Rng::with_seed(4);
        for rules in rule_sets(rng, cases(20)) {
            let starts =
                [(State::deal(&rules, 0), CardSet::ALL), (unfinished(&rules, rng), CardSet::EMPTY)];
            for (start, hidden) in starts {
                let tally = lanes::<V>(level, &start, hidden, &mut rng.clone()).run(200, |_, _| {});
                assert_eq!(
                    tally,
                    lanes::<Portable>(portable, &start, hidden, rng).run(200, |_, _| {})
                );
            }
        }
    }

    assert_alike::<u8x32<_>, u8x32<_>>(Level::new().as_avx2(), baseline(), "AVX2");
    assert_alike::<u8x64<_>, u8x64<_>>(Level::new().as_avx512(), baseline(), "AVX-512");
}

/// Fails if `counts` of `kinds` equally likely kinds are too uneven, which by chance they are less
/// than once in a million times.
fn assert_level(counts: impl Iterator<Item = u64>, kinds: usize, what: &str) {
    let counts = Vec::from_iter(counts);
    assert_eq!(counts.len(), kinds, "some never came: {what}");
    let expected = counts.iter().sum::<u64>() as f64 / kinds as f64;
    let chi_square: f64 = counts.iter().map(|&n| (n as f64 - expected).powi(2) / expected).sum();
    // By Wilson and Hilferty, its cube root is nearly normal.
    let freedom = kinds as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_square / freedom).cbrt() - (1.0 - variance)) / variance.sqrt();
    assert!(kinds == 1 || deviations < 5.0, "chi-square is {chi_square:.0} for {kinds}: {what}");
}

fn each_legal_move_is_equally_likely<V: Vector>(level: V::Level, rng: &mut Rng) {
    // Too many moves for a byte, and too many cards for the division.
    let wide = [
        "hand1=2H,2S,5C,5D,6C,6D,7C,7D,8C,8D,9C,9D,TC,TD,JC points2=AC,AD,AH,AS,2C,2D,3C,3D,3H",
        "hand1=3C,3D,3H,3S,4C,4D,4H,4S,5C,5D,5H,5S,6C,6D,6H,6S,TC,TD points2=AC,AD",
    ];
    let wide = wide
        .map(|cards| State::parse(&CLASSIC, &format!("{cards} rest=stock")).expect("it is valid"));
    let (all, mut states) = (rule_sets(rng, cases(10)), Vec::from(wide));
    for rules in &all {
        let count = if rules.name() == "arbitrary" { 2 } else { cases(3) };
        states.extend((0..count).map(|_| unfinished(rules, rng)));
    }
    for state in states {
        let (mut lanes, legal) =
            (lanes::<V>(level, &state, CardSet::EMPTY, rng), state.legal_moves());
        let mut counts: HashMap<Move, u64> = HashMap::new();
        for _ in 0..(2000 + 128 * legal.len()) / V::LANES {
            lanes.dealer.deal(Lanes::<V>::ALL, &mut lanes.games, &mut lanes.stocks);
            let moves = lanes.step();
            let made = (0..V::LANES).filter_map(|lane| named(&legal, &moves, lane));
            made.for_each(|mv| *counts.entry(mv).or_default() += 1);
        }
        assert_level(counts.into_values(), legal.len(), &state.to_string());
    }
}

/// From a deal, and with a known card that has hidden ones above and below it.
fn each_hidden_card_is_equally_likely_in_each_hidden_place<V: Vector>(
    level: V::Level,
    rng: &mut Rng,
) {
    let start = State::deal(&CLASSIC, 0);
    for hidden in [CardSet::ALL, CardSet::ALL - start.stock().skip(5).take(1).collect()] {
        let mut lanes = lanes::<V>(level, &start, hidden, rng);
        let mut counts: HashMap<(usize, Card), u64> = HashMap::new();
        for _ in 0..4096 / V::LANES {
            lanes.dealer.deal(Lanes::<V>::ALL, &mut lanes.games, &mut lanes.stocks);
            let size = lanes.games.stock_size;
            stock::reveal(&mut lanes.stocks, &mut lanes.games, size);
            for lane in 0..V::LANES {
                // A hand is one place, which is as likely as each of its cards is.
                let hands = lanes.games.hands.map(|hand| rng.choice(set(hand, lane)));
                let cards = hands.into_iter().flatten().chain(stock(&lanes, lane, size[lane]));
                let places = cards.filter(|&card| hidden.contains(card)).enumerate();
                places.for_each(|place| *counts.entry(place).or_default() += 1);
            }
        }
        assert_level(counts.into_values(), (hidden.len() - 9) * hidden.len(), "the deal");
    }
}

/// Legal moves alone do not show a bias that builds up over a game. Each figure is held to four
/// standard errors of a difference.
fn the_odds_and_the_mean_length_are_those_of_playout<V: Vector>(level: V::Level, rng: &mut Rng) {
    let figures = |tally: Tally| {
        let [first, second] = Player::ALL.map(|player| tally.count(Outcome::Won(player)));
        [first, second, tally.moves()].map(|sum| sum as f64 / tally.games() as f64)
    };
    for (index, rules) in rule_sets(rng, 3).into_iter().enumerate() {
        // One long run shows a bias of about a point in the odds.
        let games = cases(if index == 0 { 60_000 } else { 3000 });
        let playout = |_| crate::random::playout(&State::deal(&rules, rng.u64(..)), rng);
        let samples = Vec::from_iter((0..games).map(playout).map(figures));
        let in_lanes =
            lanes::<V>(level, &State::deal(&rules, 0), CardSet::ALL, rng).run(games, |_, _| {});
        for (figure, found) in figures(in_lanes).into_iter().enumerate() {
            let moment =
                |power| samples.iter().map(|it| it[figure].powi(power)).sum::<f64>() / games as f64;
            // The 1 allows for an outcome so rare that `playout` never met it.
            let error = ((2.0 * (moment(2) - moment(1).powi(2)) * games as f64).sqrt() + 1.0)
                / games as f64;
            assert!(
                (found - moment(1)).abs() < 4.0 * error,
                "{found}, not {}: {rules:?}",
                moment(1)
            );
        }
    }
}

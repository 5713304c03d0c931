//! Follows every lane with `cuttle-rules`. The lanes are compiled portably here, so these tests
//! run on any processor; one more compares that copy with the vectorised ones.

use std::collections::HashMap;

use arbitrary::{Arbitrary, Unstructured};
use cuttle_rules::{Action, CLASSIC, Card, Game, Move, Outcome, Player, Rules, Setup, Viewer};
use fastrand::Rng;

use super::cards::{Cards, NO_CARD, TO_GLASSES};
use super::choose::Verb;
use super::games::Next;
use super::*;
use crate::random::tally::MAX_MOVES;

/// Plays portably, as [`Vectors::play`] does in vectors.
fn watch(
    start: &State<'_>,
    hidden: CardSet,
    count: u64,
    seed: u64,
    mut watcher: &mut dyn Watcher,
) -> Tally {
    let table = Table::of(start.rules()).expect("the table is covered");
    let mut dealer = Dealer::new(&table, start, hidden).expect("the game goes on");
    run(&table, &mut dealer, count, seed, &mut watcher)
}

impl Watcher for &mut dyn Watcher {
    fn started(&mut self, games: &Games, lane: usize) {
        (**self).started(games, lane);
    }

    fn stepped(&mut self, games: &Games, moves: &Moves) {
        (**self).stepped(games, moves);
    }
}

fn card(place: u8) -> Card {
    Card::ALL[usize::from(if place < 52 { place } else { place - TO_GLASSES })]
}

fn set(cards: Cards) -> CardSet {
    (0..cards.len()).map(|n| card(cards.nth(n))).collect()
}

fn stock(games: &Games, lane: usize) -> impl Iterator<Item = Card> {
    games.stock[..games.stock_len[lane].into()].iter().map(move |row| card(row[lane]))
}

/// The move that `lane` made in `state`, if it made one.
fn move_made(state: &State<'_>, moves: &Moves, lane: usize) -> Option<Move> {
    let (played, target) = (|| card(moves.card[lane]), || card(moves.target[lane]));
    let listed = |wanted: &dyn Fn(Move) -> bool| {
        let found = state.legal_moves().into_iter().find(|&mv| wanted(mv));
        found.unwrap_or_else(|| panic!("no such {:?} in {state}", moves.verb[lane]))
    };
    Some(match moves.verb[lane] {
        Verb::Wait => return None,
        Verb::Idle => listed(&|mv| mv.card().is_none()),
        Verb::Pick => listed(&|mv| {
            matches!(mv.action(), Action::Points { card } | Action::Counter { card } | Action::Take { card }
                | Action::Discard { card } | Action::Return { card } if card == played())
        }),
        Verb::OneOff => Move::oneoff(played()),
        Verb::Permanent => Move::permanent(played()),
        Verb::Scuttle => Move::scuttle(played(), target()),
        Verb::Jack => Move::jack(played(), target()),
        Verb::OneOffAtPermanent | Verb::OneOffAtPoints => Move::oneoff_at(played(), target()),
    })
}

/// `start` with the cards that the dealer gave `lane`. Only `hidden` cards may have moved.
fn dealt<'r>(start: &State<'r>, hidden: CardSet, games: &Games, lane: usize) -> State<'r> {
    let mut setup = Setup::from(*start);
    setup.hands[start.turn()] = set(games.hand.get(lane));
    setup.hands[start.turn().opponent()] = set(games.other_hand.get(lane));
    setup.stock = stock(games, lane).collect();
    let state = setup.build(start.rules()).expect("the dealer keeps a position valid");
    let known = |state: &State<'_>| {
        let stock = state.stock().map(|card| Some(card).filter(|&card| !hidden.contains(card)));
        let hands = Player::ALL.map(|player| state.hand(player));
        (hands.map(|hand| (hand - hidden, hand.len())), Vec::from_iter(stock))
    };
    assert_eq!(known(&state), known(start));
    state
}

/// Makes each lane's moves in a [`State`], and compares the two after every step.
struct Follower<'r> {
    start: State<'r>,
    hidden: CardSet,
    table: Table,
    lanes: [Option<(State<'r>, u16)>; LANES],
    tally: Tally,
}

impl Watcher for Follower<'_> {
    fn started(&mut self, games: &Games, lane: usize) {
        let state = dealt(&self.start, self.hidden, games, lane);
        assert_eq!(self.lanes[lane].replace((state, 0)), None, "the lane was in use");
    }

    fn stepped(&mut self, games: &Games, moves: &Moves) {
        let mut choices = Choices::NONE;
        list::list(&self.table, games, &mut choices);
        for (lane, game) in self.lanes.iter_mut().enumerate() {
            let Some((state, made)) = game else { continue };
            if let Some(mv) = move_made(state, moves, lane) {
                state.play(mv).unwrap_or_else(|error| panic!("`{mv}` in {state}: {error}"));
                *made += 1;
            }
            if moves.then_resolves[lane] {
                assert_eq!(*state.legal_moves(), [Move::RESOLVE], "{state}");
                state.play(Move::RESOLVE).expect("it is listed");
                *made += 1;
            }
            if games.to_lift[lane] == 0 {
                assert_same_cards(state, games, lane);
                assert_none_is_missed(state, &self.table, games, &choices, lane);
            }
            if state.outcome().is_some() || *made == MAX_MOVES {
                self.tally = self.tally + Tally::of(1, state.outcome(), (*made).into());
                *game = None;
            }
        }
    }
}

fn assert_same_cards(state: &State<'_>, games: &Games, lane: usize) {
    let sides = [(&games.hand, &games.layout), (&games.other_hand, &games.other_layout)];
    for ((hand, layout), player) in
        sides.into_iter().zip([games.turn[lane], games.turn[lane].opponent()])
    {
        let (layout, cards) = (layout.get(lane), state.points(player) | state.permanents(player));
        let top_jacks = cards.iter().filter_map(|card| state.jacks_on(card).last());
        assert_eq!(set(hand.get(lane)), state.hand(player), "{state}");
        assert_eq!(set(layout & Cards::NUMBERS), state.points(player), "{state}");
        assert_eq!(set(layout), cards | top_jacks.collect(), "{state}");
    }
    let played = state.counters() | state.oneoff().into_iter().collect();
    assert_eq!(set(games.scrap.get(lane)), state.scrap() | played, "{state}");
    assert_eq!(set(games.lifted.get(lane)), state.looked_at(), "{state}");
    assert!(stock(games, lane).eq(state.stock().skip(state.looked_at().len())), "{state}");
    let frozen = Some(games.frozen[lane]).filter(|&frozen| frozen != NO_CARD).map(card);
    assert_eq!((frozen, games.passes[lane]), (state.frozen(), state.passes()), "{state}");
    let over = games.next[lane] as u8 >= Next::Won as u8;
    assert_eq!(over, state.outcome().is_some(), "{state}");
    assert!(over || games.turn[lane] == state.turn(), "{state}");
}

/// The lane's groups hold as many legal moves as there are, and no illegal ones but those that
/// `choose` turns down.
fn assert_none_is_missed(
    state: &State<'_>,
    table: &Table,
    games: &Games,
    choices: &Choices,
    lane: usize,
) {
    let groups = choices.groups(table, games, lane);
    let mut count = usize::from(choices.idle[lane]);
    count += choices.cards[..3].iter().map(|row| usize::from(row[lane])).sum::<usize>();
    let kinds = [Move::scuttle, Move::jack, Move::oneoff_at, Move::oneoff_at];
    for ((&cards, targets), kind) in groups.cards[3..].iter().zip(groups.targets).zip(kinds) {
        for card in set(cards) {
            count +=
                set(targets).iter().filter(|&target| state.is_legal(kind(card, target))).count();
        }
    }
    assert_eq!(count, state.move_count(), "{state}");
}

fn follow(start: &State<'_>, hidden: CardSet, count: u64, seed: u64) -> Tally {
    let table = Table::of(start.rules()).expect("the table is covered");
    let mut follower =
        Follower { start: *start, hidden, table, lanes: [None; _], tally: Tally::default() };
    let tally = watch(start, hidden, count, seed, &mut follower);
    assert_eq!((tally, tally.games()), (follower.tally, count), "{start}");
    tally
}

/// The number of cases, which `CUTTLE_LANES` multiplies for a long run.
fn cases(usual: u64) -> u64 {
    usual * std::env::var("CUTTLE_LANES").map_or(1, |times| times.parse().expect("it is a number"))
}

fn bytes(rng: &mut Rng) -> Vec<u8> {
    std::iter::repeat_with(|| rng.u8(..)).take(400).collect()
}

/// The shipped tables, and then arbitrary ones that the lanes cover.
fn tables(rng: &mut Rng, arbitrary: u64) -> Vec<Rules> {
    let any = || Rules::arbitrary(&mut Unstructured::new(&bytes(rng))).expect("any bytes do");
    let covered = std::iter::repeat_with(any).filter(|rules| Table::of(rules).is_some());
    cuttle_variants::ALL
        .iter()
        .map(|&&rules| rules)
        .chain(covered.take(arbitrary as usize))
        .collect()
}

fn unfinished<'r>(rules: &'r Rules, rng: &mut Rng) -> State<'r> {
    let mut states = std::iter::repeat_with(|| State::arbitrary_under(rules, &bytes(rng)));
    states.find(|state| state.outcome().is_none()).expect("the search is endless")
}

#[test]
fn every_lane_follows_the_rules_from_a_deal() {
    for (seed, rules) in (0..).zip(tables(&mut Rng::with_seed(1), cases(30))) {
        let games = if rules.name() == "arbitrary" { 64 } else { cases(300) };
        follow(&State::deal(&rules, 0), CardSet::ALL, games, seed);
    }
}

#[test]
fn every_lane_follows_the_rules_from_any_position_or_view() {
    let mut rng = Rng::with_seed(2);
    for rules in tables(&mut rng, cases(40)) {
        for _ in 0..if rules.name() == "arbitrary" { 3 } else { cases(15) } {
            let state = unfinished(&rules, &mut rng);
            follow(&state, CardSet::EMPTY, 8, rng.u64(..));
            let viewers = [Player::One.into(), Player::Two.into(), Viewer::Spectator];
            let view = Game::new(state).view(viewers[rng.usize(..3)]);
            follow(&view.fixed_sample(), view.hidden(), 8, rng.u64(..));
        }
    }
}

#[test]
fn a_lane_that_starts_at_a_take_may_take_the_oneoffs_own_rank() {
    let state = State::parse(&CLASSIC, "phase=choose oneoff=3C scrap=3D,KD rest=stock");
    follow(&state.expect("it is valid"), CardSet::EMPTY, 8, 3);
}

/// Random games never last so long, so this one is given its moves.
#[test]
fn a_game_is_cut_off_after_a_thousand_moves_unless_the_last_ends_it() {
    let table = Table::of(&CLASSIC).expect("the table is covered");
    let mut games = Games::of(&table, &State::deal(&CLASSIC, 0)).expect("the game goes on");
    games.moves[..4].copy_from_slice(&[998, 999, 999, 999]);
    games.next[3] = Next::Won;
    let mut moves = Moves::NONE;
    moves.verb[..4].copy_from_slice(&[Verb::Idle, Verb::Wait, Verb::Idle, Verb::Pick]);
    assert_eq!(lanes_where(&turn::count_moves(&mut games, &moves)), 0b1100);
    let mut choices = Choices::NONE;
    games.other_hand = cards::Pile::EMPTY;
    list::list(&table, &games, &mut choices);
    assert!(!choices.unopposed[0] && choices.unopposed[4], "a step must not pass the last move");
    assert_eq!(games.tally(2), Tally::of(1, None, 1000));
    assert_eq!(games.tally(3), Tally::of(1, Some(Outcome::Won(Player::One)), 1000));
}

#[test]
fn the_vectors_play_just_as_the_portable_copy() {
    let all = [Vectors::suited_to(u64::MAX)];
    if all[0].is_none() {
        let notice = b"Skipped: the lanes in vectors, since this processor has no AVX2\n";
        std::io::Write::write_all(&mut std::io::stderr(), notice).expect("stderr is open");
    }
    let mut rng = Rng::with_seed(4);
    for rules in tables(&mut rng, cases(10)) {
        let table = Table::of(&rules).expect("the table is covered");
        let starts = [
            (State::deal(&rules, 0), CardSet::ALL),
            (unfinished(&rules, &mut rng), CardSet::EMPTY),
        ];
        for (start, hidden) in starts {
            let portable = watch(&start, hidden, 100, 5, &mut ());
            for vectors in all.into_iter().flatten() {
                assert_eq!(vectors.play(&table, &start, hidden, 100, 5), Some(portable));
            }
        }
    }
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

#[test]
fn each_legal_move_is_equally_likely() {
    let mut rng = Rng::with_seed(6);
    for rules in tables(&mut rng, cases(20)) {
        let table = Table::of(&rules).expect("the table is covered");
        for _ in 0..if rules.name() == "arbitrary" { 2 } else { cases(8) } {
            let state = unfinished(&rules, &mut rng);
            let mut games = Games::of(&table, &state).expect("the game goes on");
            while games.to_lift[0] > 0 {
                stock::lift_or_push(&mut games, &Changes::NONE, Card::COUNT);
            }
            let (mut choices, mut moves, mut dice) =
                (Choices::NONE, Moves::NONE, Dice::new(rng.u64(..)));
            list::list(&table, &games, &mut choices);
            let mut counts: HashMap<Move, u64> = HashMap::new();
            for _ in 0..30 + 2 * state.move_count() {
                choose::choose(&table, &games, &choices, &mut dice, &mut moves);
                let made = (0..LANES).filter_map(|lane| move_made(&state, &moves, lane));
                made.for_each(|mv| *counts.entry(mv).or_default() += 1);
            }
            assert!(counts.keys().all(|&mv| state.is_legal(mv)), "{state}");
            assert_level(counts.into_values(), state.move_count(), &state.to_string());
        }
    }
}

#[test]
fn each_hidden_card_is_equally_likely_in_each_place() {
    let rules = CLASSIC.to_builder("one-each").deal([1, 1]).build().expect("it is valid");
    let table = Table::of(&rules).expect("the table is covered");
    let mut dealer =
        Dealer::new(&table, &State::deal(&rules, 0), CardSet::ALL).expect("it goes on");
    let (mut games, mut dice) = (Games::OVER, Dice::new(7));
    let mut counts = [[0; Card::COUNT]; Card::COUNT];
    for _ in 0..10_000 {
        dealer.start(&mut games, 0, &mut dice);
        let hands = set(games.hand.get(0)).iter().chain(set(games.other_hand.get(0)));
        hands
            .chain(stock(&games, 0))
            .zip(&mut counts)
            .for_each(|(card, place)| place[card.index()] += 1);
    }
    assert_level(counts.into_iter().flatten(), Card::COUNT * Card::COUNT, "the deal");
}

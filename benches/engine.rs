//! Times the engine. An element is a call, except where `docs/performance.md` says otherwise.

mod workload;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use cuttle_reference::Model;
use cuttle_rules::{CLASSIC, Card, CardSet, Game, Move, Player, Rank, Rest, Rules, Setup, State};
use workload::{Round, each, games, hidden_paths, hot_paths, loaded, positions, replay};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    for rules in cuttle_variants::ALL {
        let (sample, loaded, widest) = (positions(rules), loaded(rules), widest(rules));
        let rounds = hot_paths(rules, &loaded, &sample).into_iter().chain(hidden_paths(rules));
        measure(&mut criterion, rules.name(), rounds.chain(wide_paths(widest)));
        let models: Vec<(Model<'_>, Move)> =
            sample[..1000].iter().map(|&(state, mv)| (state.into(), mv)).collect();
        measure(&mut criterion, &format!("{}/model", rules.name()), model_paths(rules, &models));
    }
    let lengths = [("10000", Game::MAX_MOVES / 10), ("100000", Game::MAX_MOVES)];
    measure(&mut criterion, "long_game", lengths.map(|(name, moves)| (name, long_game(moves))));
    criterion.final_summary();
}

fn measure<'a>(
    criterion: &mut Criterion,
    group: &str,
    rounds: impl IntoIterator<Item = (&'static str, Round<'a>)>,
) {
    let mut group = criterion.benchmark_group(group);
    for (name, round) in rounds {
        group.throughput(Throughput::Elements(round()));
        group.bench_function(name, |bencher| bencher.iter(&round));
    }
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

/// An element is a listed move, so these compare with `legal_moves` over its mean width.
fn wide_paths(widest: State<'_>) -> [(&'static str, Round<'_>); 2] {
    [
        ("widest_legal_moves", Box::new(move || black_box(widest).legal_moves().len() as u64)),
        ("widest_move_count", Box::new(move || black_box(widest).move_count() as u64)),
    ]
}

/// The baseline: the plain model on the same work.
fn model_paths<'a>(
    rules: &'a Rules,
    models: &'a [(Model<'a>, Move)],
) -> [(&'static str, Round<'a>); 4] {
    let play = |start: State<'a>, rng: &mut fastrand::Rng| {
        let (mut model, mut moves) = (Model::from(start), 0);
        while let Some(mv) = rng.choice(model.legal_moves()) {
            model.play(mv);
            moves += 1;
        }
        moves
    };
    [
        ("legal_moves", each(models, |(model, _)| model.legal_moves())),
        ("apply", each(models, |(model, mv)| model.apply(*mv))),
        ("perft", Box::new(|| models[..100].iter().map(|(model, _)| model.perft(3)).sum())),
        ("playout", games(rules, play)),
    ]
}

/// A game of this many moves, in which each player's 3 takes the other's last one.
fn long_game(moves: usize) -> Round<'static> {
    let start =
        State::parse(&CLASSIC, "hand1=3C hand2=3D scrap=3H rest=stock").expect("it is valid");
    let mut state = start;
    let step = || {
        let threes = |mv: &Move| mv.card().is_none_or(|card| card.rank() == Rank::Three);
        let mv = state.legal_moves().into_iter().rfind(threes).expect("a 3 can always go on");
        state = state.apply(mv).expect("a listed move is legal");
        mv
    };
    let moves: Vec<Move> = std::iter::repeat_with(step).take(moves).collect();
    Box::new(move || replay(start, &moves))
}

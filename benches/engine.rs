//! Times the engine. An element is a call, except where `docs/performance.md` says otherwise.

mod workload;

use std::time::Duration;

use criterion::{Criterion, Throughput};
use cuttle_reference::Model;
use cuttle_rules::{CLASSIC, Game, Move, Rank, Rules, State};
use workload::{
    Round, each, games, hidden_paths, hot_paths, loaded, positions, replay, wide_paths,
};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    for rules in cuttle_variants::MAIN {
        let (sample, loaded) = (positions(rules), loaded(rules));
        let rounds = hot_paths(rules, &loaded, &sample).into_iter().chain(hidden_paths(rules));
        measure(&mut criterion, rules.name(), rounds.chain(wide_paths(rules)));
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

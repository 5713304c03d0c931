//! Times the engine for three and four players, and its bot.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use cuttle_multiplayer::{ALL, Game, MonteCarlo, Player, State};
use fastrand::Rng;

fn multiplayer(criterion: &mut Criterion) {
    for rules in ALL {
        let mut rng = Rng::with_seed(1);
        let deal = State::deal(rules, 1);
        let midgame = deal.playout(20, |count| rng.usize(..count));
        let (mv, view) = (midgame.legal_moves()[0], Game::new(deal).view(Player::One));
        let mut group = criterion.benchmark_group(rules.name());
        group.sample_size(20);
        group.bench_function("legal_moves", |timer| {
            timer.iter(|| black_box(&midgame).legal_moves())
        });
        group.bench_function("apply", |timer| timer.iter(|| black_box(&midgame).apply(mv)));
        group.bench_function("perft_4", |timer| timer.iter(|| black_box(&deal).perft(4)));
        group.bench_function("sample", |timer| {
            timer.iter(|| view.sample(|count| rng.usize(..count)))
        });
        group.bench_function("random_game", |timer| {
            timer.iter(|| {
                State::deal(rules, rng.u64(..)).playout(u32::MAX, |count| rng.usize(..count))
            });
        });
        // The first move has the longest playouts.
        group.bench_function("bots_first_move", |timer| {
            timer.iter(|| MonteCarlo::default().choose(&view, rng.u64(..)));
        });
    }
}

criterion_group!(benches, multiplayer);
criterion_main!(benches);

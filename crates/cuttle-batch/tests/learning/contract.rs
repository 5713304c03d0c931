//! What a step does.

use std::collections::HashSet;

use cuttle_batch::{Arrays, Batch};
use cuttle_rules::{
    Actor, CLASSIC, Card, Effect, Game, HandLimit, Move, Outcome, Picker, Player, Rank, Rules,
    State, Viewer,
};
use cuttle_variants::{BEAMER, TOPDECK};
use fastrand::Rng;

use crate::support::{allowed, random_actions, run, tables};

/// A `Game` that is kept in step with one of a batch.
struct Shadow {
    game: Game,
    chance: Rng,
    skip_forced: bool,
}

impl Shadow {
    fn of(batch: &Batch, place: usize, skip_forced: bool) -> Shadow {
        let seed = batch.seed(place).unwrap();
        let game = Game::new(State::deal(batch.rules(), seed));
        let mut shadow = Shadow { game, chance: Rng::with_seed(seed), skip_forced };
        shadow.settle();
        shadow
    }

    fn settle(&mut self) {
        loop {
            self.game.settle_chance(|n| self.chance.u32(..n as u32) as usize).unwrap();
            match *self.game.legal_moves() {
                [only] if self.skip_forced => self.game.play(only).unwrap(),
                _ => return,
            }
        }
    }

    fn assert_shown(&self, batch: &Batch, place: usize, out: &Arrays) {
        let (game, actions, encoder) = (&self.game, batch.actions(), batch.encoder());
        let mover = Player::ALL[usize::from(out.players[place])];
        assert_eq!(batch.state(place), Some(game.state()));
        assert_eq!(game.to_move(), Some(Actor::Player(mover)));
        for viewer in Viewer::ALL {
            assert_eq!(batch.view(place, viewer), Some(game.view(viewer)));
        }
        let observation = out.observations.chunks(encoder.size()).nth(place).unwrap();
        assert_eq!(observation, encoder.encode(&game.view(mover)), "{game:?}");
        let legal = allowed(out.masks.chunks(actions.count()).nth(place).unwrap());
        let mut moves = game.legal_moves();
        assert_eq!(legal, actions.sorted(&moves));
        moves.sort();
        assert_eq!(legal.iter().map(|&n| actions.moves()[n]).collect::<Vec<_>>(), *moves);
        assert!(legal.len() > usize::from(self.skip_forced));
    }
}

#[test]
fn each_game_goes_as_a_game_would_and_is_dealt_again() {
    const MAX_MOVES: usize = 45;
    let (mut rng, mut ends) = (Rng::with_seed(1), HashSet::new());
    for (rules, skip) in tables(30).flat_map(|rules| [(rules, false), (rules, true)]) {
        let builder = Batch::builder(&rules, 4).seed(rng.u64(..)).max_moves(MAX_MOVES as u32);
        let mut batch = builder.skip_forced(skip).build().unwrap();
        let mut shadows: Vec<Shadow> =
            (0..4).map(|place| Shadow::of(&batch, place, skip)).collect();
        let mut out = batch.arrays();
        for _ in 0..100 {
            let actions = random_actions(&batch, &out, &mut rng);
            batch.step(&actions, &mut out).unwrap();
            for (place, shadow) in shadows.iter_mut().enumerate() {
                shadow.game.play(batch.actions().moves()[actions[place]]).unwrap();
                shadow.settle();
                let outcome = shadow.game.outcome();
                let cut_off = outcome.is_none() && shadow.game.moves().len() >= MAX_MOVES;
                let stopped = outcome.is_some() || cut_off;
                assert_eq!(
                    (out.terminated[place], out.truncated[place]),
                    (outcome.is_some(), cut_off)
                );
                for player in Player::ALL {
                    let winner = outcome.and_then(Outcome::winner);
                    let reward = winner.map_or(0.0, |won| if won == player { 1.0 } else { -1.0 });
                    assert_eq!(out.rewards[2 * place + player.index()], reward);
                    let last = stopped.then(|| shadow.game.view(player));
                    assert_eq!(batch.final_view(place, player), last);
                }
                if stopped {
                    ends.insert(outcome);
                    let next = Shadow::of(&batch, place, skip);
                    assert_ne!(next.game.start(), shadow.game.start());
                    *shadow = next;
                }
                shadow.assert_shown(&batch, place, &out);
            }
        }
    }
    assert_eq!(ends.len(), 4, "either player's win, a stalemate and a cut: {ends:?}");
}

#[test]
fn the_threads_change_nothing() {
    let on = |threads| run(&mut Batch::builder(&BEAMER, 101).threads(threads).build().unwrap(), 40);
    let alone = on(1);
    for threads in [2, 3, 8] {
        assert!(on(threads) == alone, "{threads} threads");
    }
}

#[test]
fn a_game_depends_on_neither_the_size_nor_the_others() {
    let [mut small, mut large] =
        [1, 40].map(|size| Batch::builder(&TOPDECK, size).build().unwrap());
    let (mut small_out, mut large_out, mut rng) =
        (small.arrays(), large.arrays(), Rng::with_seed(2));
    for _ in 0..200 {
        let actions = random_actions(&large, &large_out, &mut rng);
        large.step(&actions, &mut large_out).unwrap();
        small.step(&actions[..1], &mut small_out).unwrap();
        assert_eq!(small.state(0), large.state(0));
    }
}

#[test]
fn a_reset_gives_a_new_batch_of_that_seed() {
    let seeded = |seed| Batch::builder(&TOPDECK, 8).seed(seed).build().unwrap();
    let mut batch = seeded(1);
    let first = run(&mut batch, 50);
    batch.reset(2);
    assert!(batch.arrays() == seeded(2).arrays());
    let second = run(&mut batch, 50);
    assert!(second == run(&mut seeded(2), 50) && second != first);
}

#[test]
fn no_deal_comes_twice_from_neighbouring_seeds() {
    let mut seeds = HashSet::new();
    for seed in 0..4 {
        let mut batch = Batch::builder(&CLASSIC, 8).seed(seed).max_moves(1).build().unwrap();
        batch.reset_game(0, seed).unwrap();
        for _ in 0..8 {
            seeds.extend((0..8).map(|place| batch.seed(place)));
            run(&mut batch, 1);
        }
    }
    assert_eq!(seeds.len(), 4 * 8 * 8);
}

#[test]
fn one_game_is_reset_to_the_deal_of_a_seed() {
    let mut batch = Batch::builder(&CLASSIC, 2).build().unwrap();
    run(&mut batch, 5);
    let before = batch.clone();
    batch.reset_game(1, 42).unwrap();
    assert_eq!((batch.state(1), batch.seed(1)), (Some(State::deal(&CLASSIC, 42)), Some(42)));
    assert_eq!(batch.state(0), before.state(0));
}

#[test]
fn observing_writes_what_the_last_step_did() {
    let mut batch = Batch::builder(&CLASSIC, 50).max_moves(25).build().unwrap();
    let mut stale = batch.arrays();
    let last = run(&mut batch, 25).pop().unwrap();
    assert!(last.truncated.contains(&true));
    batch.observe(&mut stale).unwrap();
    assert!(stale == last);
}

#[test]
fn a_clone_goes_on_alike_even_at_the_same_time() {
    fn shareable<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let mut batch = shareable(Batch::builder(&TOPDECK, 64).threads(2).build().unwrap());
    run(&mut batch, 10);
    let mut clone = batch.clone();
    let other = std::thread::spawn(move || run(&mut clone, 40));
    assert!(run(&mut batch, 40) == other.join().unwrap());
}

#[test]
fn a_game_that_is_not_moving_waits_with_no_reward() {
    let mut batch = Batch::builder(&CLASSIC, 2).build().unwrap();
    let (mut out, mut rng) = (batch.arrays(), Rng::with_seed(3));
    while out.rewards[0] == 0.0 {
        batch.step(&random_actions(&batch, &out, &mut rng), &mut out).unwrap();
    }
    let before = batch.clone();
    let actions = [usize::MAX, random_actions(&batch, &out, &mut rng)[1]];
    batch.step_where(&[false, true], &actions, &mut out).unwrap();
    assert_eq!(batch.state(0), before.state(0));
    assert_ne!(batch.state(1), before.state(1));
    assert_eq!((&out.rewards[..2], out.terminated[0]), (&[0.0; 2][..], false));
}

#[test]
fn chance_picks_each_card_equally_often() {
    let steal = Some(Effect::steal(Picker::Chance));
    let ranks = Rank::NUMBERS.into_iter();
    let rules = ranks.fold(Rules::builder("thieves"), |table, rank| table.effect(rank, steal));
    let mut batch = Batch::builder(&rules.build().unwrap(), 3000).build().unwrap();
    let (before, mut out) = (batch.clone(), batch.arrays());
    let lowest = |place| before.state(place).unwrap().hand(Player::One).first().unwrap();
    let action = |mv| before.actions().action(mv);
    let oneoffs: Vec<_> = (0..3000).map(|place| action(Move::oneoff(lowest(place)))).collect();
    let moving: Vec<bool> = oneoffs.iter().map(Option::is_some).collect();
    let oneoffs: Vec<usize> = oneoffs.into_iter().map(Option::unwrap_or_default).collect();
    batch.step_where(&moving, &oneoffs, &mut out).unwrap();
    batch.step_where(&moving, &[action(Move::RESOLVE).unwrap(); 3000], &mut out).unwrap();

    let mut counts = [0.0_f64; 6];
    for place in (0..3000).filter(|&place| moving[place]) {
        let [had, has] = [&before, &batch].map(|b| b.state(place).unwrap().hand(Player::Two));
        counts[had.iter().position(|card: Card| !has.contains(card)).unwrap()] += 1.0;
    }
    let mean = counts.iter().sum::<f64>() / 6.0;
    let chi_square: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    assert!(chi_square < 20.5, "one time in a thousand, with five degrees of freedom: {counts:?}");
}

#[test]
fn a_deal_that_forced_moves_would_finish_is_passed_over() {
    // Four Jacks and a 10 cannot draw, and their one move wins.
    let limit = Some(HandLimit::BarsDrawing(5));
    let rules = Rules::builder("sudden").goals([1; 5]).hand_limit(limit).build().unwrap();
    let forced = |&seed: &u64| State::deal(&rules, seed).move_count() == 1;
    let wins = |&seed: &u64| State::deal(&rules, seed).playout(1, |_| 0).outcome().is_some();
    let seed = (0..).filter(forced).find(wins).unwrap();
    let mut batch = Batch::builder(&rules, 1).skip_forced(true).build().unwrap();
    batch.reset_game(0, seed).unwrap();
    assert_ne!(batch.seed(0), Some(seed));
    assert!(allowed(&batch.arrays().masks).len() > 1);
}

#[test]
fn a_batch_and_its_parts_describe_themselves() {
    let batch = Batch::builder(&CLASSIC, 3).build().unwrap();
    assert_eq!(format!("{batch:?}"), r#"Batch { rules: "classic", size: 3, .. }"#);
    assert_eq!(format!("{:?}", batch.actions()), "ActionSpace { count: 1255, .. }");
    assert_eq!(batch.encoder().slice("scrap").unwrap().meaning(), "the scrap");
}

//! Saving a batch mid-game, and restoring it.

use cuttle_batch::{Batch, BatchError};
use cuttle_rules::{CLASSIC, Player, Viewer};
use cuttle_variants::BEAMER;

use crate::support::{run, tables};

/// A batch of `beamer`, saved by release 0.2. It never changes.
const FIXTURE: &str = include_str!("../fixtures/saved-v1.txt");

fn assert_go_on_alike(mut first: Batch, mut second: Batch) {
    for game in 0..first.size() {
        assert_eq!((first.state(game), first.seed(game)), (second.state(game), second.seed(game)));
        for viewer in [Player::One.into(), Player::Two.into(), Viewer::Spectator] {
            assert_eq!(first.view(game, viewer), second.view(game, viewer));
            assert_eq!(first.final_view(game, viewer), second.final_view(game, viewer));
        }
    }
    assert!(first.arrays() == second.arrays() && run(&mut first, 40) == run(&mut second, 40));
}

#[test]
fn a_restored_batch_goes_on_as_the_original() {
    for (steps, rules) in (20..).zip(tables(10)) {
        let builder = Batch::builder(&rules, 24).skip_forced(steps % 2 == 0).max_moves(40);
        let mut batch = builder.build().unwrap();
        run(&mut batch, steps);
        assert_go_on_alike(Batch::restore(&rules, &batch.save(), 2).unwrap(), batch);
    }
}

#[test]
fn the_first_format_opens_whole() {
    let mut batch = Batch::builder(&BEAMER, 4).skip_forced(true).max_moves(30).build().unwrap();
    while run(&mut batch, 1)[0].truncated == [false; 4] {}
    assert_go_on_alike(Batch::restore(&BEAMER, FIXTURE, 1).unwrap(), batch);
}

#[test]
fn a_damaged_batch_or_other_rules_are_refused() {
    let refusal = |text: &str| Batch::restore(&BEAMER, text, 1).unwrap_err();
    for end in 0..FIXTURE.len() {
        assert!(matches!(refusal(&FIXTURE[..end]), BatchError::Damaged { .. }), "{end}");
    }
    assert_eq!(refusal(&FIXTURE.replacen(" 1", " 12", 1)), BatchError::Damaged { line: 1 });
    assert_eq!(refusal(&FIXTURE.replacen("hand1", "hand", 1)), BatchError::Damaged { line: 2 });
    assert_eq!(refusal(&FIXTURE.repeat(2)), BatchError::Damaged { line: 5 });
    let huge = FIXTURE.replacen("\t4\n", "\t2000000\n", 1);
    assert_eq!(refusal(&huge), BatchError::Size { size: 2_000_000 });
    assert_eq!(Batch::restore(&CLASSIC, FIXTURE, 1).unwrap_err(), BatchError::OtherRules);
}

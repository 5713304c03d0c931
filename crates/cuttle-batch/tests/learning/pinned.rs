//! A trained network depends on the layout and on the numbering, so the fixture never changes.

use std::fmt::Write;

use cuttle_batch::{ActionSpace, Encoder};
use cuttle_rules::{Game, Player, Rules, State};

use crate::support::tables;

const FIXTURE: &str = include_str!("../fixtures/observation-v1.txt");

fn table(name: &str) -> Rules {
    tables(0).find(|rules| rules.name() == name).unwrap()
}

/// The first action of each run of moves that share their verb, and a checksum of all.
fn numbering(rules: &Rules) -> String {
    let actions = ActionSpace::new(rules);
    let verb = |mv| std::mem::discriminant(&cuttle_rules::Move::action(mv));
    let runs = actions.moves().chunk_by(|&first, &second| verb(first) == verb(second));
    let mut text = String::new();
    for run in runs {
        write!(text, "{}={}, ", actions.action(run[0]).unwrap(), run[0]).unwrap();
    }
    let sum =
        actions.moves().iter().fold(0_u32, |sum, mv| sum.wrapping_mul(31) ^ mv.index() as u32);
    format!("{text}count {}, checksum {sum:08x}", actions.count())
}

/// The entries that are not 0, as `place` or `place=value`.
fn observation(rules: &Rules, position: &str, moves: &str, viewer: Player) -> String {
    let mut game = Game::new(State::parse(rules, position).unwrap());
    moves.split_terminator(", ").for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let entries = Encoder::V1.encode(&game.view(viewer)).into_iter().enumerate();
    let words = entries.filter_map(|(place, value)| match value {
        0 => None,
        1 => Some(place.to_string()),
        _ => Some(format!("{place}={value}")),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn answer(question: &str) -> String {
    match question.split(" | ").collect::<Vec<_>>()[..] {
        ["version"] => format!("{}, size {}", Encoder::V1.version(), Encoder::V1.size()),
        ["slice", name] => {
            let slice = Encoder::V1.slice(name).unwrap();
            format!("{:?}, at most {}", slice.range(), slice.max())
        }
        ["actions", rules] => numbering(&table(rules)),
        ["1", rules, position, moves] => observation(&table(rules), position, moves, Player::One),
        ["2", rules, position, moves] => observation(&table(rules), position, moves, Player::Two),
        _ => panic!("{question}"),
    }
}

#[test]
fn version_1_is_as_it_was() {
    let cases = FIXTURE.lines().map(|line| line.split_once(" -> ").unwrap());
    let changed: Vec<String> = cases
        .filter(|(question, pinned)| answer(question) != *pinned)
        .map(|(question, _)| format!("{question} -> {}", answer(question)))
        .collect();
    assert!(changed.is_empty(), "these now read:\n{}", changed.join("\n"));
}

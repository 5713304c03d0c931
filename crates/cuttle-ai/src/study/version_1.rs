//! The study of the first release. Its folders are drawn as they were, and never added to.

use cuttle_rules::Rules;

use super::contender::{Contender, DEFAULT, STRONG};
use super::roster::{HASTY, Roster};
use super::series::Pairing;

pub(super) const CHEAP: Contender = Contender::Search(Some(100));
pub(super) const DEALS: [[u8; 2]; 7] = [[5, 7], [4, 5], [5, 6], [6, 7], [5, 5], [6, 6], [6, 5]];
/// The weaker side of each match against twice the iterations.
pub(super) const DOUBLED: [u32; 6] = [16, 32, 64, 128, 256, 512];
pub(super) const MISMATCH: Pairing =
    Pairing::Match(Contender::Search(Some(256)), Contender::Search(Some(16)));

pub(super) fn roster() -> Roster {
    Roster {
        replayed: &[Contender::Random, Contender::Greedy, CHEAP],
        watched: &[STRONG, DEFAULT],
        teacher: STRONG,
        rules_of_thumb: vec![
            ("win", "If a move wins, make it."),
            ("counter", "Counter whenever you can."),
            (
                "defend",
                "When the opponent lacks 10 points or fewer, set them back: out of one card's reach if you can.",
            ),
            ("refill", "Play a one-off that draws cards as soon as you can."),
            ("strip", "Make the opponent discard whenever they hold two cards or more."),
            ("queen", "Keep one Queen in play."),
            ("king", "Play a King as soon as you can."),
            (
                "points",
                "Hold your points until those in hand reach your goal, then play the highest first.",
            ),
            (
                "keep",
                "Prize Jacks, then Kings, then the card that scraps all points, then counters and high numbers.",
            ),
        ],
        thumb_rivals: &[Contender::Random, HASTY, Contender::Greedy, CHEAP, STRONG],
    }
}

pub(super) fn doubling(iterations: u32) -> Pairing {
    Pairing::Match(Contender::Search(Some(2 * iterations)), Contender::Search(Some(iterations)))
}

/// The series that measures a deal. The rule set's own needs no games of its own.
pub(super) fn dealt(rules: &Rules, deal: [u8; 2]) -> Pairing {
    if deal == rules.deal() { Pairing::Replayed(CHEAP) } else { Pairing::Dealt(deal) }
}

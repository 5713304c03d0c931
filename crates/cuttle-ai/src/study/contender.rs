//! The bots of a study.

use std::fmt;

use super::ablation::Ablation;
use super::learners::{Learner, Learners};
use super::tips::{Advised, Strictness, Tip};
use crate::bots::Bot;
use crate::bots::search::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Contender {
    Random,
    Greedy,
    Peeker,
    /// `None` is the default count. Its games keep their name when a release changes that.
    Search(Option<u32>),
    Thumb(Option<Ablation>),
    /// [`POLICY`], but that so many of its choices in a hundred are random.
    Noisy(u8),
    /// A partly trained network, without search.
    Learner(Learner),
    /// [`POLICY`], following a tip, with so many random choices in a hundred.
    Advised(Tip, Strictness, u8),
}

/// The shipped network without search. It is strong, and cheap enough for many games.
pub(super) const POLICY: Contender = Contender::Search(Some(1));
pub(super) const STRONG: Contender = Contender::Search(Some(1000));
pub(super) const DEFAULT: Contender = Contender::Search(None);
pub(super) const THUMB: Contender = Contender::Thumb(None);

impl Bot {
    /// The same bot, but that this `share` of its choices is random.
    pub(super) fn careless(mut self, share: f32) -> Bot {
        self.carelessness = share;
        self
    }
}

impl Contender {
    pub(super) fn bot(self, learners: &Learners) -> Bot {
        let (name, share) = (self.to_string(), |percent: u8| f32::from(percent) / 100.0);
        match self {
            Contender::Thumb(Some(ablation)) => Bot::new(name, move || ablation.thumb()),
            Contender::Noisy(noise) => Bot::new(name, || Search::new(1)).careless(share(noise)),
            Contender::Learner(learner) => {
                let search = Search::new(1).with_network(learners[&learner].clone());
                Bot::new(name, move || search.clone())
            }
            Contender::Advised(tip, strictness, noise) => {
                Bot::new(name, move || Advised::new(tip, strictness)).careless(share(noise))
            }
            _ => name.parse().expect("it is a built-in bot"),
        }
    }

    /// Its name in a figure.
    pub(super) fn label(self) -> String {
        format!("{self}{}", if self == Contender::Peeker { " (cheats)" } else { "" })
    }

    /// About how many microseconds its side of a game takes. It only sets the size of a unit.
    pub(super) fn cost(self) -> u64 {
        match self {
            Contender::Random => 5,
            Contender::Thumb(_) => 100,
            Contender::Noisy(_) | Contender::Learner(_) | Contender::Advised(..) => 400,
            Contender::Greedy => 1000,
            Contender::Peeker => 2500,
            Contender::Search(count) => {
                400 + 40 * u64::from(count.unwrap_or(Search::DEFAULT_ITERATIONS))
            }
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Contender::Random => f.write_str("random"),
            Contender::Greedy => f.write_str("greedy"),
            Contender::Peeker => f.write_str("peeker"),
            Contender::Search(None) => f.write_str("search"),
            Contender::Search(Some(iterations)) => write!(f, "search:{iterations}"),
            Contender::Thumb(None) => f.write_str("thumb"),
            Contender::Thumb(Some(Ablation::Without(rule))) => write!(f, "thumb-without-{rule}"),
            Contender::Thumb(Some(Ablation::Hasty)) => f.write_str("thumb-hasty"),
            Contender::Noisy(noise) => write!(f, "noisy:{noise}"),
            Contender::Learner(learner) => f.write_str(learner.name()),
            Contender::Advised(tip, strictness, noise) => {
                let strictness =
                    if strictness == Strictness::Always { "always" } else { "unthreatened" };
                write!(f, "{}-{strictness}", tip.name())?;
                if noise > 0 { write!(f, "-noisy:{noise}") } else { Ok(()) }
            }
        }
    }
}

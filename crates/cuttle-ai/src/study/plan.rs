//! Which games a study plays, and how many.

use std::fmt;
use std::ops::Range;

use cuttle_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::agents::thumb::{Ablation, RULES_OF_THUMB, Thumb};
use crate::bot::Bot;
use crate::search::Search;
use crate::seed::derive;

/// What all the games in a folder share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) version: u32,
    #[serde(flatten, with = "crate::wide_seed")]
    pub(super) seed: u64,
    pub(super) size: f64,
}

impl Settings {
    pub(super) const VERSION: u32 = 1;
}

/// A part of a [`Study`](super::Study).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Which seat has the advantage, and which deal is the fairest?
    Seats,
    /// How much do thought and the deal decide?
    Depth,
    /// How does the search do against other bots?
    Bots,
    /// What is each rank worth, and how does the search use it?
    Strategy,
    /// What is each rule of thumb worth?
    Thumb,
}

impl Question {
    pub(super) const ALL: [Question; 5] =
        [Question::Seats, Question::Depth, Question::Bots, Question::Strategy, Question::Thumb];
}

/// A bot of the study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Contender {
    Random,
    Greedy,
    Peeker,
    /// `None` is the default count. Its games keep their name when a release changes that.
    Search(Option<u32>),
    Thumb(Option<Ablation>),
}

pub(super) const CHEAP: Contender = Contender::Search(Some(100));
pub(super) const STRONG: Contender = Contender::Search(Some(1000));
pub(super) const DEFAULT: Contender = Contender::Search(None);
pub(super) const THUMB: Contender = Contender::Thumb(None);
/// The strengths at which each deal is played twice.
pub(super) const REPLAYED: [Contender; 3] = [Contender::Random, Contender::Greedy, CHEAP];
pub(super) const DEALS: [[u8; 2]; 7] = [[5, 7], [4, 5], [5, 6], [6, 7], [5, 5], [6, 6], [6, 5]];
/// The weaker side of each match against twice the iterations.
pub(super) const LADDER: [u32; 6] = [16, 32, 64, 128, 256, 512];
pub(super) const MISMATCH: Players =
    Players::Match(Contender::Search(Some(256)), Contender::Search(Some(16)));
pub(super) const RIVALS: [Contender; 2] = [Contender::Greedy, Contender::Peeker];
pub(super) const THUMB_RIVALS: [Contender; 5] =
    [Contender::Random, Contender::Thumb(Some(Ablation::Hasty)), Contender::Greedy, CHEAP, STRONG];

/// Independent games that measure any share to ±1.5 points.
const FINE: u64 = 4300;
/// Independent games that measure any share to ±4 points.
const COARSE: u64 = 600;

impl Contender {
    pub(super) fn bot(self) -> Bot {
        match self {
            Contender::Thumb(ablation) => Bot::new(self.to_string(), move || Thumb { ablation }),
            _ => self.to_string().parse().expect("it is a built-in bot"),
        }
    }

    /// About how many microseconds its side of a game takes. It only sets the size of a unit.
    fn cost(self) -> u64 {
        match self {
            Contender::Random => 5,
            Contender::Thumb(_) => 100,
            Contender::Greedy => 1000,
            Contender::Peeker => 5000,
            Contender::Search(count) => 40 * u64::from(count.unwrap_or(Search::DEFAULT_ITERATIONS)),
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Contender::Random => f.write_str("random"),
            Contender::Greedy => f.write_str("greedy"),
            Contender::Peeker => f.write_str("peeker"),
            Contender::Search(None) => f.write_str("search"),
            Contender::Search(Some(iterations)) => write!(f, "search:{iterations}"),
            Contender::Thumb(None) => f.write_str("thumb"),
            Contender::Thumb(Some(Ablation::Without(rule))) => write!(f, "thumb-without-{rule}"),
            Contender::Thumb(Some(Ablation::Hasty)) => f.write_str("thumb-hasty"),
        }
    }
}

/// Who plays each deal of a series, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Players {
    /// One game of a bot against itself, whose moves are counted too.
    Watched(Contender),
    /// Two games of a bot against itself, with other seeds for the bots and for chance.
    Replayed(Contender),
    /// One game of [`CHEAP`] against itself, from hands of these sizes.
    Dealt([u8; 2]),
    /// Two games with the seats swapped. The first bot starts as player 1.
    Match(Contender, Contender),
}

impl Players {
    pub(super) fn rung(iterations: u32) -> Players {
        Players::Match(Contender::Search(Some(2 * iterations)), Contender::Search(Some(iterations)))
    }

    pub(super) fn without(rule: &'static str) -> Players {
        Players::Match(THUMB, Contender::Thumb(Some(Ablation::Without(rule))))
    }

    /// The series that measures a deal. The table's own needs no games of its own.
    pub(super) fn dealt(rules: &Rules, deal: [u8; 2]) -> Players {
        if deal == rules.deal() { Players::Replayed(CHEAP) } else { Players::Dealt(deal) }
    }

    pub(super) fn contenders(self) -> [Contender; 2] {
        match self {
            Players::Watched(both) | Players::Replayed(both) => [both; 2],
            Players::Dealt(_) => [CHEAP; 2],
            Players::Match(first, second) => [first, second],
        }
    }

    pub(super) fn games_a_deal(self) -> u64 {
        match self {
            Players::Watched(_) | Players::Dealt(_) => 1,
            Players::Replayed(_) | Players::Match(..) => 2,
        }
    }

    /// A name that any file system takes.
    pub(super) fn name(self) -> String {
        let name = match self {
            Players::Watched(both) | Players::Replayed(both) => format!("self-{both}"),
            Players::Dealt([one, two]) => format!("deal-{one}-{two}"),
            Players::Match(first, second) => format!("{first}-v-{second}"),
        };
        name.replace(':', "-")
    }
}

/// Deals that are all played in the same way.
#[derive(Clone, Debug)]
pub(super) struct Series {
    pub(super) rules: Rules,
    pub(super) players: Players,
    pub(super) deals: u64,
    pub(super) questions: &'static [Question],
    seed: u64,
}

impl Series {
    /// The seed of one deal.
    pub(super) fn seed_of(&self, deal: u64) -> u64 {
        derive(self.seed, deal)
    }

    /// The deals from `first` on, in runs of about a second's work.
    pub(super) fn units(&self, first: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let [one, two] = self.players.contenders().map(Contender::cost);
        let step = (1_000_000 / ((one + two) * self.players.games_a_deal())).max(1);
        let end = self.deals;
        (first..end).step_by(step as usize).map(move |start| start..end.min(start + step))
    }
}

/// Every series of one rule set.
pub(super) fn plan(rules: &Rules, settings: Settings) -> Vec<Series> {
    use Question::{Bots, Depth, Seats, Strategy};

    let mut all = Vec::new();
    let mut add = |players: Players, deals: u64, questions| {
        // Seeded by name, so that no series shares deals with another or moves when one is added.
        let name = format!("{}/{}", rules.name(), players.name());
        let seed = name.bytes().fold(settings.seed, |seed, byte| derive(seed, byte.into()));
        let deals = ((deals as f64 * settings.size).round() as u64).max(1);
        all.push(Series { rules: *rules, players, deals, questions, seed });
    };
    add(Players::Replayed(Contender::Random), 500_000, &[Seats, Depth][..]);
    add(Players::Replayed(Contender::Greedy), FINE, &[Seats, Depth]);
    add(Players::Replayed(CHEAP), FINE, &[Seats, Depth]);
    add(Players::Watched(STRONG), FINE, &[Seats, Depth, Strategy]);
    add(Players::Watched(DEFAULT), COARSE, &[Seats, Depth]);
    for deal in DEALS.into_iter().filter(|&deal| deal != rules.deal()) {
        add(Players::Dealt(deal), 1400, &[Seats]);
    }
    for iterations in LADDER {
        add(Players::rung(iterations), if iterations < 128 { 500 } else { 200 }, &[Depth]);
    }
    add(MISMATCH, 600, &[Depth]);
    for rival in RIVALS {
        add(Players::Match(STRONG, rival), 150, &[Bots]);
    }
    for rule in RULES_OF_THUMB {
        add(Players::without(rule.name), 5000, &[Question::Thumb]);
    }
    for (rival, deals) in THUMB_RIVALS.into_iter().zip([2000, 5000, 1000, 400, 100]) {
        add(Players::Match(THUMB, rival), deals, &[Question::Thumb]);
    }
    all
}

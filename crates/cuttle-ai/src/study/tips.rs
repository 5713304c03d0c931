//! Tips that beginners are given, and the strong bot made to follow one.

use cuttle_rules::{Action, CardSet, Event, Move, Player, Prompt, Rank, View};

use crate::bots::Agent;
use crate::bots::search::Search;

/// A player's turns that are early in the game.
const EARLY: u32 = 4;
/// The most points that one card brings.
const ONE_CARD: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tip {
    EarlyPoints,
    CheapScuttles,
    KeepACounter,
    LateQueen,
    LateKing,
}

impl Tip {
    pub(super) const ALL: [Tip; 5] =
        [Tip::EarlyPoints, Tip::CheapScuttles, Tip::KeepACounter, Tip::LateQueen, Tip::LateKing];

    pub(super) fn name(self) -> &'static str {
        match self {
            Tip::EarlyPoints => "early-points",
            Tip::CheapScuttles => "cheap-scuttles",
            Tip::KeepACounter => "keep-a-counter",
            Tip::LateQueen => "late-queen",
            Tip::LateKing => "late-king",
        }
    }

    /// The tip as it is given, and as it is followed.
    pub(super) fn saying(self) -> &'static str {
        match self {
            Tip::EarlyPoints => {
                "Play a few point cards early: in your first four turns, whenever you have fewer than two in play."
            }
            Tip::CheapScuttles => "Do not spend a high card on a scuttle: no 8, 9 or 10.",
            Tip::KeepACounter => {
                "Keep a 2 for a 5, 7 or 9: counter those, and spend your last counter on nothing else."
            }
            Tip::LateQueen => {
                "Play a Queen once you have several cards to protect: as soon as two are in play, and not before."
            }
            Tip::LateKing => "Do not play a King early: not in your first four turns.",
        }
    }

    /// Whether `player` may make `mv`, in their turn of this number.
    fn allows(self, view: &View, player: Player, turn: u32, mv: Move) -> bool {
        let action = mv.action();
        let is_permanent =
            |rank| matches!(action, Action::Permanent { card } if card.rank() == rank);
        match self {
            Tip::EarlyPoints => {
                let is_due = turn <= EARLY && view.points(player).len() < 2;
                !is_due || matches!(action, Action::Points { .. })
            }
            Tip::CheapScuttles => {
                !matches!(action, Action::Scuttle { card, .. } if card.rank() >= Rank::Eight)
            }
            Tip::KeepACounter => {
                let ranks = [Rank::Five, Rank::Seven, Rank::Nine];
                let is_named = view.oneoff().is_some_and(|card| ranks.contains(&card.rank()));
                if is_named && view.prompt() == Some(Prompt::Respond) && view.turn() != player {
                    return mv != Move::RESOLVE;
                }
                let counters = view.rules().counter().map_or(CardSet::EMPTY, CardSet::of_rank);
                mv.card().map(CardSet::of) != Some(view.hand(player) & counters)
            }
            Tip::LateQueen => {
                let layout = view.points(player) | view.permanents(player);
                match (layout.len() >= 2, (layout & CardSet::of_rank(Rank::Queen)).is_empty()) {
                    (false, _) => !is_permanent(Rank::Queen),
                    (true, lacks_one) => !lacks_one || is_permanent(Rank::Queen),
                }
            }
            Tip::LateKing => turn > EARLY || !is_permanent(Rank::King),
        }
    }
}

/// How closely a tip is followed. A win on the spot is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Strictness {
    Always,
    /// Not while the opponent is within one card of their goal.
    UnlessThreatened,
}

/// The policy network, choosing among the moves that a tip allows. If it allows none, it is free.
pub(super) struct Advised {
    search: Search,
    tip: Tip,
    strictness: Strictness,
    turns: u32,
}

impl Advised {
    pub(super) fn new(tip: Tip, strictness: Strictness) -> Advised {
        Advised { search: Search::new(1), tip, strictness, turns: 0 }
    }

    fn allows(&self, view: &View, player: Player, mv: Move) -> bool {
        let lack = view.goal(player.opponent()).saturating_sub(view.total(player.opponent()));
        let is_free = self.strictness == Strictness::UnlessThreatened && lack <= ONE_CARD;
        is_free || self.tip.allows(view, player, self.turns, mv)
    }
}

impl Agent for Advised {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let player = view.to_move()?.player()?;
        self.turns += u32::from(view.prompt() == Some(Prompt::Turn));
        let allowed = |mv| self.allows(view, player, mv);
        self.search.choose_among(view, seed, &allowed)
    }

    fn observe(&mut self, events: &[Event]) {
        self.search.observe(events);
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::{CLASSIC, Game, State};

    use super::*;

    fn view(position: &str) -> View {
        Game::new(State::parse(&CLASSIC, &format!("{position} rest=stock")).unwrap())
            .view(Player::One)
    }

    #[test]
    fn each_tip_bars_what_it_says() {
        let five = "turn=2 hand1=2C phase=respond oneoff=5C";
        let ace = "turn=2 hand1=2C phase=respond oneoff=AC";
        for (tip, turn, position, barred, allowed) in [
            (Tip::EarlyPoints, 4, "hand1=3C points1=4C", "draw", "points 3C"),
            (Tip::CheapScuttles, 9, "hand1=7C,8C points2=4C", "scuttle 8C 4C", "scuttle 7C 4C"),
            (Tip::KeepACounter, 9, "hand1=2C", "points 2C", "draw"),
            (Tip::KeepACounter, 9, five, "resolve", "counter 2C"),
            (Tip::KeepACounter, 9, ace, "counter 2C", "resolve"),
            (Tip::LateQueen, 9, "hand1=QC points1=4C", "permanent QC", "draw"),
            (Tip::LateQueen, 9, "hand1=QC points1=4C permanents1=KC", "draw", "permanent QC"),
            (Tip::LateKing, 4, "hand1=KC", "permanent KC", "draw"),
        ] {
            let allows =
                |mv: &str| tip.allows(&view(position), Player::One, turn, mv.parse().unwrap());
            assert!(!allows(barred) && allows(allowed), "{tip:?} in {position}");
        }
    }

    #[test]
    fn a_tip_is_followed_while_it_holds_and_never_costs_a_win_in_hand() {
        let threatened = view("hand1=AC hand2=3C,4C,5C,6C points2=TC,TD");
        let (points, sweep) = ("points AC".parse().unwrap(), "oneoff AC".parse().unwrap());
        let mut strict = Advised::new(Tip::EarlyPoints, Strictness::Always);
        for seed in 0..EARLY {
            assert_eq!(strict.choose(&threatened, seed.into()), Some(points));
        }
        assert!(!strict.allows(&threatened, Player::One, sweep));
        strict.choose(&threatened, 0);
        assert!(strict.allows(&threatened, Player::One, sweep), "the fifth turn is not early");
        let lenient = Advised::new(Tip::EarlyPoints, Strictness::UnlessThreatened);
        assert!(lenient.allows(&threatened, Player::One, sweep));

        let won = view("hand1=KC points1=7C,7D");
        let choice = Advised::new(Tip::LateKing, Strictness::Always).choose(&won, 0);
        assert_eq!(choice, "permanent KC".parse().ok());
    }
}

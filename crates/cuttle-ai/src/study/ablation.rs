//! `thumb` with a fault.

use crate::bots::thumb::Thumb;
use crate::bots::thumb::rules::highest_points;

/// A fault in following the rules, so that a match can show what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ablation {
    /// It does not know the rule of this name.
    Without(&'static str),
    /// It plays its points at once. Without the rule `points` it would hardly play any, which says
    /// nothing of holding them.
    Hasty,
}

impl Ablation {
    pub(super) fn thumb(self) -> Thumb {
        let mut thumb = Thumb::default();
        match self {
            Ablation::Without(name) => thumb.rules.retain(|rule| rule.name != name),
            Ablation::Hasty => {
                let points = thumb.rules.iter_mut().filter(|rule| rule.name == "points");
                points.for_each(|rule| rule.pick = highest_points);
            }
        }
        thumb
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::{CLASSIC, Game, Player, State};

    use super::*;
    use crate::bots::Agent;

    #[test]
    fn each_fault_changes_the_move() {
        let start = State::parse(&CLASSIC, "hand1=2C,8C,TC,QC rest=stock").unwrap();
        let view = Game::new(start).view(Player::One);
        let choice = |mut thumb: Thumb| thumb.choose(&view, 0).unwrap().to_string();
        assert_eq!(choice(Thumb::default()), "permanent QC");
        assert_eq!(choice(Ablation::Without("queen").thumb()), "draw");
        let start = State::parse(&CLASSIC, "hand1=2C,8C,TC rest=stock").unwrap();
        let hasty = Ablation::Hasty.thumb().choose(&Game::new(start).view(Player::One), 0);
        assert_eq!(hasty, "points TC".parse().ok());
    }
}

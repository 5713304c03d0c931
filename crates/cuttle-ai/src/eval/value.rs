use cuttle_rules::{Outcome, Player, State};

pub(crate) trait Evaluation {
    /// The value of a position at the start of a turn.
    fn value(&self, state: &State<'_>) -> f32;
}

/// Turns player 1's value into `player`'s, and back.
pub(crate) fn for_player(player: Player, value: f32) -> f32 {
    if player == Player::One { value } else { 1.0 - value }
}

pub(crate) fn final_value(outcome: Outcome) -> f32 {
    outcome.winner().map_or(0.5, |winner| for_player(winner, 1.0))
}

/// An estimate from log-odds. It stops short of 0 and 1, so a sure result always outranks it.
pub(crate) fn from_log_odds(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds.clamp(-8.0, 8.0)))
}

//! The picks from a hand that are worth a look. Two discards from eight cards are 28 lines, and
//! most of them throw away a good card.

use cuttle_rules::{Actor, Move, Prompt, State};

use super::heuristic::in_hand;
use super::moves::distinct_moves;

/// Two of the `moves`, the likelier first, if they are more than two picks from a hand.
pub(super) fn shortlist(state: &State<'_>, moves: &[Move]) -> Option<[Move; 2]> {
    let holder = match state.prompt().filter(|_| moves.len() > 2)? {
        Prompt::Discard | Prompt::Steal => state.turn().opponent(),
        Prompt::DiscardToDraw | Prompt::Trim => state.turn(),
        _ => return None,
    };
    let Actor::Player(picker) = state.to_move()? else {
        // The stock's order differs from guess to guess, so it serves as a die.
        let die: usize = state.stock().rev().take(2).map(|card| card.index()).sum();
        let first = (die + state.scrap().len()) % moves.len();
        return Some([moves[first], moves[(first + moves.len() / 2) % moves.len()]]);
    };
    let mut best = [(moves[0], f32::MIN); 2];
    for mv in distinct_moves(state.prompt(), moves) {
        let worth = in_hand(state.rules(), mv.card()?.rank());
        let merit = if picker == holder { -worth } else { worth };
        if merit > best[0].1 {
            best = [(mv, merit), best[0]];
        } else if merit > best[1].1 {
            best[1] = (mv, merit);
        }
    }
    Some(best.map(|(mv, _)| mv))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_picks_are_of_two_ranks() {
        let text = "hand2=3C,3D,JC,KC phase=choose oneoff=4C left=2 rest=stock";
        let state = State::parse(&cuttle_rules::CLASSIC, text).unwrap();
        let [one, two] =
            shortlist(&state, &state.legal_moves()).unwrap().map(|mv| mv.card().unwrap());
        assert_ne!(one.rank(), two.rank());
    }
}

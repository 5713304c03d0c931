//! The one place where the model meets the engine.

use cuttle_rules::{CardSet, Player, Setup, State};

use crate::model::Model;

/// Asserts that the engine and the model hold the same position and say the same of it: status,
/// prompt, totals, goals, the cards looked at and the legal moves.
///
/// # Panics
/// If they differ. The message has the position and its rule set.
#[track_caller]
pub fn assert_agree(state: &State<'_>, model: &Model<'_>) {
    macro_rules! agree {
        ($what:literal, $engine:expr, $model:expr) => {
            assert_eq!($engine, $model, "{} (engine, model) in {state}\n{:?}", $what, state.rules())
        };
    }
    agree!("position", Setup::from(*state), model.setup());
    agree!("status", state.status(), model.status());
    agree!("outcome", state.outcome(), model.outcome());
    agree!("prompt", state.prompt(), model.prompt());
    agree!("looked at", state.looked_at(), model.looked_at().iter().copied().collect::<CardSet>());
    for player in Player::ALL {
        agree!("total", state.total(player), model.total(player));
        agree!("goal", state.goal(player), model.goal(player));
    }
    let mut moves = [state.legal_moves().to_vec(), model.legal_moves()];
    moves.iter_mut().for_each(|moves| moves.sort());
    agree!("legal moves", moves[0], moves[1]);
}

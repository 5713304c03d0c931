//! Checks a move and makes it.
//!
//! Each kind of move has an arm, for the prompt that usually asks for it. There the kind and the
//! prompt are constants, so only their part of the rules is compiled, and checking and moving share
//! one jump. All else goes by [`play_at_any_prompt`].

use super::unchecked::Words;
use crate::legal::MoveError;
use crate::moves::{Kind, Move};
use crate::state::{Prompt, State};

/// Runs `$arm` if `$mv` is legal at the usual prompt of its kind, which it is given as `$KIND`.
macro_rules! if_usual {
    ($state:ident, $mv:ident, |$KIND:ident| $arm:expr) => {
        if_usual!($state, $mv, $KIND, $arm;
            Turn: Draw Pass Points Permanent OneOff Scuttle Jack OneOffAt,
            Respond: Counter Resolve,
            TakeFromScrap: Take,
            Discard: Discard)
    };
    ($state:ident, $mv:ident, $KIND:ident, $arm:expr; $($prompt:ident: $($kind:ident)*),*) => {
        match $mv.kind() {
            $($(Kind::$kind
                if $state.prompt() == Some(Prompt::$prompt)
                    && $state.choices().contains(Kind::$kind, $mv) =>
            {
                const $KIND: Kind = Kind::$kind;
                $arm
            })*)*
            _ => {}
        }
    };
}

/// Makes `mv` if it is legal, and says whether it was.
#[inline(always)]
pub(crate) fn play(state: &mut State<'_>, mv: Move) -> bool {
    if_usual!(state, mv, |KIND| {
        state.make(KIND, mv);
        return true;
    });
    play_at_any_prompt(state, mv)
}

/// The state after `mv`, if it is legal.
///
/// Each arm hands on [`Words`], which fit in registers where the twenty fields of a state do not.
/// The cards of the stock pass the arms by: a usual move can only shorten the stock, or else bury a
/// card, and then it is made again.
#[inline(always)]
pub(crate) fn apply<'r>(state: &State<'r>, mv: Move) -> Result<State<'r>, MoveError> {
    let mut unusual;
    let (words, stock) = 'made: {
        if_usual!(state, mv, |KIND| {
            let board = Words::of(&state.board).with_stock_of(&state.board);
            let mut next = State { board, rules: state.rules };
            // The compiler knows the prompt here, but has lost sight of it within the words.
            next.board.prompt = state.prompt();
            next.make(KIND, mv);
            if KIND != Kind::Resolve || next.board.stock.len() <= state.board.stock.len() {
                break 'made (Words::of(&next.board), &state.board);
            }
        });
        unusual = *state;
        if !play_at_any_prompt(&mut unusual, mv) {
            return Err(state.explain(mv));
        }
        (Words::of(&unusual.board), &unusual.board)
    };
    Ok(State { board: words.with_stock_of(stock), rules: state.rules })
}

#[cold]
#[inline(never)]
fn play_at_any_prompt(state: &mut State<'_>, mv: Move) -> bool {
    let is_legal = state.is_legal(mv);
    if is_legal {
        state.play_legal(mv);
    }
    is_legal
}

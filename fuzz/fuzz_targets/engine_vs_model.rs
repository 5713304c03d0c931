//! The engine and the model play one game side by side, under a shipped or an arbitrary rule set.

#![no_main]

use cuttle_reference::{Model, assert_agree};
use cuttle_rules::{Move, Rules, Setup, State};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| play(&mut Unstructured::new(bytes)).expect("any bytes give a game"));

fn play(u: &mut Unstructured<'_>) -> Result<()> {
    let rules: Rules =
        if u.arbitrary()? { u.arbitrary()? } else { **u.choose(cuttle_variants::ALL)? };
    let mut state = match u.ratio(1, 4)? {
        true => State::deal(&rules, u.arbitrary()?),
        false => State::arbitrary_under(&rules, u.bytes(u.len().min(100))?),
    };
    let mut model = Model::new(&rules, &Setup::from(state)).expect("the model finds it valid");
    loop {
        assert_agree(&state, &model);
        assert_eq!(Setup::from(state).build(&rules), Ok(state));
        let moves = state.legal_moves();
        assert_eq!(state.move_count(), moves.len(), "{state}");
        assert_eq!(moves.is_empty(), state.outcome().is_some(), "{state}");
        if moves.is_empty() || u.is_empty() {
            return Ok(());
        }

        let wild: Move = u.arbitrary()?;
        assert_eq!(state.apply(wild).is_ok(), moves.contains(&wild), "`{wild}` in {state}");
        let mut in_place = state;
        assert_eq!(in_place.play(wild).map(|()| in_place), state.apply(wild), "{state}");
        assert!(moves.contains(&wild) || in_place == state, "`{wild}` changed {state}");

        let index = u.choose_index(moves.len())?;
        assert_eq!(state.nth_move(index), Some(moves[index]), "{state}");
        state = state.apply(moves[index]).expect("a listed move is legal");
        model.play(moves[index]);
    }
}

//! For three and four players: any text is refused in plain words, or is a move, a position or a
//! record that reads back. A position is played on with the same bytes, and stays valid.

#![no_main]

use std::fmt::Display;

use cuttle_multiplayer::{ALL, Game, Move, Narrator, Record, State};

fn accepted<T>(read: Result<T, impl Display>) -> Option<T> {
    read.inspect_err(|error| assert!(!error.to_string().contains(char::is_control), "{error}")).ok()
}

fn play_on(start: State, picks: &[u8]) {
    let mut game = Game::new(start);
    for &pick in picks.iter().take(40) {
        let state = game.state();
        assert_eq!(state.to_string().parse(), Ok(state));
        let Some(player) = state.to_move() else { break };
        let view = game.view(player);
        let moves = view.legal_moves();
        assert_eq!(moves, state.legal_moves());
        let mv = moves[usize::from(pick) % moves.len()];
        assert!(view.label(mv).is_some(), "{mv} in {state}");
        game.play_as(player, mv).expect("a listed move is legal");
        std::hint::black_box(Narrator::new(player).passage(&view, mv, &game.view(player)));
    }
    let record = Record::from(&game);
    assert_eq!(Record::from_json(&record.to_json().unwrap()), Ok(record));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(mv) = accepted(text.parse::<Move>()) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    if let Some(record) = accepted(Record::from_json(text)) {
        assert_eq!(Record::from_json(&record.to_json().unwrap()), Ok(record));
    }
    // Few inputs name all 54 cards, and the validator's later rules need their turn.
    for (rules, rest) in ALL.into_iter().flat_map(|it| [(it, "stock"), (it, "scrap")]) {
        if let Some(start) = accepted(State::parse(rules, &format!("{text} rest={rest}"))) {
            play_on(start, text.as_bytes());
        }
    }
});

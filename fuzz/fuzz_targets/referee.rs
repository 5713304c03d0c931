//! Any bytes are refused in plain text, or are a request or a stored referee that reads back.
//! Whatever a referee is then asked, it allows just what it listed, and can be stored.

#![no_main]

use std::fmt::Display;

use cuttle_rules::OfferKind::{Stalemate, Takeback};
use cuttle_rules::{Bookmark, Game, Move, Player, Referee, Request, State, Viewer};
use cuttle_serde::Stored;

const BESIDES_MOVES: [Request; 7] = [
    Request::Offer(Stalemate),
    Request::Offer(Takeback),
    Request::Accept(Stalemate),
    Request::Accept(Takeback),
    Request::Decline(Stalemate),
    Request::Decline(Takeback),
    Request::Concede,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    if let Some(request) = accepted(text.parse::<Request>()) {
        assert_eq!(request.to_string().parse(), Ok(request));
    }
    let stored = accepted(text.parse()).or_else(|| postcard::from_bytes(input).ok());
    let mut referee = stored.map_or_else(|| deal(input.len()), |Stored(referee)| referee);
    assert_reads_back(&referee);

    // A fuzzer would hardly ever spell a request that is allowed, so its bytes also pick some.
    for &[kind, pick] in input.as_chunks().0.iter().take(100) {
        let (player, pick) = (Player::ALL[usize::from(kind % 2)], usize::from(pick));
        let message = referee.message(player, Bookmark::default());
        let moves = message.view().legal_moves();
        let request = match kind / 2 {
            0 => {
                let was_over = referee.game().ending().is_some();
                assert_eq!(referee.time_out(player).is_err(), was_over);
                continue;
            }
            1..8 => Request::Play(Move::from_index(pick * 33).expect("there are more moves")),
            8..80 if !moves.is_empty() => Request::Play(moves[pick % moves.len()]),
            _ => BESIDES_MOVES[pick % BESIDES_MOVES.len()],
        };
        let is_listed = match request {
            Request::Play(mv) => moves.contains(&mv),
            _ => message.requests().contains(&request),
        };
        let before = referee.clone();
        let is_done = accepted(referee.request_with(player, request, |n| pick % n)).is_some();
        assert_eq!(is_done, is_listed, "`{request}` in {before:?}");
        assert_eq!(is_done, referee != before, "`{request}` in {before:?}");
        let restored = Referee::restore(referee.game().clone(), referee.offers().to_vec());
        assert_eq!(restored.as_ref(), Ok(&referee));
    }
    assert_reads_back(&referee);
});

fn deal(seed: usize) -> Referee {
    let rules = cuttle_variants::ALL[seed % cuttle_variants::ALL.len()];
    Referee::new(Game::new(State::deal(rules, seed as u64))).expect("a player moves first")
}

fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().contains(char::is_control), "{error}")).ok()
}

fn assert_reads_back(referee: &Referee) {
    let json = serde_json::to_string(&Stored(referee)).unwrap();
    assert_eq!(&json.parse::<Stored<Referee>>().unwrap().0, referee);
    let bytes = postcard::to_allocvec(&Stored(referee)).unwrap();
    assert_eq!(&postcard::from_bytes::<Stored<Referee>>(&bytes).unwrap().0, referee);
    for viewer in [Player::One.into(), Player::Two.into(), Viewer::Spectator] {
        cuttle_serde::to_json(&Stored(&referee.message(viewer, Bookmark::default()))).unwrap();
    }
}

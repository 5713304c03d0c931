use std::collections::BTreeMap;

use arbitrary::{Arbitrary, Unstructured};
use cuttle_rules::{
    CLASSIC, Card, CardSet, Game, Move, Player, Position, Rank, Rules, State, Suit, Viewer,
};
use cuttle_serde::{NumberedEvent, Record, RecordReader, Stored};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::games::{bytes, random_game, round_trip};

/// A deal or an arbitrary position, under a shipped table or an arbitrary one.
fn start() -> impl Strategy<Value = Position> {
    let noise = || prop::collection::vec(any::<u8>(), 200);
    let shipped = prop::sample::select(cuttle_variants::ALL).prop_map(|rules| *rules);
    let custom =
        noise().prop_map(|noise| Rules::arbitrary(&mut Unstructured::new(&noise)).unwrap());
    let origin = prop_oneof![any::<u64>().prop_map(Ok), noise().prop_map(Err)];
    (prop_oneof![2 => shipped, 1 => custom], origin).prop_map(|(rules, origin)| match origin {
        Ok(seed) => State::deal(&rules, seed).into(),
        Err(noise) => State::arbitrary_under(&rules, &noise).into(),
    })
}

fn game() -> impl Strategy<Value = Game> {
    (start(), any::<u64>()).prop_map(|(start, seed)| random_game(start.state(), seed))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_round_trip_and_fit_in_64_bytes(game in game()) {
        round_trip(&Stored(*game.rules()));
        for state in Record::from(&game).states().step_by(3) {
            round_trip(&Stored(Position::from(state)));
            round_trip(&(state.status(), state.prompt(), state.to_move(), state.outcome()));
            if cuttle_variants::ALL.contains(&state.rules()) {
                prop_assert!(bytes(&Stored(state)).len() <= 64);
            }
        }
    }

    #[test]
    fn views_and_events_round_trip(mut game in game(), viewer in prop::sample::select(&Viewer::ALL)) {
        round_trip(&game.events(viewer).to_vec());
        round_trip(&Vec::from_iter(game.events_after(viewer, Default::default()).map(NumberedEvent::from)));
        loop {
            round_trip(&Stored(game.view(viewer)));
            if !(game.undo() && game.undo() && game.undo()) {
                break;
            }
        }
    }

    #[test]
    fn games_and_records_round_trip(
        game in game(),
        tags in prop::collection::btree_map(text(), text(), ..3),
    ) {
        let mut record = Record::from(&game);
        prop_assert_eq!(&record.to_game(), &game);
        round_trip(&Stored(game));
        *record.tags_mut() = tags;
        round_trip(&record);
        prop_assert_eq!(&Record::from_json(&record.to_json().unwrap()).unwrap(), &record);
        #[cfg(feature = "postcard")]
        prop_assert_eq!(&Record::from_bytes(&record.to_bytes().unwrap()).unwrap(), &record);
        for file in [
            (record.to_json().unwrap() + "\n").into_bytes().repeat(2),
            #[cfg(feature = "postcard")]
            record.to_bytes().unwrap().repeat(2),
        ] {
            let read: Result<Vec<_>, _> = RecordReader::new(&*file).unwrap().collect();
            prop_assert_eq!(read.unwrap(), [record.clone(), record.clone()]);
        }
    }
}

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(any::<char>(), ..8).prop_map(String::from_iter)
}

#[test]
fn every_move_round_trips_in_two_bytes() {
    for mv in Move::all() {
        round_trip(&mv);
        assert_eq!(bytes(&mv).len(), 2);
    }
}

#[test]
fn cards_round_trip_and_can_be_keys() {
    round_trip(&(Card::ALL.to_vec(), Rank::ALL, Suit::ALL, CardSet::ALL, CardSet::EMPTY));
    round_trip(&BTreeMap::from(Player::ALL.map(|player| (player, 0))));
    round_trip(&BTreeMap::from(Card::ALL.map(|card| (card, 0))));
}

#[test]
fn a_table_that_only_takes_a_shipped_name_is_written_out() {
    let impostor = CLASSIC.to_builder("classic").stalemate_passes(2).build().unwrap();
    assert_eq!(impostor.name(), "classic");
    let game = Game::new(State::deal(&impostor, 1));
    assert!(Record::from(&game).to_json().unwrap().contains(r#""stalemate_passes":2"#));
    round_trip(&Stored(Position::from(game.state())));
    round_trip(&Stored(game.view(Player::One)));
    round_trip(&Stored(game));
}

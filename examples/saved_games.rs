//! Keeps a game in a struct of your own, archives it as a record, and sends it through the rows of
//! cuttle.cards and back.

use std::error::Error;

use cuttle_rules::{Game, Move, Player, State};
use cuttle_serde::rows::{Exporter, Format, import};
use cuttle_serde::{Record, Stored};
use cuttle_variants::CUTTLE_CARDS;
use serde::{Deserialize, Serialize};

/// What a server might keep for each game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Room {
    host: Player,
    last_move: Option<Move>,
    game: Stored<Game>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(State::deal(&CUTTLE_CARDS, 42));
    game.play(Move::DRAW)?;
    game.concede(Player::Two)?;
    let room = Room { host: Player::One, last_move: Some(Move::DRAW), game: Stored(game) };

    let json = serde_json::to_string(&room)?;
    println!("A room as JSON:\n{json}\n");
    assert_eq!(serde_json::from_str::<Room>(&json)?, room);

    let bytes = postcard::to_allocvec(&room)?;
    println!("In postcard it takes {} bytes.\n", bytes.len());
    assert_eq!(postcard::from_bytes::<Room>(&bytes)?, room);

    let view = Stored(room.game.view(Player::Two));
    println!("Player 2's browser gets only this:\n{}\n", serde_json::to_string(&view)?);

    let mut record = Record::from(&room.game.0);
    record.tags_mut().insert("gameId".into(), "1".into());
    let mut exporter = Exporter::new(Vec::new(), Format::Csv)?;
    exporter.write(&record)?;
    let csv = String::from_utf8(exporter.finish()?)?;
    println!("As cuttle.cards would store it:\n{csv}");
    assert_eq!(import(csv.as_bytes())?.collect::<Result<Vec<_>, _>>()?, [record]);

    let tampered = json.replace(r#"["draw"]"#, r#"["pass"]"#);
    let refusal = serde_json::from_str::<Room>(&tampered).expect_err("reading replays the game");
    println!("A file that was tampered with is refused: {refusal}");
    Ok(())
}

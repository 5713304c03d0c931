//! The edge cases of three and four players: Jokers, stacks, chains, gifts and a 9 against a King.

use std::error::Error;

use cuttle_multiplayer::Player::{One, Three, Two};
use cuttle_multiplayer::{Game, MoveError, Narrator, Outcome, State, Viewer};

type Failure = Box<dyn Error>;

/// Tells `moves`, separated by commas, as a spectator sees them, and gives the position after them.
fn scene(title: &str, position: &str, moves: &str) -> Result<State, Failure> {
    println!("\n{title}");
    let mut game = Game::new(format!("{position} rest=stock").parse()?);
    for text in moves.split(',') {
        let (before, mv) = (game.view(Viewer::Spectator), text.parse()?);
        game.play(mv)?;
        let after = game.view(Viewer::Spectator);
        println!("  {mv:14} {}", Narrator::new(Viewer::Spectator).passage(&before, mv, &after));
    }
    Ok(game.state())
}

fn main() -> Result<(), Failure> {
    let state = scene(
        "A stack goes back to whoever had it before, who may then win out of turn",
        "rules=cutthroat hand1=2C points2=TD points3=7H@1+JC@2+XB",
        "oneoff 2C XB, resolve, resolve",
    )?;
    assert_eq!(state.outcome(), Some(Outcome::Won(Two)));

    let state = scene(
        "A lone Queen can be stolen, and then protects the Joker on her",
        "rules=cutthroat hand1=XR hand2=2S permanents2=QH",
        "joker XR QH",
    )?;
    let refusal = state.apply("oneoff 2S XR".parse()?).unwrap_err();
    println!("  oneoff 2S XR   is refused: {refusal}.");
    assert!(matches!(refusal, MoveError::Protected { .. }));

    let state = scene(
        "A counter starts the asking afresh, so player 2 gets a second chance",
        "rules=cutthroat hand1=AC hand2=2D hand3=2H points3=TS",
        "oneoff AC, resolve, counter 2H, resolve, counter 2D, resolve, resolve",
    )?;
    assert_eq!(state.total(Three), 0);

    let state = scene(
        "A 6 brings two players to their goals, and the first clockwise wins",
        "rules=cutthroat turn=2 hand2=6C points1=TC points2=4D@1+JD,4H@3+JH points3=TH",
        "oneoff 6C, resolve, resolve",
    )?;
    assert_eq!((state.total(One), state.outcome()), (14, Some(Outcome::Won(Three))));

    let state = scene(
        "In teams, a Jack can give your own points to your partner",
        "rules=teams hand1=JS points1=9C points3=TD,2D",
        "jack JS 9C 3, resolve, resolve",
    )?;
    assert_eq!(state.outcome(), Some(Outcome::Won(Three)));

    let state = scene(
        "In teams, a 9 sends a winning King back to the hand",
        "rules=teams hand1=KS hand4=9H points1=TC,4C",
        "permanent KS, resolve, counter 9H, resolve, resolve",
    )?;
    assert_eq!((state.hand(One), state.to_move()), ("KS".parse()?, Some(Two)));
    Ok(())
}

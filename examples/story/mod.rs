//! What the examples share: a game that narrates itself.

#![allow(dead_code, reason = "no one example uses all of it")]

use std::ops::Deref;

use cuttle_rules::{CardSet, Move, MoveError, Rules, State};

/// A position that prints what is done to it. It derefs to its [`State`].
#[derive(Clone, Copy)]
pub(crate) struct Story<'r>(State<'r>);

impl<'r> Story<'r> {
    /// Opens a scene at `position`, and draws the table.
    pub(crate) fn scene(title: &str, position: &str) -> Story<'r> {
        let rules = cuttle_variants::parse(position).expect("a valid position").rules();
        Story::scene_under(rules, title, position)
    }

    /// The same under house rules.
    pub(crate) fn scene_under(rules: &'r Rules, title: &str, position: &str) -> Story<'r> {
        println!("\n== {title} ==");
        let story = Story(State::parse(rules, position).expect("a valid position"));
        story.show_table();
        story
    }

    pub(crate) fn show_table(&self) {
        println!("\n{:#}\n", self.diagram());
    }

    /// Prints the legal moves, and returns them as text.
    pub(crate) fn list_moves(&self) -> Vec<String> {
        let moves: Vec<String> = self.legal_moves().iter().map(Move::to_string).collect();
        println!("  legal moves: {}", moves.join(", "));
        moves
    }

    /// Makes moves, separated by commas, that must be legal.
    pub(crate) fn play(&mut self, moves: &str) {
        for text in moves.split(',') {
            let mv: Move = text.parse().expect("a move");
            let next = self.apply(mv).unwrap_or_else(|error| panic!("`{mv}` is refused: {error}"));
            println!("  {}: {mv}", self.to_move().expect("someone made the move"));
            if let Some(outcome) = next.outcome() {
                println!("  the game is over: {outcome}");
            }
            self.0 = next;
        }
    }

    /// Tries a move that must be illegal, and prints why it is.
    pub(crate) fn refuse(&self, text: &str) -> MoveError {
        let error = self.apply(text.parse().expect("a move")).expect_err("an illegal move");
        println!("  `{text}` is refused: {error}");
        error
    }
}

impl<'r> Deref for Story<'r> {
    type Target = State<'r>;

    fn deref(&self) -> &State<'r> {
        &self.0
    }
}

pub(crate) fn cards(text: &str) -> CardSet {
    text.parse().expect("cards, separated by commas")
}

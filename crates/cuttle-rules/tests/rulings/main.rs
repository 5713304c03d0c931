//! Tests that read as rulings: a position, some moves, and what must follow.

mod builder;
mod classic;
mod deals;
mod house_rules;
mod notation;
mod perft;
mod positions;
mod possible_moves;
mod refusals;
#[path = "../tables/mod.rs"]
mod tables;
mod two_targets;
mod variants;

use cuttle_rules::{Card, CardSet, Move, Rest, Rules, Setup, SetupError, State};

/// Validates `text` under `rules`. Unless it says otherwise, the other cards are in the stock.
fn build<'r>(rules: &'r Rules, text: &str) -> Result<State<'r>, SetupError> {
    let mut setup: Setup = text.parse().unwrap();
    setup.rest.get_or_insert(Rest::Stock);
    setup.build(rules)
}

#[track_caller]
fn under<'r>(rules: &'r Rules, text: &str) -> State<'r> {
    build(rules, text).unwrap()
}

#[track_caller]
fn position(text: &str) -> State<'static> {
    under(&tables::CLASSIC, text)
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

trait Play {
    /// The position after some moves, separated by commas.
    fn after(self, moves: &str) -> Self;
    /// The legal moves, separated by commas.
    fn moves(self) -> String;
    fn allows(self, mv: &str) -> bool;
    /// The sentence with which `mv` is refused.
    fn refusal(self, mv: &str) -> String;
}

impl Play for State<'_> {
    #[track_caller]
    fn after(mut self, moves: &str) -> Self {
        for mv in moves.split(',') {
            self = self.apply(mv.parse().unwrap()).unwrap();
        }
        self
    }

    fn moves(self) -> String {
        self.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
    }

    fn allows(self, mv: &str) -> bool {
        self.is_legal(mv.parse().unwrap())
    }

    #[track_caller]
    fn refusal(self, mv: &str) -> String {
        self.apply(mv.parse().unwrap()).unwrap_err().to_string()
    }
}

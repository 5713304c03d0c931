//! What the person types.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use cuttle_rules::text::Quoted;
use cuttle_rules::{Card, MAX_TEXT_LEN, Move, ParseError};

/// Each command, and what it does.
pub(super) const COMMANDS: [(&str, &str); 12] = [
    ("3", "Make the move with this number."),
    ("points 7h", "Make a move by name. The suits are c, d, h and s, and the ten is t or 10."),
    ("7h", "List this card's moves, or make the move if it has just one."),
    ("table", "Show the table and your moves again. 7♦+J♠ is a 7 that a Jack has taken."),
    ("rules", "Show the rules alone."),
    ("hint", "Ask for the two best moves. The adviser sees only what you see."),
    ("undo", "Go back to your previous choice."),
    ("save [FILE]", "Save the game, for `cuttle play --resume FILE`."),
    ("concede", "Give the game up."),
    ("review", "Find the costliest moves, once the game is over."),
    ("new", "Deal again, once the game is over."),
    ("quit", "Leave."),
];

/// Its moves and cards are those of the game for two, or of the games for more.
pub(super) enum Request<'a, M = Move, C = Card> {
    Move(M),
    Card(C),
    Board,
    Help,
    Rules,
    Hint,
    Review,
    Undo,
    Save(&'a str),
    Concede,
    New,
    Quit,
}

impl<'a, M: Copy + FromStr<Err = ParseError>, C: FromStr> Request<'a, M, C> {
    /// Reads a line. A number is a place in `menu`.
    pub(super) fn parse(line: &'a str, menu: &[M]) -> Result<Self> {
        ensure!(line.len() <= MAX_TEXT_LEN, "the line is past the limit of {MAX_TEXT_LEN} bytes");
        let line = line.trim_start_matches('\u{feff}').trim();
        let line = line.strip_prefix("play ").map_or(line, str::trim_start);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_ascii_lowercase().as_str(), rest) {
            ("" | "table" | "moves" | "show", "") => Request::Board,
            ("help" | "h" | "?", _) => Request::Help,
            ("rules", _) => Request::Rules,
            ("hint", "") => Request::Hint,
            ("review" | "analyse", "") => Request::Review,
            ("undo" | "u", "") => Request::Undo,
            ("save", file) => Request::Save(file.trim()),
            ("concede" | "resign", "") => Request::Concede,
            ("new" | "again", "") => Request::New,
            ("quit" | "exit" | "q", "") => Request::Quit,
            (digits, "") if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                ensure!(!menu.is_empty(), "the game is over");
                let mv = digits.parse().ok().and_then(|n: usize| menu.get(n.checked_sub(1)?));
                Request::Move(*mv.with_context(|| {
                    format!("there is no move {}: they are 1 to {}", Quoted(digits), menu.len())
                })?)
            }
            (_, "") if let Ok(card) = word.parse() => Request::Card(card),
            _ => match (line.parse(), word.parse::<M>()) {
                (Ok(mv), _) => Request::Move(mv),
                (Err(error), Ok(_) | Err(ParseError::Arguments { .. })) => return Err(error.into()),
                _ => {
                    bail!("{} is no move or command: type a move's number, or `help`", Quoted(word))
                }
            },
        })
    }
}

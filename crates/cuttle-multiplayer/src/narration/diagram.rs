//! A position, drawn as text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::counted;
use crate::cards::{Card, CardSet};
use crate::player::Player;
use crate::view::View;

const WIDTH: usize = 80;

impl View {
    /// The position as the viewer sees it, with their seat last and `??` for a hidden card. Lines
    /// have at most 80 columns, and each ends with a line feed.
    #[must_use]
    pub fn diagram(&self) -> String {
        let mut sheet = String::new();
        let known = Vec::from_iter(self.stock().map_while(|card| card).map(|it| it.to_string()));
        let top = (!known.is_empty()).then(|| "from the top:".into());
        let size = counted(self.stock().len()) + if top.is_some() { "," } else { "" };
        row(&mut sheet, "Stock", [size].into_iter().chain(top).chain(known));
        row(&mut sheet, "Scrap", self.scrap());
        let by = self.oneoff().map(|card| format!("{card} by player {}", self.turn()));
        let at = self.target().map(|target| format!("at {target}"));
        let seat = self.seat().map(|seat| format!("naming player {seat}"));
        row(&mut sheet, "Under way", [by, at, seat].into_iter().flatten());
        row(&mut sheet, "Counters", self.counters());
        let passes = format!("{} of {}", self.passes(), self.rules().stalemate_passes());
        row(&mut sheet, "Passes", (self.passes() > 0).then_some(passes));

        let mut seats = self.rules().players().to_vec();
        let own = seats.iter().position(|&seat| self.viewer() == seat.into());
        seats.rotate_left(own.map_or(0, |place| place + 1));
        seats.into_iter().for_each(|player| self.draw_seat(&mut sheet, player));
        sheet
    }

    fn draw_seat(&self, sheet: &mut String, player: Player) {
        let role = match self.viewer().player() {
            Some(you) if you == player => " (you)",
            Some(you) if self.rules().partner(you) == Some(player) => " (your partner)",
            _ => "",
        };
        let (total, goal) = (self.total(player), self.goal(player));
        *sheet += &format!("Player {player}{role}: {total} of {goal} points\n");
        let held = |card: Card| {
            format!("{card}{}", if self.frozen().contains(card) { "(frozen)" } else { "" })
        };
        let mut hand = Vec::from_iter(self.hand(player).iter().map(held));
        hand.resize(self.hand_size(player), "??".into());
        row(sheet, "  hand", hand);
        let stacks = |cards: CardSet| cards.iter().map(|card| self.stack(card));
        row(sheet, "  points", stacks(self.points(player)));
        row(sheet, "  permanents", stacks(self.permanents(player)));
    }
}

/// A label and its words, wrapped to the width. With no words there is no row.
fn row(sheet: &mut String, label: &str, words: impl IntoIterator<Item: ToString>) {
    let mut lines: Vec<String> = Vec::new();
    for word in words.into_iter().map(|word| word.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("{:14}{word}", "")),
            None => lines.push(format!("{label:14}{word}")),
        }
    }
    sheet.extend(lines.into_iter().map(|line| line + "\n"));
}

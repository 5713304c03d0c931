//! What a card does where it lies.

use alloc::format;
use alloc::string::String;

use super::Narrator;
use crate::cards::{Card, Player, Rank};
use crate::view::View;

impl Narrator {
    /// What `card` does where `view` has it, or else what it can be played for:
    /// `7H scores 7 points for the bot.`
    #[must_use]
    pub fn role(&self, view: &View, card: Card) -> String {
        let (name, rank, rules) = (self.card(card), card.rank(), view.rules().rule_card());
        let points = format!("{} point{}", rank.points(), if rank == Rank::Ace { "" } else { "s" });
        let scorer = Player::ALL.into_iter().find(|&it| view.points(it).contains(card));
        let is_permanent = Player::ALL.into_iter().any(|it| view.permanents(it).contains(card));
        // A rule speaks to the card's player, who need not be the reader.
        let tells = |rule| format!("{name} tells its player: “{rule}”");
        match (scorer, view.rules().effect(rank)) {
            (Some(player), _) => format!("{name} scores {points} for {}.", self.who(player)),
            _ if !rank.is_number() => tells(rules.rule_of(rank)),
            _ if is_permanent => tells(rules.rule_of_glasses()),
            (_, Some(effect)) => format!("{name} is worth {points}. As a one-off: “{effect}”"),
            (_, None) => format!("{name} is worth {points}, and has no one-off."),
        }
    }
}

//! A rule set in plain words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cuttle_rules::Rank;

use crate::player::Player;
use crate::rules::Rules;

/// The rules that a player needs, by topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleCard(Vec<(&'static str, String)>);

impl RuleCard {
    /// Each topic, such as `Joker`, with its rule. Both rule sets have the same topics.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(topic, rule)| (*topic, rule.as_str()))
    }
}

/// What a rank does as a one-off or a permanent, where both rule sets agree.
pub(super) const fn rule_of(rank: Rank) -> &'static str {
    match rank {
        Rank::Ace => "Scrap everyone's point cards.",
        Rank::Two => "Scrap an opponent's permanent, or the top Jack or Joker of their stack.",
        Rank::Three => "Take any card but a 3 from the scrap.",
        Rank::Four => "An opponent whom you name discards two cards of their choice.",
        Rank::Five => "Discard a card, and then draw three.",
        Rank::Six => "Scrap everyone's permanents, Jacks and Jokers.",
        Rank::Seven => "Show the top two cards of the stock, and play one of them at once.",
        Rank::Eight => "You see the hands of both opponents.",
        Rank::Nine => {
            "Return an opponent's card to their hand. It is frozen: they cannot play it, even \
             as a counter, until they have opened their next turn with another move."
        }
        Rank::Queen => {
            "Opponents cannot counter you, or aim a 2, 9, Jack or Joker at your other cards."
        }
        Rank::Ten | Rank::Jack | Rank::King => "No one-off.",
    }
}

impl Rules {
    /// The rules in plain words.
    #[must_use]
    pub fn rule_card(&self) -> RuleCard {
        let [goal, one, two, three, four] = self.goals();
        let seats = match self.partner(Player::One) {
            Some(_) => {
                "Players 1 and 3 play against 2 and 4. Partners win together, and share no cards."
            }
            None => "Three players each play alone.",
        };
        let takes = |target| match self.giving {
            true => format!(
                "Put it on anyone's {target}, and give the stack to any seat but the one that has it."
            ),
            false => format!("Put it on an opponent's {target}, and take the stack."),
        };
        let royals = match self.nines_answer_royals {
            true => " A 9 sends a permanent, a Jack or a Joker back to the hand as it is played.",
            false => "",
        };
        let turn = "Draw, or play a card: for points (Ace to 10), as a one-off, as a permanent, or \
                    to scuttle an opponent's lower point card. Suits rise: clubs, diamonds, hearts, spades.";
        let stacks =
            "When its top Jack or Joker leaves, a stack goes back to whoever had it before.";
        let passes = self.stalemate_passes();
        RuleCard(Vec::from([
            ("Players", seats.into()),
            ("Goal", format!("The first player with {goal} points of their own wins.")),
            ("Deal", "Everyone gets five cards, from a deck with the Jokers XB and XR.".into()),
            ("Turn", turn.into()),
            ("Ace", rule_of(Rank::Ace).into()),
            ("2", rule_of(Rank::Two).into()),
            ("3", rule_of(Rank::Three).into()),
            ("4", rule_of(Rank::Four).into()),
            ("5", rule_of(Rank::Five).into()),
            ("6", rule_of(Rank::Six).into()),
            ("7", rule_of(Rank::Seven).into()),
            ("9", rule_of(Rank::Nine).into()),
            ("Counter", format!("A 2 stops an opponent's one-off or counter.{royals}")),
            ("Glasses (8)", rule_of(Rank::Eight).into()),
            ("Jack", takes("point card")),
            ("Joker", takes("glasses, Queen or King, or top Jack or Joker of a point card")),
            ("Stacks", stacks.into()),
            ("Queen", rule_of(Rank::Queen).into()),
            ("King", format!("With 1 to 4 Kings your goal is {one}, {two}, {three} or {four}.")),
            ("Hand limit", "As your turn ends, discard down to seven cards.".into()),
            ("Empty stock", format!("You may pass. {passes} passes in a row are a stalemate.")),
        ]))
    }
}

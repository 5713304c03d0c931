//! A rule set in plain words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use super::Rules;
use super::effect::{Destination, Effect, HandLimit, Picker, Targets, Visibility, Whose};
use super::settings::Settings;
use crate::cards::{Player, Rank};

const WIDTH: usize = 80;
const TOPIC_WIDTH: usize = 13;
const GOAL: &str = "Goal";
const TURN: &str = "Turn";
const GLASSES: &str = "Glasses (8)";

/// A rule set in plain words, a topic at a time. `Display` lays it out in 80 columns.
///
/// The wording is for people, and may change. A setting that has no bearing on the game, such as
/// the cost of a counter where no rank counters, is left out.
///
/// ```
/// use cuttle_rules::{CLASSIC, Effect, Rank};
///
/// let card = CLASSIC.rule_card();
/// assert!(card.entries().any(|entry| entry == ("5", "Draw 2 cards.")));
///
/// let other = CLASSIC.to_builder("big-five").effect(Rank::Five, Some(Effect::draw(3))).build()?;
/// assert!(card.diff(&other.rule_card()).to_string().contains("+ Draw 3 cards."));
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleCard {
    name: String,
    entries: Vec<(&'static str, String)>,
}

impl Rules {
    /// This rule set in plain words.
    #[must_use]
    pub fn rule_card(&self) -> RuleCard {
        const MOVES: &str = "Draw a card, or play one: for points (Ace to 10), as a one-off, as a \
                            permanent, or to scuttle a lower point card of the opponent's. At \
                            equal rank, clubs are lowest, then diamonds, hearts and spades.";
        // Every setting is named, so that a new one fails the build until it has its words.
        #[rustfmt::skip]
        let Settings {
            name, effects, deal, goals, stalemate_passes, hand_limit, empty_stock_shows_hands,
            counter, counter_costs_turn, jacks_take_permanents, queens_stop_counters,
            queens_protect_themselves, queens_protect_queens, glasses_show_looks, glasses_pick,
            head_start, forced_jack,
        } = self.settings;
        let [first, second] = deal.map(Cards);
        let own_goals = (head_start != [0, 0]).then(|| Player::ALL.map(|who| self.goals_of(who)));
        let [goal, king] = goal_words(goals, own_goals);
        let oneoffs = effects.map(|oneoff| oneoff.map_or("No one-off.".into(), |e| e.to_string()));
        let stops_counters = counter.map(|_| queens_stop_counters);
        let mut entries = vec![
            (GOAL, goal),
            ("Deal", format!("Player 1 gets {first} and moves first. Player 2 gets {second}.")),
            (TURN, MOVES.into()),
        ];
        entries.extend(Rank::NUMBERS.map(Rank::name).into_iter().zip(oneoffs));
        entries.extend([
            ("Counter", counter_words(counter, counter_costs_turn)),
            (GLASSES, self.glasses_words(glasses_show_looks, glasses_pick)),
            (Rank::Jack.name(), self.jack_words(jacks_take_permanents, forced_jack)),
            (
                Rank::Queen.name(),
                queen_words(queens_protect_themselves, queens_protect_queens, stops_counters),
            ),
            (Rank::King.name(), king),
            ("Hand limit", hand_limit_words(hand_limit)),
            ("Empty stock", empty_stock_words(stalemate_passes, empty_stock_shows_hands)),
        ]);
        RuleCard { name: name.as_str().into(), entries }
    }

    fn jack_words(&self, take_permanents: bool, forced: bool) -> String {
        let others = if take_permanents { ", glasses, Queen or King" } else { "" };
        let mut words = format!("Take control of an opponent's point card{others}.");
        if forced && self.has_effect(|effect| matches!(effect, Effect::PlayFromStock { .. })) {
            words += " A Jack from the stock, if you have no other play there, must go on a point \
                      card of your own, which changes sides.";
        }
        words
    }

    fn glasses_words(&self, show_looks: bool, pick: bool) -> String {
        let private_look = |effect: Effect| matches!(effect.look(), Some((_, Visibility::Private)));
        let mut words = String::from("You see the opponent's hand.");
        if show_looks && self.has_effect(private_look) {
            words += " You also see what they look at in the stock.";
        }
        if pick && self.has_effect(|effect| effect.picker() == Some(Picker::Player)) {
            words += " When you pick from their hand, you pick face up.";
        }
        words
    }
}

/// The goal without a King, and with Kings. After a head start, each player has their `own`.
fn goal_words(goals: [u8; 5], own: Option<[[u8; 5]; 2]>) -> [String; 2] {
    let list = |[_, one, two, three, four]: [u8; 5]| format!("{one}, {two}, {three} or {four}");
    let (goal, kings) = match own {
        None => (goals[0].to_string(), format!("your goal is {}", list(goals))),
        Some([first, second]) => (
            "their goal".into(),
            format!("player 1's goal is {}, and player 2's is {}", list(first), list(second)),
        ),
    };
    let head_start = own.map_or(String::new(), |[[first, ..], [second, ..]]| {
        format!(" After the head start, it is {first} for player 1 and {second} for player 2.")
    });
    [
        format!("The first to reach {goal} in point cards wins.{head_start}"),
        format!("With 1, 2, 3 or 4 Kings {kings}."),
    ]
}

fn counter_words(counter: Option<Rank>, costs_turn: bool) -> String {
    let card = match counter {
        None => return "Nothing stops a one-off.".into(),
        Some(Rank::Ace) => "An Ace".into(),
        Some(Rank::Eight) => "An 8".into(),
        Some(rank) => format!("A {}", rank.points()),
    };
    let cost = match costs_turn {
        true => "A player whose one-off is stopped moves again.",
        false => "It costs no turn.",
    };
    format!("{card} stops a one-off or another counter. {cost}")
}

fn queen_words(
    protect_themselves: bool,
    protect_queens: bool,
    stop_counters: Option<bool>,
) -> String {
    let cards = match (protect_themselves, protect_queens) {
        (true, _) => "any of your cards, the Queen included",
        (false, true) => "your other cards. Two Queens protect each other",
        (false, false) => "your cards, except Queens",
    };
    let counters = match stop_counters {
        None => "",
        Some(true) => " The opponent cannot counter your cards.",
        Some(false) => " The opponent can still counter.",
    };
    format!("The opponent's Jacks and one-offs cannot target {cards}.{counters}")
}

fn hand_limit_words(limit: Option<HandLimit>) -> String {
    match limit {
        None => "None.".into(),
        Some(HandLimit::BarsDrawing(size)) => {
            format!("You cannot draw while you hold {} or more.", Cards(size))
        }
        Some(HandLimit::Trims(size)) => {
            format!("At the end of your turn, discard down to {}.", Cards(size))
        }
    }
}

fn empty_stock_words(stalemate_passes: u8, shows_hands: bool) -> String {
    let stalemate = match stalemate_passes {
        1 => "A pass is a stalemate.".into(),
        passes => format!("{passes} passes in a row are a stalemate."),
    };
    let hands = if shows_hands { " Both hands are shown." } else { "" };
    format!("You may pass. {stalemate}{hands}")
}

impl RuleCard {
    /// Each topic with its rule. Every card has the same topics in the same order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(topic, rule)| (*topic, rule.as_str()))
    }

    /// What a card of `rank` does: a number card as a one-off, and a face card as a permanent.
    #[must_use]
    pub fn rule_of(&self, rank: Rank) -> &str {
        self.rule_on(rank.name())
    }

    /// What an 8 does as a permanent.
    #[must_use]
    pub fn rule_of_glasses(&self) -> &str {
        self.rule_on(GLASSES)
    }

    /// How the game is won.
    #[must_use]
    pub fn rule_of_goal(&self) -> &str {
        self.rule_on(GOAL)
    }

    /// What a player may do on their turn.
    #[must_use]
    pub fn rule_of_turn(&self) -> &str {
        self.rule_on(TURN)
    }

    fn rule_on(&self, wanted: &str) -> &str {
        self.entries().find_map(|(topic, rule)| (topic == wanted).then_some(rule)).unwrap_or("")
    }

    /// The topics on which the cards differ, in 80 columns: this card's rule after `-`, and the
    /// other's after `+`.
    #[must_use]
    pub fn diff(&self, other: &RuleCard) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "- {}\n+ {}\n", self.name, other.name)?;
            if self.entries == other.entries {
                return f.write_str("\nThey play alike.");
            }
            for ((topic, ours), (_, theirs)) in self.entries().zip(other.entries()) {
                if ours != theirs {
                    write_line(f, &format!("{topic:TOPIC_WIDTH$}- "), ours)?;
                    write_line(f, &format!("{:TOPIC_WIDTH$}+ ", ""), theirs)?;
                }
            }
            Ok(())
        })
    }
}

impl fmt::Display for RuleCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.name)?;
        self.entries()
            .try_for_each(|(topic, rule)| write_line(f, &format!("{topic:TOPIC_WIDTH$}"), rule))
    }
}

/// Starts a line with `head`, and wraps `text` beside it.
fn write_line(f: &mut fmt::Formatter<'_>, head: &str, text: &str) -> fmt::Result {
    write!(f, "\n{head}")?;
    let indent = head.len();
    let mut column = indent;
    for word in text.split(' ') {
        if column + 1 + word.len() > WIDTH {
            write!(f, "\n{:indent$}", "")?;
            column = indent;
        }
        let space = if column > indent { " " } else { "" };
        write!(f, "{space}{word}")?;
        column += space.len() + word.len();
    }
    Ok(())
}

/// What the one-off does, in sentences addressed to its player.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Effect::ScrapPoints {} => f.write_str("Scrap all point cards."),
            Effect::ScrapPermanents {} => f.write_str("Scrap all permanents, Jacks included."),
            Effect::Remove { targets, whose, to, count } => {
                write_removal(f, targets, whose, to, count == 2)
            }
            Effect::TakeFromScrap { own_rank } => {
                let card = if own_rank { "any card" } else { "a card of another rank" };
                write!(f, "Take {card} from the scrap.")
            }
            Effect::Discard { count, picker, down_to } => {
                write!(f, "The opponent discards {} {}", Cards(count), picked_by(picker))?;
                match down_to {
                    Some(size) => {
                        write!(f, ". They then discard down to {} of their choice.", Cards(size))
                    }
                    None => f.write_str("."),
                }
            }
            Effect::Draw { count, discard_first } => {
                let draw = if discard_first { "Discard a card, then draw" } else { "Draw" };
                write!(f, "{draw} {}.", Cards(count))
            }
            Effect::PlayFromStock { count, visibility } => {
                let see = if visibility == Visibility::Public { "Show" } else { "Look at" };
                match count {
                    1 => write!(f, "{see} the top card of the stock, and play it at once."),
                    _ => {
                        write!(f, "{see} the top {count} cards of the stock, and play one at once.")
                    }
                }
            }
            Effect::Sift { count } => {
                write!(f, "Look at the top {} of the stock. Leave one there ", Cards(count))?;
                f.write_str("and take the rest.")
            }
            Effect::Steal { picker } => {
                write!(f, "The opponent gives you a card {}.", picked_by(picker))
            }
        }
    }
}

/// Each pair of wordings is for one target, and for `two`.
fn write_removal(
    f: &mut fmt::Formatter<'_>,
    targets: Targets,
    whose: Whose,
    to: Destination,
    two: bool,
) -> fmt::Result {
    let (verb, place) = match to {
        Destination::Scrap => ("Scrap", ["", ""]),
        Destination::Hand | Destination::HandFrozen => {
            ("Return", [" to its controller's hand", ", each to its controller's hand"])
        }
        Destination::Stock => {
            ("Put", [" on top of the stock", " on top of the stock, the second above the first"])
        }
    };
    let whose = match whose {
        Whose::Either => ["either player's", "two of either player's"],
        Whose::Opponent => ["an opponent's", "two of the opponent's"],
    };
    let kind = match targets {
        Targets::Permanents => ["permanent", "permanents"],
        Targets::Points => ["point card", "point cards"],
        Targets::Any => ["point card or permanent", "point cards or permanents"],
    };
    let frozen = match to {
        Destination::HandFrozen => " They cannot open their next turn with it.",
        Destination::Scrap | Destination::Hand | Destination::Stock => "",
    };
    let words = [whose, kind, place, [frozen, " It needs both targets."]];
    let [whose, kind, place, more] = words.map(|pair| pair[usize::from(two)]);
    write!(f, "{verb} {whose} {kind}{place}.{more}")
}

fn picked_by(picker: Picker) -> &'static str {
    match picker {
        Picker::Opponent => "of their choice",
        Picker::Chance => "at random",
        Picker::Player => "that you pick face down",
    }
}

/// A number of cards.
pub(crate) struct Cards(pub(crate) u8);

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} card{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

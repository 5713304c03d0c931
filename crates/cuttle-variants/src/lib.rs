//! The shipped rule sets of Cuttle, as data for [`cuttle_rules`].
//!
//! ```
//! use cuttle_rules::State;
//!
//! let rules = cuttle_variants::by_name("beamer").expect("a shipped name");
//! let state = State::deal(rules, 42);
//! assert_eq!(cuttle_variants::parse(&state.to_string())?, state);
//! # Ok::<(), cuttle_rules::ParseError>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]

pub use cuttle_rules::CLASSIC;
use cuttle_rules::{
    Destination, Effect, HandLimit, ParseError, Picker, Rank, Rules, RulesBuilder, Setup, State,
    Targets, Visibility, Whose,
};

/// `classic` with a 4 that discards at random, and a 9 that puts its target on top of the stock.
pub static TOPDECK: Rules = table(
    CLASSIC
        .to_builder("topdeck")
        .effect(Rank::Four, Some(Effect::discard(2, Picker::Chance)))
        .effect(
            Rank::Nine,
            Some(Effect::remove(Targets::Permanents, Whose::Either, Destination::Stock)),
        ),
);

/// Brian Wirsing's revision: new one-offs, Aces as counters, and Jacks that take permanents.
pub static BEAMER: Rules = table(
    Rules::builder("beamer")
        .effect(
            Rank::Ace,
            Some(Effect::remove(Targets::Permanents, Whose::Either, Destination::Scrap)),
        )
        .effect(Rank::Two, Some(Effect::scrap_points()))
        .effect(Rank::Three, Some(Effect::scrap_permanents()))
        .effect(Rank::Four, Some(Effect::remove(Targets::Any, Whose::Either, Destination::Stock)))
        .effect(Rank::Five, Some(Effect::discard_down_to(2, Picker::Player, 5)))
        .effect(Rank::Six, Some(Effect::play_from_stock(2, Visibility::Private)))
        .effect(Rank::Seven, Some(Effect::take_from_scrap()))
        .effect(Rank::Nine, Some(Effect::sift(3)))
        .effect(Rank::Ten, Some(Effect::steal(Picker::Player)))
        .counter(Some(Rank::Ace))
        .counter_costs_turn(true)
        .goals([21, 14, 7, 0, 0])
        .jacks_take_permanents(true)
        .queens_protect_queens(false)
        .glasses_show_looks(true)
        .glasses_pick(true),
);

/// The rules of the online game at cuttle.cards in its version 1.0.2, of August 2026.
pub static CUTTLE_CARDS: Rules = table(
    CLASSIC
        .to_builder("cuttle-cards")
        .effect(
            Rank::Two,
            Some(Effect::remove(Targets::Permanents, Whose::Opponent, Destination::Scrap)),
        )
        .effect(Rank::Three, Some(Effect::take_other_rank_from_scrap()))
        .effect(Rank::Five, Some(Effect::discard_and_draw(3)))
        .effect(Rank::Seven, Some(Effect::play_from_stock(2, Visibility::Public)))
        .effect(
            Rank::Nine,
            Some(Effect::remove(Targets::Any, Whose::Opponent, Destination::HandFrozen)),
        )
        .goals([21, 14, 10, 5, 0])
        .hand_limit(Some(HandLimit::Trims(8)))
        .empty_stock_shows_hands(true),
);

/// Version 1.0.0 of cuttle.cards: as [`CUTTLE_CARDS_1_0_1`], but a 3 may take a 3.
pub static CUTTLE_CARDS_1_0_0: Rules = table(
    CUTTLE_CARDS_1_0_1
        .to_builder("cuttle-cards-1-0-0")
        .effect(Rank::Three, Some(Effect::take_from_scrap())),
);

/// Version 1.0.1 of cuttle.cards: as [`CUTTLE_CARDS`], but a hand of eight cannot draw, and nothing
/// is trimmed.
pub static CUTTLE_CARDS_1_0_1: Rules = table(
    CUTTLE_CARDS.to_builder("cuttle-cards-1-0-1").hand_limit(Some(HandLimit::BarsDrawing(8))),
);

/// Version 2.0.0 of cuttle.cards: as [`CUTTLE_CARDS`], but a 9 puts its target on top of the stock.
pub static CUTTLE_CARDS_2_0_0: Rules =
    table(CUTTLE_CARDS.to_builder("cuttle-cards-2-0-0").effect(
        Rank::Nine,
        Some(Effect::remove(Targets::Any, Whose::Opponent, Destination::Stock)),
    ));

/// Every shipped rule set, starting with [`MAIN`]. A later release can add to its end.
pub static ALL: &[&Rules] = &[
    &CLASSIC,
    &TOPDECK,
    &BEAMER,
    &CUTTLE_CARDS,
    &CUTTLE_CARDS_1_0_0,
    &CUTTLE_CARDS_1_0_1,
    &CUTTLE_CARDS_2_0_0,
];

/// The four main rule sets, which studies, training and benchmarks go over.
///
/// Only their names are barred to house rules, so this list must never grow: a longer one would
/// refuse files that users have stored. A user's rule set may have the name of any other in
/// [`ALL`], and where it is loaded the name means the user's.
pub static MAIN: &[&Rules] = &[&CLASSIC, &TOPDECK, &BEAMER, &CUTTLE_CARDS];

/// The shipped rule set with this name, in any letter case.
#[must_use]
pub fn by_name(name: &str) -> Option<&'static Rules> {
    ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
}

/// What a player calls a shipped rule set, such as `cuttle.cards 1.0.2`. House rules have no title,
/// whatever their name.
#[must_use]
pub fn title(rules: &Rules) -> Option<&'static str> {
    about(rules).map(|(title, _)| title)
}

/// What a shipped rule set is, in a line for a player. House rules have none, whatever their name.
#[must_use]
pub fn description(rules: &Rules) -> Option<&'static str> {
    about(rules).map(|(_, description)| description)
}

fn about(rules: &Rules) -> Option<(&'static str, &'static str)> {
    #[rustfmt::skip]
    let all = [
        (&CLASSIC, "Classic", "the traditional rules of Cuttle"),
        (&TOPDECK, "Topdeck", "classic, but a 4 discards at random and a 9 puts its target on the stock"),
        (&BEAMER, "Beamer", "Brian Wirsing's revision, with other one-offs and Aces as counters"),
        (&CUTTLE_CARDS, "cuttle.cards 1.0.2", "the rules of the site cuttle.cards in its version 1.0.2"),
        (&CUTTLE_CARDS_1_0_0, "cuttle.cards 1.0.0", "the site's version 1.0.0: a hand of eight cannot draw, and a 3 may take a 3"),
        (&CUTTLE_CARDS_1_0_1, "cuttle.cards 1.0.1", "the site's version 1.0.1: a hand of eight cannot draw"),
        (&CUTTLE_CARDS_2_0_0, "cuttle.cards 2.0.0", "the site's version 2.0.0: a 9 puts its target on the stock"),
    ];
    all.into_iter().find_map(|(shipped, title, words)| (shipped == rules).then_some((title, words)))
}

/// Reads a position under the shipped rule set that it names, or under `classic` if it names none.
///
/// # Errors
/// If the text cannot be read, names a rule set that is not shipped, or is no valid position.
pub fn parse(text: &str) -> Result<State<'static>, ParseError> {
    let setup: Setup = text.parse()?;
    let rules = match &setup.rules {
        None => &CLASSIC,
        Some(name) => {
            by_name(name).ok_or_else(|| ParseError::UnknownRules { name: name.clone() })?
        }
    };
    Ok(setup.build(rules)?)
}

/// Runs at compile time, where a bad rule set fails the build.
const fn table(builder: RulesBuilder) -> Rules {
    match builder.build() {
        Ok(rules) => rules,
        Err(_) => panic!("a shipped rule set is invalid"),
    }
}

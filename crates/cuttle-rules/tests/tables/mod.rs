//! The first four rule sets, for tests that must run in this crate's package alone.
//!
//! `cuttle-variants` depends on this crate, so it cannot be used here. A test in
//! `cuttle-reference` holds these tables equal to the shipped ones.

#![allow(dead_code, reason = "each test program uses some of the tables")]

pub(crate) use cuttle_rules::CLASSIC;
use cuttle_rules::Destination::{HandFrozen, Scrap, Stock};
use cuttle_rules::Rank::{Ace, Five, Four, Nine, Seven, Six, Ten, Three, Two};
use cuttle_rules::Targets::{Any, Permanents};
use cuttle_rules::Whose::{Either, Opponent};
use cuttle_rules::{
    Effect, HandLimit, ParseError, Picker, Rules, RulesBuilder, Setup, State, Visibility,
};

pub(crate) static TOPDECK: Rules = built(
    CLASSIC
        .to_builder("topdeck")
        .effect(Four, Some(Effect::discard(2, Picker::Chance)))
        .effect(Nine, Some(Effect::remove(Permanents, Either, Stock))),
);

pub(crate) static BEAMER: Rules = built(
    Rules::builder("beamer")
        .effect(Ace, Some(Effect::remove(Permanents, Either, Scrap)))
        .effect(Two, Some(Effect::scrap_points()))
        .effect(Three, Some(Effect::scrap_permanents()))
        .effect(Four, Some(Effect::remove(Any, Either, Stock)))
        .effect(Five, Some(Effect::discard_down_to(2, Picker::Player, 5)))
        .effect(Six, Some(Effect::play_from_stock(2, Visibility::Private)))
        .effect(Seven, Some(Effect::take_from_scrap()))
        .effect(Nine, Some(Effect::sift(3)))
        .effect(Ten, Some(Effect::steal(Picker::Player)))
        .counter(Some(Ace))
        .counter_costs_turn(true)
        .goals([21, 14, 7, 0, 0])
        .jacks_take_permanents(true)
        .queens_protect_queens(false)
        .glasses_show_looks(true)
        .glasses_pick(true),
);

pub(crate) static CUTTLE_CARDS: Rules = built(
    CLASSIC
        .to_builder("cuttle-cards")
        .effect(Two, Some(Effect::remove(Permanents, Opponent, Scrap)))
        .effect(Three, Some(Effect::take_other_rank_from_scrap()))
        .effect(Five, Some(Effect::discard_and_draw(3)))
        .effect(Seven, Some(Effect::play_from_stock(2, Visibility::Public)))
        .effect(Nine, Some(Effect::remove(Any, Opponent, HandFrozen)))
        .goals([21, 14, 10, 5, 0])
        .hand_limit(Some(HandLimit::Trims(8)))
        .empty_stock_shows_hands(true),
);

pub(crate) static ALL: &[&Rules] = &[&CLASSIC, &TOPDECK, &BEAMER, &CUTTLE_CARDS];

/// Reads a position under the table that it names, or under `classic`.
pub(crate) fn parse(text: &str) -> Result<State<'static>, ParseError> {
    let name = text.parse::<Setup>()?.rules.unwrap_or_else(|| "classic".into());
    let rules = ALL.iter().find(|rules| rules.name().eq_ignore_ascii_case(&name));
    State::parse(rules.ok_or(ParseError::UnknownRules { name })?, text)
}

pub(crate) const fn built(builder: RulesBuilder) -> Rules {
    match builder.build() {
        Ok(rules) => rules,
        Err(_) => panic!("the table is invalid"),
    }
}

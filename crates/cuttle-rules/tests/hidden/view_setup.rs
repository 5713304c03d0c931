//! A client rebuilds a view from its parts, and bad parts are refused.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, Ending, Field, Game, Rest, ViewError, ViewSetup, Viewer};
use fastrand::Rng;

use crate::games::{card, cards, for_random_games, game, replay};
use crate::knowledge::assert_fits;

#[test]
fn a_view_is_rebuilt_from_its_parts() {
    let assert_rebuilt = |game: &Game| {
        for view in Viewer::ALL.map(|viewer| game.view(viewer)) {
            let rebuilt = ViewSetup::from(&view).build(game.rules()).unwrap();
            assert_eq!((rebuilt.key(), rebuilt), (view.key(), view));
        }
    };
    for_random_games(60, |game, rng| {
        replay(game, assert_rebuilt);
        let mut game = game.clone();
        if (if rng.bool() { game.concede(Two) } else { game.agree_stalemate() }).is_ok() {
            assert_rebuilt(&game);
        }
    });
}

/// Why player 1's view of `position` is refused once it is spoilt.
fn refusal(position: &str, spoil: impl FnOnce(&mut ViewSetup)) -> String {
    let game = game(position, "");
    let mut parts = ViewSetup::from(&game.view(One));
    spoil(&mut parts);
    parts.build(game.rules()).unwrap_err().to_string()
}

const PLAIN: &str = "hand1=4C,5C hand2=KS,QS points2=9D";

#[test]
fn a_stock_or_a_rest_in_the_known_part_is_refused() {
    let expected = ViewError::StockInSetup.to_string();
    assert_eq!(refusal(PLAIN, |parts| parts.known.stock.push(card("AC"))), expected);
    assert_eq!(refusal(PLAIN, |parts| parts.known.rest = Some(Rest::Stock)), expected);
}

#[test]
fn sizes_that_do_not_add_up_are_refused() {
    let small_hand = refusal(PLAIN, |parts| parts.hand_sizes[One] = 1);
    assert_eq!(small_hand, "hand1: it names more cards than its size");
    let long_stock = refusal(PLAIN, |parts| parts.stock.push(None));
    assert_eq!(long_stock, "the hands and the stock hide 50 cards, but 49 cards are not named");
    let huge_hands = refusal(PLAIN, |parts| parts.hand_sizes = [usize::MAX; 2]);
    assert!(huge_hands.ends_with("but 49 cards are not named"));
}

#[test]
fn an_invalid_position_is_refused() {
    let repeated = refusal(PLAIN, |parts| parts.stock[3] = Some(card("9D")));
    assert_eq!(repeated, "stock: 9D is already in points2");
    assert!(refusal(PLAIN, |parts| parts.known.passes = 1).starts_with("passes:"));
    let other_rules = refusal(PLAIN, |parts| parts.known.rules = Some("beamer".into()));
    assert!(other_rules.starts_with("rules:"));
}

#[test]
fn hiding_a_card_that_the_viewer_sees_is_refused() {
    let hides = |field: Field| format!("{field}: it hides a card that the viewer can see");
    let own = refusal(PLAIN, |parts| parts.known.hands[One] = cards("4C"));
    assert_eq!(own, hides(Field::Hand(One)));
    let glasses = refusal("hand2=KS,QS permanents1=8C", |p| p.known.hands[Two] = cards("KS"));
    assert_eq!(glasses, hides(Field::Hand(Two)));
    let shown = refusal("phase=choose oneoff=7C", |parts| parts.stock[0] = None);
    assert_eq!(shown, hides(Field::Stock));
}

#[test]
fn an_ending_must_fit_the_position() {
    const WON: &str = "points1=TC,TD,TH";
    let wrong = [
        (PLAIN, Ending::Goal(One)),
        (PLAIN, Ending::Passes),
        (WON, Ending::Goal(Two)),
        (WON, Ending::Conceded(Two)),
        (WON, Ending::Agreed),
    ];
    for (position, ending) in wrong {
        let expected = format!("ending: `{ending}` does not fit the position");
        assert_eq!(refusal(position, |parts| parts.ending = Some(ending)), expected);
    }
    let view = game(WON, "").view(Two);
    let mut parts = ViewSetup::from(&view);
    parts.ending = None;
    assert_eq!(parts.build(view.rules()), Ok(view));
}

fn jumble(parts: &mut ViewSetup, rng: &mut Rng) {
    let card = Card::ALL[rng.usize(..Card::COUNT)];
    let player = if rng.bool() { One } else { Two };
    let depth = rng.usize(..4);
    match rng.u8(..10) {
        0 => parts.viewer = Viewer::ALL[rng.usize(..3)],
        1 => parts.known.hands[player] ^= card.into(),
        2 => parts.hand_sizes[player] = rng.usize(..60),
        3 => parts.hand_sizes.reverse(),
        4 if depth < parts.stock.len() => parts.stock[depth] = rng.bool().then_some(card),
        5 => parts.hand_sizes[player] += usize::from(parts.stock.pop().is_some()),
        6 => parts.known.frozen = Some(card),
        7 => parts.known.oneoff = Some(card),
        8 => parts.known.target = Some(card),
        _ => parts.known.turn = player,
    }
}

#[test]
fn jumbled_parts_are_refused_or_give_a_sound_view_of_just_those_parts() {
    for_random_games(120, |game, rng| {
        for _ in 0..20 {
            let mut parts = ViewSetup::from(&game.view(Viewer::ALL[rng.usize(..3)]));
            (0..rng.u8(1..3)).for_each(|_| jumble(&mut parts, rng));
            if let Ok(view) = parts.build(game.rules()) {
                assert_eq!(ViewSetup::from(&view), parts);
                assert_fits(&view, &view.sample(|n| rng.usize(..n)));
            }
        }
    });
}

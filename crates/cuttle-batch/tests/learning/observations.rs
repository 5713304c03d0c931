//! An observation holds what its slices are said to, and the whole of the view.

use std::collections::HashSet;

use cuttle_batch::{ActionSpace, Encoder};
use cuttle_rules::{
    Actor, Card, CardSet, Game, Outcome, Player, Prompt, Rank, State, Suit, View, Viewer,
};
use fastrand::Rng;

use crate::support::{allowed, tables};

/// Calls `check` with each viewer's view at each move of games from deals and from any position.
fn for_many_views(mut check: impl FnMut(&View, &ActionSpace)) {
    let mut rng = Rng::with_seed(1);
    for rules in tables(30) {
        let actions = ActionSpace::new(&rules);
        for round in 0..6 {
            let mut bytes = [0; 256];
            rng.fill(&mut bytes);
            let starts = [State::deal(&rules, rng.u64(..)), State::arbitrary_under(&rules, &bytes)];
            let mut game = Game::new(starts[round % 2]);
            loop {
                check(&game.view(rng.choice(Viewer::ALL).unwrap()), &actions);
                match rng.choice(game.legal_moves()) {
                    Some(_) if game.moves().len() == 50 => game.concede(Player::Two).unwrap(),
                    Some(mv) => game.play(mv).unwrap(),
                    None => break,
                }
            }
        }
    }
}

/// The slice called `name`, worked out plainly from the view's accessors.
fn plainly(name: &str, view: &View) -> Vec<u8> {
    use Prompt::*;
    let own = if view.viewer() == Player::Two.into() { Player::Two } else { Player::One };
    let (other, sides) = (own.opponent(), [own, own.opponent()]);
    let by_card = |entry: &dyn Fn(Card) -> usize| Card::ALL.map(|card| entry(card) as u8).to_vec();
    let plane = |cards: CardSet| by_card(&|card| cards.contains(card).into());
    let lone = |card: Option<Card>| plane(card.into_iter().collect());
    let with_top_jacks = |player| {
        let layout = view.points(player) | view.permanents(player);
        view.permanents(player)
            | layout.iter().flat_map(|card| view.jacks_on(card).last()).collect()
    };
    let jack_places = Suit::ALL.map(|suit| {
        let level = |host| view.jacks_on(host).position(|jack| jack == Card::new(Rank::Jack, suit));
        Card::ALL.into_iter().find_map(|host| Some([host.index(), level(host)?]))
    });
    let from_one = |place: Option<usize>| place.map_or(0, |place| place + 1);
    match name {
        "own_hand" => plane(view.hand(own)),
        "opponent_hand" => plane(view.hand(other)),
        "own_points" => plane(view.points(own)),
        "opponent_points" => plane(view.points(other)),
        "own_permanents" => plane(with_top_jacks(own)),
        "opponent_permanents" => plane(with_top_jacks(other)),
        "jacks" => by_card(&|card| view.jacks_on(card).count()),
        "scrap" => plane(view.scrap()),
        "hidden" => plane(view.hidden()),
        "stock" => by_card(&|card| from_one(view.stock().position(|known| known == Some(card)))),
        "stock_top" => lone(view.stock().next().flatten()),
        "looked_at" => plane(view.looked_at()),
        "oneoff" => lone(view.oneoff()),
        "targets" => {
            let targets = [view.target(), view.second_target()];
            by_card(&|card| from_one(targets.iter().position(|&target| target == Some(card))))
        }
        "counters" => plane(view.counters()),
        "frozen" => lone(view.frozen()),
        "jack_hosts" => jack_places.map(|place| from_one(place.map(|p| p[0])) as u8).into(),
        "jack_levels" => jack_places.map(|place| from_one(place.map(|p| p[1])) as u8).into(),
        "hand_sizes" => sides.map(|player| view.hand_size(player) as u8).into(),
        "totals" => sides.map(|player| view.total(player)).into(),
        "goals" => sides.map(|player| view.goal(player)).into(),
        "stock_size" => vec![view.stock().len() as u8],
        "passes" => vec![view.passes()],
        "discards_left" => vec![view.discards_left()],
        "dealer" => vec![own.index() as u8],
        "own_turn" => vec![(view.turn() == own).into()],
        "to_move" => one_hot(&[own.into(), other.into(), Actor::Chance], view.to_move()),
        "prompt" => {
            let first = [Turn, Respond, PlayFromStock, TakeFromScrap, Discard];
            let later = [DiscardToDraw, Return, Steal, Trim, SecondTarget];
            one_hot([first, later].as_flattened(), view.prompt())
        }
        "outcome" => {
            one_hot(&[Outcome::Won(own), Outcome::Won(other), Outcome::Stalemate], view.outcome())
        }
        _ => panic!("no test of the slice {name}"),
    }
}

fn one_hot<T: PartialEq>(all: &[T], which: Option<T>) -> Vec<u8> {
    all.iter().map(|each| (Some(each) == which.as_ref()).into()).collect()
}

#[test]
fn each_slice_holds_what_its_name_says_and_stays_in_its_bounds() {
    let (encoder, mut used, mut second_targets) = (Encoder::V1, HashSet::new(), 0);
    let mut observation = vec![0xff; encoder.size()];
    for_many_views(|view, _| {
        encoder.encode_into(view, &mut observation).unwrap();
        for slice in encoder.slices() {
            let (name, entries) = (slice.name(), &observation[slice.range()]);
            assert_eq!(entries, plainly(name, view), "{name} of {view:?}");
            assert!(entries.iter().all(|&entry| entry <= slice.max()), "{name} of {view:?}");
            used.extend(entries.iter().any(|&entry| entry > 0).then_some(name));
            second_targets += usize::from(name == "targets" && entries.contains(&2));
        }
    });
    assert_eq!(used.len(), encoder.slices().len(), "only these were ever above 0: {used:?}");
    assert!(second_targets > 0);
}

#[test]
fn the_slices_fill_the_observation_and_are_found_by_name() {
    let encoder = Encoder::V1;
    assert!(encoder.slices().iter().flat_map(|slice| slice.range()).eq(0..encoder.size()));
    assert!(encoder.slices().iter().all(|&slice| encoder.slice(slice.name()) == Some(slice)));
    assert_eq!(encoder.slice("own"), None);
}

#[test]
fn the_mask_of_a_view_is_its_legal_moves() {
    for_many_views(|view, actions| {
        let mut mask = vec![true; actions.count()];
        actions.mask(view, &mut mask).unwrap();
        let mut legal = view.legal_moves();
        legal.sort();
        assert!(allowed(&mask).into_iter().map(|n| actions.moves()[n]).eq(legal), "{view:?}");
    });
}

#[test]
fn the_house_rules_have_their_actions() {
    let rules = tables(0).find(|rules| rules.name() == "house").unwrap();
    let actions = ActionSpace::new(&rules);
    let masked = |position: &str, moves: &[&str]| {
        let mut game = Game::new(State::parse(&rules, position).unwrap());
        moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        let mut mask = vec![false; actions.count()];
        actions.mask(&game.view(Player::One), &mut mask).unwrap();
        allowed(&mask).into_iter().map(|n| actions.moves()[n].to_string()).collect::<Vec<_>>()
    };
    let nine = "hand1=9H points2=3C,TS permanents2=KD rest=stock";
    assert_eq!(masked(nine, &["oneoff 9H TS"]), ["take 3C", "take KD"]);
    let seven = "hand1=7H points1=4D stock=JS rest=stock";
    assert_eq!(masked(seven, &["oneoff 7H", "resolve"]), ["jack JS 4D"]);
}

#[test]
fn an_action_leads_back_to_its_move() {
    for rules in tables(5) {
        let actions = ActionSpace::new(&rules);
        let numbered = cuttle_rules::Move::all().filter_map(|mv| Some((actions.action(mv)?, mv)));
        assert!(numbered.eq(rules.possible_moves().enumerate()));
        assert!(actions.moves().iter().copied().eq(rules.possible_moves()));
    }
}

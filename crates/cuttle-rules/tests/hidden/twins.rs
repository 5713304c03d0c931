//! Two games that differ only in cards which a viewer never saw look the same to that viewer.

use std::hash::{BuildHasher, RandomState};

use cuttle_rules::{Action, Card, CardSet, Game, Guesser, Move, MoveError, Setup, View, Viewer};
use fastrand::Rng;

use crate::games::{for_random_games, game_under, house, replay};
use crate::model::Notes;
use crate::resampling::resample;

/// Asks the model, since a view that leaked a card would also spare it from being swapped.
fn never_seen(game: &Game, viewer: Viewer) -> CardSet {
    let mut state = game.start();
    let mut notes = Notes::new(viewer, &state);
    let mut unseen = notes.unknown(&state);
    for &mv in game.moves() {
        notes.watch(&state, mv);
        state = state.apply(mv).unwrap();
        unseen &= notes.unknown(&state);
    }
    unseen
}

/// Each card's double, by index: `cards` are shuffled among themselves, and the others stay.
fn doubles(cards: CardSet, rng: &mut Rng) -> [Card; Card::COUNT] {
    let mut shuffled: Vec<Card> = cards.iter().collect();
    rng.shuffle(&mut shuffled);
    Card::ALL.map(|card| if cards.contains(card) { shuffled.pop().unwrap() } else { card })
}

/// The start of a twin of `whole`, and the move that it makes for each of `whole`'s.
pub(crate) fn twin_of(
    whole: &Game,
    viewer: Viewer,
    rng: &mut Rng,
) -> (Game, impl Fn(Move) -> Move + use<>) {
    let doubles = doubles(never_seen(whole, viewer), rng);
    let double = move |card: Card| doubles[card.index()];
    let mut setup = Setup::from(whole.start());
    setup.hands = setup.hands.map(|hand| hand.iter().map(double).collect());
    setup.stock = setup.stock.into_iter().map(double).collect();
    (Game::new(setup.build(whole.rules()).unwrap()), move |mv: Move| match mv.action() {
        Action::Return { card } => Move::return_card(double(card)),
        _ => mv,
    })
}

fn check_twins(whole: &Game, viewer: Viewer, rng: &mut Rng) {
    let mut game = Game::new(whole.start());
    let (mut twin, twins_move) = twin_of(whole, viewer, rng);

    for &mv in whole.moves() {
        assert_eq!(game.view(viewer), twin.view(viewer));
        if rng.u8(..8) == 0 {
            assert_alike(&mut game, &mut twin, viewer, rng);
        }
        let twins_move = twins_move(mv);
        // A discard or a forced Jack needs the unseen cards beside it to be unplayable too.
        if let Err(MoveError::MustPlay { .. } | MoveError::OwnCard { .. }) =
            twin.state().apply(twins_move)
        {
            break;
        }
        game.play(mv).unwrap();
        twin.play(twins_move).unwrap();
    }
    assert_alike(&mut game, &mut twin, viewer, rng);
    let seed = rng.u64(..);
    assert_eq!(resample(&game, viewer, seed), resample(&twin, viewer, seed));
}

fn assert_alike(game: &mut Game, twin: &mut Game, viewer: Viewer, rng: &mut Rng) {
    assert_eq!(game.events(viewer), twin.events(viewer));
    let (hasher, seed) = (RandomState::new(), rng.u64(..));
    let all_that_shows = |view: View| {
        let mut rng = Rng::with_seed(seed);
        let sample = view.sample(|n| rng.usize(..n)).to_string();
        let texts = [format!("{view:?}"), view.diagram().to_string(), sample];
        (view.key(), hasher.hash_one(&view), view.options(), texts, view)
    };
    assert_eq!(all_that_shows(game.view(viewer)), all_that_shows(twin.view(viewer)));

    assert_eq!(game.bookmark(viewer), twin.bookmark(viewer));
    let guess = |game: &Game| {
        let (guesser, mut rng) =
            (Guesser::new(&game.view(viewer), game.events(viewer)), Rng::with_seed(seed));
        let (state, knowledge) = guesser.guess(|n| rng.usize(..n));
        (state.to_string(), knowledge)
    };
    assert_eq!(guess(game), guess(twin));

    let Viewer::Player(player) = viewer else { return };
    let [card, target] = [(); 2].map(|()| Card::ALL[rng.usize(..Card::COUNT)]);
    let guesses = [Move::points, Move::oneoff, Move::counter, Move::take, Move::discard]
        .map(|verb| verb(card))
        .into_iter()
        .chain([Move::return_card(card), Move::scuttle(card, target), Move::jack(card, target)]);
    // The legal moves of whoever is to move are the likeliest to tell the twins apart.
    for mv in guesses.chain(game.legal_moves()).chain(twin.legal_moves()) {
        let [answer, twins_answer] =
            [&mut *game, &mut *twin].map(|game| game.play_as(player, mv).map(|()| game.undo()));
        assert_eq!(answer, twins_answer, "{mv}");
        let view = game.view(player);
        assert_eq!(game.check(player, mv), answer.map(drop), "{mv}");
        assert_eq!(view.check(mv), answer.map(drop), "{mv}");
        assert_eq!(view.label(mv).is_some(), answer.is_ok(), "{mv}");
    }
}

#[test]
fn twins_look_the_same_to_each_player_and_to_a_spectator() {
    for_random_games(120, |game, rng| {
        for viewer in Viewer::ALL {
            check_twins(game, viewer, rng);
        }
    });
}

#[test]
fn twins_look_the_same_through_a_second_target_and_a_forced_jack() {
    let position = "turn=2 hand2=9C,6C points2=5C,2C permanents1=KS stock=JC,JD rest=stock";
    let mut rng = Rng::with_seed(8);
    for moves in ["oneoff 9C KS,take 5C,resolve,draw,draw", "oneoff 6C,resolve,jack JD 2C"] {
        replay(&game_under(&house(), position, moves), |game| {
            Viewer::ALL.into_iter().for_each(|viewer| check_twins(game, viewer, &mut rng));
        });
    }
}

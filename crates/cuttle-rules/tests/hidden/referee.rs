//! What a referee allows two players, and what it tells them.

use cuttle_rules::OfferKind::{Stalemate, Takeback};
use cuttle_rules::OfferState::{Declined, Lapsed, Open};
use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Actor, Bookmark, CLASSIC, Card, Ending, Event, Game, Offer, Player, Referee, RefereeError,
    Refusal, Request, State, Viewer,
};
use fastrand::Rng;

use crate::games::{for_random_games, game};
use crate::twins::twin_of;

/// Sends each of `requests`, such as `1 draw,2 offer stalemate`, until one is refused. Gives the
/// code of that refusal.
fn send(referee: &mut Referee, requests: &str) -> Result<(), String> {
    for line in requests.split(',') {
        let ((player, request), before) = (line.split_once(' ').unwrap(), referee.clone());
        if let Err(error) =
            referee.request_with(player.parse().unwrap(), request.parse().unwrap(), |_| 0)
        {
            assert_eq!(*referee, before);
            return Err(Refusal::from(error).code().into());
        }
    }
    Ok(())
}

fn after(position: &str, requests: &str) -> Referee {
    let mut referee = Referee::new(game(position, "")).unwrap();
    send(&mut referee, requests).unwrap();
    referee
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let thrice = "1 offer stalemate,1 draw,1 offer stalemate,2 draw,1 offer stalemate,1 draw";
    for (before, request, code) in [
        ("1 draw", "1 draw", "game.notYourMove"),
        ("1 draw", "2 offer takeback", "game.nothingToTakeBack"),
        ("1 draw", "2 accept stalemate", "referee.noOffer"),
        ("1 offer stalemate", "1 accept stalemate", "referee.noOffer"),
        ("1 offer stalemate", "1 decline stalemate", "referee.noOffer"),
        ("1 offer stalemate", "2 accept takeback", "referee.noOffer"),
        ("1 offer stalemate", "2 offer stalemate", "referee.offerOpen"),
        ("1 offer stalemate,1 draw", "2 accept stalemate", "referee.noOffer"),
        ("1 offer stalemate,2 decline stalemate", "1 offer stalemate", "referee.justDeclined"),
        (thrice, "1 offer stalemate", "referee.tooManyOffers"),
        ("1 draw,1 offer takeback,1 concede", "2 accept takeback", "move.gameOver"),
        ("1 points TH", "1 offer takeback", "move.gameOver"),
    ] {
        let mut referee = after("hand1=TH points1=5C,6C", before);
        assert_eq!(send(&mut referee, request), Err(code.into()), "{before}, {request}");
    }
}

#[test]
fn an_offer_can_be_made_again_after_a_move_and_ends_the_game_if_accepted() {
    let referee = after(
        "",
        "1 offer stalemate,2 decline stalemate,1 draw,1 offer stalemate,2 accept stalemate",
    );
    assert_eq!(referee.game().ending(), Some(Ending::Agreed));
    assert_eq!(referee.offers(), [Offer::new(One, Stalemate, Lapsed)]);
}

#[test]
fn a_takeback_goes_as_far_whether_or_not_its_player_could_have_countered() {
    for hand in ["5C,2C", "5C,3C"] {
        let requests = "1 points 5C,2 oneoff 5D,1 resolve,1 offer takeback,2 accept takeback";
        let mut referee = after(&format!("hand1={hand} hand2=5D"), requests);
        assert_eq!(referee.game().moves().len(), 2);
        send(&mut referee, "1 offer takeback,2 accept takeback").unwrap();
        assert_eq!((referee.game().moves(), referee.offers()), (&[][..], &[][..]));
    }
}

#[test]
fn the_referee_asks_about_a_counter_and_moves_for_chance() {
    let mut referee = after("rules=topdeck hand1=4C hand2=KS,QS,5S", "1 oneoff 4C");
    assert_eq!(referee.message(Two, Bookmark::default()).options().len(), 1);
    send(&mut referee, "2 resolve").unwrap();
    assert_eq!((referee.game().moves().len(), referee.game().to_move()), (4, Some(Two.into())));
    let waiting = game("rules=topdeck hand1=4C hand2=KS", "oneoff 4C,resolve");
    assert_eq!(Referee::new(waiting), Err(RefereeError::ChanceToMove));
}

#[test]
fn a_timeout_is_an_ending_of_its_own() {
    let mut referee = after("", "2 offer stalemate");
    let (bookmark, mut conceded) = (referee.game().bookmark(Two), referee.game().clone());
    referee.time_out(One).unwrap();
    let (message, ending) = (referee.message(Two, bookmark), Ending::Timeout(One));
    assert!(matches!(message.events(), [(_, event)] if *event == Event::Ended { ending }));
    assert_eq!((ending.to_string(), ending.outcome().winner()), ("timeout by 1".into(), Some(Two)));
    assert_eq!(
        (message.view().ending(), message.offer(), message.requests()),
        (Some(ending), None, &[][..])
    );
    conceded.concede(One).unwrap();
    assert_ne!(message.view().key(), conceded.view(Two).key());
    assert!(referee.time_out(Two).is_err());
}

#[test]
fn offers_that_no_referee_could_have_had_are_not_restored() {
    let offer = |kind, state| Offer::new(One, kind, state);
    let mut over = game("", "draw");
    over.concede(Two).unwrap();
    for (game, offers) in [
        (game("", ""), vec![offer(Takeback, Open)]),
        (game("", "draw"), vec![offer(Takeback, Open), offer(Stalemate, Open)]),
        (game("", "draw"), vec![offer(Takeback, Declined), offer(Stalemate, Lapsed)]),
        (game("", "draw"), vec![offer(Stalemate, Lapsed); 4]),
        (over, vec![offer(Stalemate, Open)]),
    ] {
        assert_eq!(Referee::restore(game, offers), Err(RefereeError::ImpossibleOffers));
    }
}

#[test]
fn a_request_reads_as_it_is_written_and_as_it_is_typed() {
    assert_eq!(" Offer \t TAKEBACK ".parse(), Ok(Request::Offer(Takeback)));
    for text in ["concede", "accept stalemate", "decline takeback", "scuttle 7H 5C"] {
        assert_eq!(text.parse::<Request>().unwrap().to_string(), text);
    }
    let expected =
        |text: &str| Refusal::from(text.parse::<Request>().unwrap_err()).field("expected").cloned();
    assert_eq!(expected("accept"), Some("a request".into()));
    assert_eq!(expected("points 1Z"), Some("a card".into()));
}

/// Offers, answers and refusals of every kind, before each move of a game and of its twin.
fn check_twins(whole: &Game, viewer: Viewer, rng: &mut Rng) {
    let (twin, twins_move) = twin_of(whole, viewer, rng);
    let Ok(referee) = Referee::new(Game::new(whole.start())) else { return };
    let mut referees = [referee, Referee::new(twin).unwrap()];
    let mut bookmark = Bookmark::default();
    for _ in 0..120 {
        let game = referees[0].game();
        let next =
            game.to_move().and_then(Actor::player).zip(whole.moves().get(game.moves().len()));
        let kind = [Stalemate, Takeback, Takeback][rng.usize(..3)];
        let asked = [Request::Offer(kind), Request::Accept(Takeback), Request::Decline(kind)];
        let (player, requests) = match next.filter(|_| rng.u8(..3) == 0) {
            Some((player, &mv)) => (player, [mv, twins_move(mv)].map(Request::Play)),
            None => (Player::ALL[rng.usize(..2)], [asked[rng.usize(..3)]; 2]),
        };
        let answers = [0, 1].map(|side| referees[side].request_with(player, requests[side], |_| 0));
        let moves = referees.each_ref().map(|referee| referee.game().moves());
        // Once chance has picked another card than in `whole`, the two are twins no more.
        let twins_follow = moves[0].iter().map(|&mv| twins_move(mv)).eq(moves[1].iter().copied());
        if matches!(requests[0], Request::Play(_))
            && !(whole.moves().starts_with(moves[0]) && twins_follow)
        {
            return;
        }
        assert_eq!(answers[0], answers[1]);
        let [message, twins] = referees.each_ref().map(|referee| referee.message(viewer, bookmark));
        assert_eq!(message, twins);
        bookmark = message.bookmark();
        let [referee, _] = &referees;
        assert_eq!(
            Referee::restore(referee.game().clone(), referee.offers().into()).as_ref(),
            Ok(referee)
        );
    }
}

#[test]
#[ignore = "slow"]
fn twins_give_a_viewer_the_same_messages_whatever_is_offered() {
    for_random_games(12, |game, rng| {
        Viewer::ALL.into_iter().for_each(|viewer| check_twins(game, viewer, rng));
    });
}

#[test]
fn a_deal_by_the_callers_generator_can_put_any_card_on_top() {
    let (mut rng, mut tops) = (Rng::with_seed(3), [0_u32; Card::COUNT]);
    for _ in 0..200 * Card::COUNT {
        let state = State::deal_with(&CLASSIC, |n| rng.usize(..n));
        tops[state.stock().next().unwrap().index()] += 1;
    }
    assert!(tops.iter().all(|count| count.abs_diff(200) < 60), "{tops:?}");
}

#[cfg(feature = "getrandom")]
#[test]
fn no_two_secure_deals_are_alike() {
    assert_ne!(Referee::deal(&CLASSIC).unwrap(), Referee::deal(&CLASSIC).unwrap());
}

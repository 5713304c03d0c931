//! Referees, their messages and timeouts. The files in `fixtures/referee` stand for users' data:
//! never change a line of them.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Bookmark, CLASSIC, Ending, Event, Game, Player, Referee, Request, State, View, Viewer,
};
use cuttle_serde::{NumberedEvent, Record, Stored, to_json};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::client::facts;
use crate::games::round_trip;
use crate::version_1::Pinned;

/// One game: at its start, with an offer of each state, and after a timeout.
pub(crate) fn referees() -> [Referee; 3] {
    let start = State::parse(&CLASSIC, "hand1=TD,3C hand2=KS rest=stock").unwrap();
    let fresh = Referee::new(Game::new(start)).unwrap();
    let mut offered = fresh.clone();
    let requests = [
        (Two, "offer stalemate"),
        (One, "points TD"),
        (One, "offer takeback"),
        (Two, "decline takeback"),
        (One, "offer stalemate"),
    ];
    for (player, request) in requests {
        offered.request_with(player, request.parse().unwrap(), |_| 0).unwrap();
    }
    let mut timed_out = offered.clone();
    timed_out.time_out(Two).unwrap();
    [fresh, offered, timed_out]
}

#[test]
fn every_value_keeps_both_its_forms() {
    let mut pinned = Pinned(include_str!("../fixtures/referee/values.tsv").lines());
    let [.., timed_out] = referees();
    pinned.check(referees().map(Stored));
    pinned.check(Player::ALL.map(Ending::Timeout));
    pinned.check([Event::Ended { ending: Ending::Timeout(Two) }]);
    pinned.check([Record::from(timed_out.game())]);
    pinned.check([Stored(timed_out.game().view(One))]);
    let offers = ["offer", "accept", "decline"]
        .map(|verb| ["stalemate", "takeback"].map(|kind| format!("{verb} {kind}")));
    let requests = offers.iter().flatten().map(String::as_str).chain(["concede", "points TD"]);
    pinned.check(requests.map(|text| text.parse::<Request>().unwrap()));
    assert_eq!(pinned.0.next(), None);
}

#[test]
fn a_timeout_comes_back_from_its_record() {
    let [.., timed_out] = referees();
    let json = Record::from(timed_out.game()).to_json().unwrap();
    assert!(json.contains(r#""ending":"timeout by 2""#), "{json}");
    assert_eq!(&Record::from_json(&json).unwrap().to_game(), timed_out.game());
}

#[test]
fn a_restored_referee_tells_every_viewer_the_same() {
    for (seed, rules) in (0..).zip(cuttle_variants::ALL.repeat(2)) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut referee = Referee::new(Game::new(State::deal(rules, seed))).unwrap();
        for _ in 0..60 {
            let player = Player::ALL[rng.usize(..2)];
            let told = referee.message(player, Bookmark::default());
            let others = told.requests().iter().copied().filter(|&it| it != Request::Concede);
            let moves = told.view().legal_moves();
            let requests = Vec::from_iter(moves.iter().map(|&mv| Request::Play(mv)).chain(others));
            let Some(request) = rng.choice(requests) else { continue };
            if request == "accept stalemate".parse().unwrap() {
                continue;
            }
            referee.request_with(player, request, |count| rng.usize(..count)).unwrap();
            let Stored(restored) = to_json(&Stored(&referee)).unwrap().parse().unwrap();
            assert_eq!(referee, restored);
            let after = |referee: &Referee| referee.message(player, told.bookmark());
            assert_eq!(after(&referee), after(&restored));
        }
        round_trip(&Stored(referee));
    }
}

#[test]
fn a_referee_that_cannot_have_been_is_refused() {
    let edits = [
        ("/version", json!(2), "referee.newerVersion"),
        ("/version", json!(0), "file.malformed"),
        ("/offers", json!(null), "file.malformed"),
        ("/offers/0/state", json!("open"), "referee.impossibleOffers"),
        ("/game/ending", json!("timeout by 1"), "referee.impossibleOffers"),
        ("/game/moves/0", json!("points KS"), "record.illegalMove"),
    ];
    for (pointer, wrong, code) in edits {
        let mut json = json!(Stored(&referees()[1]));
        *json.pointer_mut(pointer).unwrap() = wrong;
        assert_eq!(json.to_string().parse::<Stored<Referee>>().unwrap_err().code(), code);
        assert!(Stored::<Referee>::deserialize(json).is_err(), "{pointer}");
    }
}

#[test]
fn a_message_keeps_its_form_and_names_no_hidden_card() {
    let [_, offered, _] = referees();
    let mut lines = include_str!("../fixtures/referee/messages.jsonl").lines();
    for viewer in Viewer::ALL {
        let message = offered.message(viewer, Bookmark::default());
        let json = json!(Stored(&message));
        assert_eq!(facts(&json), facts(&lines.next().unwrap().parse::<Value>().unwrap()));
        assert_eq!(&Stored::<View>::deserialize(&json["view"]).unwrap().0, message.view());
        assert_eq!(
            Vec::<NumberedEvent>::deserialize(&json["events"]).unwrap().len(),
            message.events().len()
        );
        assert_eq!(json.to_string().contains("KS"), viewer == Two.into());
    }
}

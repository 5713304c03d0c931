//! Hints, forced wins in a review, and the reasons of both.

use cuttle_ai::{Agent, Analysis, Hint, MoveVerdict, Network, RatedMove, Search, derive_seed};
use cuttle_rules::{Actor, CardSet, Game, Guesser, Move, Narrator, Player, Rank, State};
use cuttle_variants::{CLASSIC, MAIN};

const WIN_IN_2: &str =
    "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H rest=stock";

fn game(start: &str, moves: &[&str]) -> Game {
    let mut game = Game::new(cuttle_variants::parse(start).unwrap());
    moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn hint(game: &Game, iterations: u32, seed: u64) -> Option<Hint> {
    let (player, mut search) = (game.to_move()?.player()?, Search::new(iterations));
    search.observe(game.events(player));
    search.hint(&game.view(player), seed)
}

fn first_rated(game: &Game, iterations: u32, seed: u64) -> RatedMove {
    Analysis::run(game, &Search::new(iterations), seed).moves()[0]
}

/// So many random moves into a game.
fn opening(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(State::deal(MAIN[seed as usize % MAIN.len()], seed));
    let mut rng = fastrand::Rng::with_seed(seed);
    while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < moves) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_hint_names_a_forced_win_and_plays_it_out() {
    let mut game = game(WIN_IN_2, &[]);
    let Hint { moves, reason, .. } = hint(&game, 500, 0).unwrap();
    assert_eq!(moves, Search::new(500).rate(&game.view(Player::One), 0));
    assert_eq!((moves[0].to_string(), moves[0].score), ("win in 2".into(), 1.0));
    assert!(reason.to_string().contains("wins in 2, whatever the opponent holds or plays."));
    // The glasses show the whole hand, so the line is legal as the cards lie.
    reason.chosen.line.moves().iter().for_each(|it| game.play(it.mv).unwrap());
    assert_eq!(game.state().total(Player::One), 21);
    assert_eq!(Search::new(500).hint(&game.view(Player::One), 0), None);
}

#[test]
fn a_missed_win_is_a_slip_however_high_the_chance_stays() {
    let analysis = Analysis::run(&game(WIN_IN_2, &["permanent KD"]), &Search::new(500), 0);
    let king = analysis.costliest()[0];
    assert_eq!((king.verdict(), king.missed_win()), (MoveVerdict::Inaccuracy, Some(2)));
    assert!(king.cost() < 0.04 && king.reason.unwrap().to_string().contains("wins in 2"));

    let analysis = Analysis::run(&game(WIN_IN_2, &["points 7H"]), &Search::new(500), 0);
    let (seven, after) = (analysis.moves()[0], analysis.course()[0]);
    assert_eq!(
        (seven.verdict(), seven.missed_win(), seven.reason),
        (MoveVerdict::Best, None, None)
    );
    assert_eq!((seven.played.win_in, after.chance, after.proven), (Some(2), 1.0, true));
}

#[test]
fn a_reason_names_the_cards_that_win_and_how_often_one_is_held() {
    let start = "hand1=9S,4C,JD,QH hand2=3C,3D points1=5H points2=6C,7D rest=stock";
    let rated = first_rated(&game(start, &["points 4C"]), 3000, 0);
    let (reason, view) = (rated.reason.unwrap(), game(start, &[]).view(Player::One));
    let danger = reason.chosen.danger.unwrap();
    let ranks = [Rank::Eight, Rank::Nine, Rank::Ten].map(CardSet::of_rank);
    assert_eq!(danger.cards, (ranks[0] | ranks[1] | ranks[2]) & view.hidden());

    let odds = Network::shipped().odds(&view, &[]);
    let guesser = Guesser::new(&view, &[]).with_odds(Player::Two, |it| odds[it.rank().index()]);
    let (guesser, mut rng) = (guesser.unwrap(), fastrand::Rng::with_seed(1));
    let hands = (0..4000).map(|_| guesser.guess(|count| rng.usize(..count)).0.hand(Player::Two));
    let held = hands.filter(|&hand| !(hand & danger.cards).is_empty()).count() as f64 / 4000.0;
    assert!((danger.chance - held).abs() < 0.1, "{} against {held}", danger.chance);

    let narrator = Narrator::new(Player::Two).calling(Player::One, "Ann").with_suit_signs();
    let text = reason.tell(&narrator);
    let opening = "Playing 4♣ for points lets you win with any 8, 9 or 10, and you hold one about";
    assert!(text.starts_with(opening), "{text}");
    assert!(text.matches("unless it is countered").count() <= 1, "{text}");
    assert_eq!((reason.chosen.short, reason.chosen.hands), (Some([12, 8]), Some([3, 2])));
    assert_eq!(reason.chosen.line.tell(&narrator)[0], "Ann plays 4♣ for points.");
}

#[test]
fn a_card_that_the_player_has_seen_is_named_as_certain() {
    let start = "hand1=9S,4C permanents1=8C hand2=TD,3D points2=6C,7D rest=stock";
    let reason = first_rated(&game(start, &["points 4C"]), 500, 0).reason.unwrap();
    let danger = reason.chosen.danger.unwrap();
    assert_eq!((danger.cards.first(), danger.chance), (Some("TD".parse().unwrap()), 1.0));
    assert!(reason.to_string().contains("lets the opponent win at once with TD."), "{reason}");
}

#[test]
#[ignore = "slow"]
fn twin_games_that_differ_only_in_hidden_cards_get_the_same_hints_and_reasons() {
    let mut reasons = 0;
    for seed in 0..40 {
        let game = opening(seed, 2 + seed as usize % 9);
        let Some(player) = game.to_move().and_then(Actor::player) else { continue };
        // Cards that the player has never seen trade places, from the deal on.
        let unseen = (0..=game.moves().len()).fold(CardSet::ALL, |unseen, moves| {
            unseen & opening(seed, moves).view(player).hidden()
        });
        let held = (unseen & game.state().hand(player.opponent())).iter();
        let swap = |state: State<'static>, (a, b)| state.with_swapped(a, b).unwrap();
        let start = State::deal(MAIN[seed as usize % MAIN.len()], seed);
        let mut twin = Game::new(
            held.zip(game.state().stock().filter(|&it| unseen.contains(it))).fold(start, swap),
        );
        let replayed = game.moves().iter().try_for_each(|&mv| twin.play(mv));
        if replayed.is_err()
            || twin.events(player) != game.events(player)
            || twin.state() == game.state()
        {
            continue;
        }
        assert_eq!(hint(&game, 200, 3), hint(&twin, 200, 3));
        let worst = hint(&game, 200, 3).unwrap().moves.last().unwrap().mv;
        let [one, other] = [game, twin].map(|mut game| {
            game.play(worst).unwrap();
            let mut review = cuttle_ai::Review::new(&game, &Search::new(200), 3);
            review.nth(game.moves().len() - 1).unwrap().rated
        });
        assert_eq!(one, other);
        reasons += usize::from(one.is_some_and(|it| it.reason.is_some()));
    }
    assert!(reasons >= 10, "{reasons}");
}

#[test]
#[ignore = "slow"]
fn each_slip_has_a_reason_and_a_hinted_move_is_never_one() {
    let search = Search::new(200);
    for seed in 0..6 {
        for rated in Analysis::run(&opening(seed, 30), &search, seed).moves() {
            assert_eq!(rated.reason.is_some(), rated.verdict().is_slip());
            let Some(reason) = rated.reason else { continue };
            let both = [reason.chosen, reason.alternative.unwrap()];
            assert_eq!(both.map(|it| it.rating), [rated.played, rated.best]);
            assert_eq!(both.map(|it| it.line.moves()[0].mv), [rated.played.mv, rated.best.mv]);
        }
        let mut game = opening(seed, 4);
        while game.moves().len() < 12 {
            let number = game.moves().len() as u64 + 1;
            let Some(hint) = hint(&game, 200, derive_seed(seed, number)) else { break };
            game.play(hint.moves[0].mv).unwrap();
        }
        let analysis = Analysis::run(&game, &search, seed);
        assert!(analysis.costliest().iter().all(|it| it.number <= 4));
    }
}

#[test]
fn a_likely_line_is_legal_under_some_deal_and_has_the_reply() {
    let start = State::parse(&CLASSIC, "hand1=9S,4C,QD hand2=3C,3D points2=5C rest=stock").unwrap();
    let view = Game::new(start).view(Player::One);
    let Hint { reason, .. } = Search::new(500).hint(&view, 0).unwrap();
    let mut rng = fastrand::Rng::with_seed(0);
    for outlook in [reason.chosen, reason.alternative.unwrap()] {
        let moves: Vec<Move> = outlook.line.moves().iter().map(|it| it.mv).collect();
        assert!(moves[1..].contains(&outlook.reply.unwrap().mv), "{outlook:?}");
        let mut deals = (0..20_000).map(|_| view.sample(|count| rng.usize(..count)));
        assert!(deals.any(|deal| moves.iter().try_fold(deal, |it, &mv| it.apply(mv)).is_ok()));
    }
}

#[cfg(feature = "results")]
#[test]
fn a_reason_has_the_documented_json_and_reads_back() {
    use serde_json::json;

    let reason = first_rated(&game(WIN_IN_2, &["permanent KD"]), 500, 0).reason.unwrap();
    let (value, best) = (json!(reason), reason.alternative.unwrap());
    assert_eq!((&value["player"], &value["text"]), (&json!(1), &json!(reason.to_string())));
    let keys = Vec::from_iter(value["chosen"].as_object().unwrap().keys().map(String::as_str));
    let all = "countered danger hands kept line lost rating reply short threat wins";
    assert!(keys.len() == 11 && all.split(' ').all(|key| keys.contains(&key)), "{keys:?}");
    let text = &best.line.tell(&Narrator::new(Player::One))[0];
    let first = json!({ "actor": 1, "move": best.rating.mv, "text": text });
    assert_eq!(value["alternative"]["line"][0], first);
    assert_eq!(serde_json::from_value::<cuttle_ai::Reason>(value).unwrap(), reason);
}

#[test]
fn a_loss_at_once_is_told_even_if_no_move_avoids_it() {
    let game = game("hand1=3D hand2=TD,4D permanents1=8C points2=TC,9C rest=stock", &[]);
    let text = hint(&game, 200, 0).unwrap().reason.tell(&Narrator::default());
    assert!(text.contains("lets player 2 win at once with 4D or TD"), "{text}");
}

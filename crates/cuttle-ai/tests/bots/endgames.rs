//! The solver, and the bot's use of it.

use cuttle_ai::{Agent, Search, Solver};
use cuttle_rules::{Game, Outcome, Player, State};
use cuttle_variants::{CLASSIC, TOPDECK};

fn classic(text: &str) -> State<'static> {
    State::parse(&CLASSIC, text).unwrap()
}

#[test]
fn a_3_that_takes_a_3_for_ever_is_a_stalemate() {
    for text in ["hand1=3S,3C hand2=KD rest=scrap", "hand1=3C hand2=3D rest=scrap"] {
        let state = classic(text);
        assert_eq!(Solver::default().solve(&state).unwrap().outcome(), Outcome::Stalemate);
        let best = Search::default().rate(&Game::new(state).view(Player::One), 0)[0];
        assert_eq!((best.score, best.proven), (0.5, true), "{text}");
    }
}

#[test]
fn a_won_line_is_played_to_the_win() {
    for (text, winner) in [
        ("hand1=3C,3D points1=TC,4C hand2=KD rest=scrap", Player::One),
        ("hand1=4C hand2=TD,TH,AS,9D,KH rest=scrap", Player::Two),
        ("hand1=5C points1=TC,TD hand2=QD stock=2D,3H rest=scrap", Player::One),
    ] {
        let solution = Solver::default().solve(&classic(text)).unwrap();
        let end = solution.line().iter().fold(classic(text), |state, &mv| state.apply(mv).unwrap());
        assert_eq!(
            (solution.outcome(), end.outcome()),
            (Outcome::Won(winner), Some(Outcome::Won(winner)))
        );
    }
}

#[test]
fn where_chance_decides_or_the_budget_ends_nothing_is_proven() {
    // Player 2 wins with the King, unless the 4 makes them discard it.
    let text = "hand1=4C hand2=KD,QC,QD points2=7S,7H phase=choose oneoff=4D left=2 rest=scrap";
    assert_eq!(Solver::default().solve(&State::parse(&TOPDECK, text).unwrap()), None);
    let solved = Solver::default().solve(&classic(text)).unwrap();
    assert_eq!(solved.outcome(), Outcome::Won(Player::Two));
    assert_eq!(Solver::new(1000).solve(&State::deal(&CLASSIC, 0)), None);
}

#[test]
fn the_bot_does_not_pass_into_a_stalemate_or_dawdle_over_a_win() {
    let mut game = Game::new(classic("hand1=3C points1=TC,4C passes=2 rest=scrap"));
    while let Some(player) = game.to_move().and_then(|actor| actor.player()) {
        game.play(Search::new(200).choose(&game.view(player), 0).unwrap()).unwrap();
        assert!(game.moves().len() <= 5);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Player::One)));
}

#[test]
fn in_a_drawn_ending_no_estimate_outranks_a_proof_and_the_advice_still_tries() {
    let text = "rules=cuttle-cards hand1=6D,8H,JC hand2=3C,8C,QD,KC points1=AH,7D points2=5D,6H \
                rest=scrap";
    let view = Game::new(cuttle_variants::parse(text).unwrap()).view(Player::One);
    for iterations in [1000, Search::DEFAULT_ITERATIONS] {
        let best = Search::new(iterations).rate(&view, 0)[0];
        assert_eq!((best.score, best.proven), (0.5, true));
        assert_ne!(best.mv, cuttle_rules::Move::PASS);
    }
}

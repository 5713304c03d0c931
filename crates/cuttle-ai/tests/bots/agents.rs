use arbitrary::Unstructured;
use cuttle_ai::{Agent, Arena, Bot, Greedy, Proof, Prover, Random, Search};
use cuttle_rules::{Actor, Card, Game, Move, Player, Rank, Rules, Setup, State};
use cuttle_variants::{CLASSIC, MAIN};
use fastrand::Rng;

use crate::bot;

/// The larger search reads its opponent's past moves.
const FAIR: [&str; 5] = ["random", "greedy", "thumb", "search:40", "search:4000"];
const EVERY: [&str; 5] = ["random", "greedy", "thumb", "search:40", "peeker:2"];

fn mover(game: &Game) -> Option<Player> {
    Player::ALL.into_iter().find(|&player| game.to_move() == Some(Actor::Player(player)))
}

fn choice(bot: &Bot, game: &Game, seed: u64) -> Option<Move> {
    bot.seat(mover(game)?).choose(game, seed)
}

/// A game of up to 25 random moves, in which a player is to move.
fn game_under_way(rules: &Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(State::deal(rules, rng.u64(..)));
    for _ in 0..rng.u32(..25) {
        let Some(mv) = rng.choice(game.legal_moves().to_vec()) else { break };
        game.play(mv).unwrap();
    }
    while mover(&game).is_none() {
        game.undo();
    }
    game
}

#[track_caller]
fn assert_all_play_legally(state: State<'_>, seed: u64) {
    let game = Game::new(state);
    for bot in EVERY.map(bot) {
        for player in Player::ALL {
            let mv = bot.seat(player).choose(&game, seed);
            assert_eq!(mv.is_some(), mover(&game) == Some(player), "{bot} in {state}");
            assert!(mv.is_none_or(|mv| state.is_legal(mv)), "{bot} in {state}");
            assert_eq!(mv, bot.seat(player).choose(&game, seed), "{bot} in {state}");
        }
    }
}

#[test]
fn on_any_table_a_bot_makes_a_legal_move_and_the_same_for_the_same_seed() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..150 {
        let bytes = Vec::from_iter((0..600).map(|_| rng.u8(..)));
        let rules: Rules = Unstructured::new(&bytes[..200]).arbitrary().unwrap();
        assert_all_play_legally(State::arbitrary_under(&rules, &bytes[200..]), seed);
    }
}

#[test]
fn huge_hands_and_endless_threes_do_not_trap_a_search() {
    let hand = |half: usize| {
        Vec::from_iter(Card::ALL.iter().skip(half).step_by(2).map(Card::to_string)).join(",")
    };
    let huge = format!("hand1={} hand2={}", hand(0), hand(1));
    let endless = ["hand1=3C,7C hand2=3D,7D rest=scrap", "hand1=3C scrap=3D,3H rest=stock"];
    for rules in MAIN {
        for text in endless.into_iter().chain([&*huge]) {
            assert_all_play_legally(State::parse(rules, text).unwrap(), 0);
        }
    }
}

#[test]
fn an_agent_that_is_not_to_move_gives_no_move() {
    let view = Game::new(State::deal(&CLASSIC, 0)).view(Player::Two);
    let agents: [Box<dyn Agent>; 3] =
        [Box::new(Random), Box::new(Greedy), Box::new(Search::new(9))];
    assert_eq!(agents.map(|mut agent| agent.choose(&view, 0)), [None; 3]);
}

/// The same moves from a start where the cards still hidden from `player` have changed places, if
/// those moves are legal there and look the same to `player`.
fn twin(game: &Game, player: Player, rng: &mut Rng) -> Option<Game> {
    let hidden = game.view(player).hidden();
    let mut shuffled = Vec::from_iter(hidden);
    rng.shuffle(&mut shuffled);
    let mut double = |card| if hidden.contains(card) { shuffled.pop().unwrap() } else { card };
    let mut setup = Setup::from(game.start());
    setup.hands = setup.hands.map(|hand| hand.iter().map(&mut double).collect());
    setup.stock = setup.stock.into_iter().map(double).collect();
    let mut twin = Game::new(setup.build(game.rules()).unwrap());
    game.moves().iter().try_for_each(|&mv| twin.play(mv)).ok()?;
    (twin.events(player) == game.events(player) && twin.state() != game.state()).then_some(twin)
}

#[test]
fn in_twin_games_only_the_peeker_moves_differently() {
    let mut rng = Rng::with_seed(2);
    let (mut twins, mut peeks) = (0, 0);
    for (seed, rules) in (0..160).zip(MAIN.iter().cycle()) {
        let game = game_under_way(rules, &mut rng);
        let Some(twin) = twin(&game, mover(&game).unwrap(), &mut rng) else { continue };
        let differs = |bot: &Bot| choice(bot, &game, seed) != choice(bot, &twin, seed);
        for bot in FAIR.map(bot) {
            assert!(!bot.cheats() && !differs(&bot), "{bot} in {game:?}");
        }
        twins += 1;
        peeks += u32::from(differs(&bot("peeker")));
    }
    assert!(twins > 120 && peeks > 10, "{twins} twins, {peeks} peeks");
}

#[track_caller]
fn assert_finds(position: &str, wanted: &str) {
    for rules in MAIN {
        let game = Game::new(State::parse(rules, position).unwrap());
        for (name, seed) in ["greedy", "search:200"].into_iter().flat_map(|n| [(n, 0), (n, 1)]) {
            let mv = choice(&bot(name), &game, seed).unwrap();
            assert_eq!(mv.to_string(), wanted, "{name} in {}", game.state());
        }
    }
}

#[test]
fn greedy_and_search_take_a_win() {
    assert_finds("hand1=3C,8D,QS points1=6C,7D hand2=4H,5H rest=stock", "points 8D");
    assert_finds("hand1=3C,KD points1=7C,7D hand2=4H,5H rest=stock", "permanent KD");
    assert_finds("hand1=3C,JD points1=6C,7D points2=4S,9S hand2=4H rest=stock", "jack JD 9S");
}

#[test]
fn the_best_level_plays_out_every_win_in_3_against_the_best_defence() {
    let (prover, mut missed_by_the_policy) = (Prover::default(), 0);
    for text in [
        "rules=topdeck hand1=AS,6C,7C,9D,TS hand2=7H,8D,8H,JS,QC,KC,KD points1=TH \
         stock=5H,9H,QS,4C rest=scrap",
        "rules=beamer hand1=5C,5S,8C,KD,KS hand2=2D,2H,6H,8D,8S stock=8H rest=scrap",
        "rules=beamer turn=2 hand1=3D,3S,7C,9C hand2=AS,TH,TS points1=9S points2=7H permanents2=8S \
         scrap=AD,2C,2D,4C,4D,4S,5C,5H,5S,JD,QD rest=stock",
        "rules=cuttle-cards hand1=AC,4D,7S,9C,KS hand2=2D,2S,8D,JH,JS points1=6H points2=8C \
         permanents1=QH stock=8S,QD rest=scrap",
    ] {
        let game = Game::new(cuttle_variants::parse(text).unwrap());
        let player = mover(&game).unwrap();
        let mut view = game.view(player);
        while view.outcome().is_none() {
            let Ok(Proof::Win(win)) = prover.prove(&view, 3) else { panic!("{view:?}") };
            let [policy, best] = [Search::new(1), Search::level(Search::LEVELS)]
                .map(|mut search| search.choose(&view, 0).unwrap());
            assert!(win.moves().contains(&best), "{best} in {view:?}");
            missed_by_the_policy += u32::from(!win.moves().contains(&policy));
            view = prover.defend(&view, win.turns(), best).unwrap().view().clone();
        }
        assert_eq!(view.outcome().and_then(|it| it.winner()), Some(player), "{text}");
    }
    assert!(missed_by_the_policy > 0);
}

#[test]
fn a_sure_win_comes_before_one_that_could_be_countered() {
    let both = "hand1=2C,8D points1=6C,7D points2=9S+JD hand2=4H rest=stock";
    let game = Game::new(State::parse(&CLASSIC, both).unwrap());
    for (name, seed) in (0..20).flat_map(|seed| [("greedy", seed), ("search:50", seed)]) {
        assert_eq!(choice(&bot(name), &game, seed), "points 8D".parse().ok(), "{name}");
    }
}

#[test]
fn of_two_cards_of_a_rank_the_higher_suit_is_taken_and_the_lower_given_up() {
    for scrap in ["TC,TS", "4D,TC,TS"] {
        let text = format!("phase=choose oneoff=3C scrap={scrap} points1=5C,6C rest=stock");
        let game = Game::new(State::parse(&CLASSIC, &text).unwrap());
        for name in ["greedy", "search:200"] {
            assert_eq!(choice(&bot(name), &game, 0), "take TS".parse().ok(), "{name} in {text}");
        }
    }
    assert_finds("hand1=8C,8S points1=6C,7D hand2=4H rest=stock", "points 8C");
}

#[test]
fn greedy_and_search_stop_a_loss() {
    // The glasses show the 8 that wins next turn.
    let threat = "permanents1=8C points2=6S,7S hand2=8H rest=stock";
    for rules in MAIN {
        let state = State::parse(rules, &format!("hand1=KC,QD,8S {threat}")).unwrap();
        for name in ["greedy", "search:200"] {
            let mv = choice(&bot(name), &Game::new(state), 0).unwrap();
            assert!(mv.to_string().starts_with("scuttle 8S"), "{name} plays {mv} in {state}");
        }
    }
}

#[test]
fn a_renamed_table_is_played_the_same() {
    let mut rng = Rng::with_seed(3);
    for (seed, rules) in (0..40).zip(MAIN.iter().cycle()) {
        let renamed = rules.to_builder("other").build().unwrap();
        let game = game_under_way(rules, &mut rng.clone());
        let other = game_under_way(&renamed, &mut rng);
        for bot in EVERY.map(bot) {
            assert_eq!(choice(&bot, &game, seed), choice(&bot, &other, seed), "{bot} in {game:?}");
        }
    }
}

#[test]
fn names_are_forgiving_and_the_peeker_is_called_a_cheat() {
    assert_eq!(bot(" Search:50 ").to_string(), "search:50");
    assert_eq!(bot("search:050").name(), "search:50");
    assert_eq!(bot("peeker:5").to_string(), "peeker:5 (cheats)");
    assert_eq!(bot("peeker:5 (cheats)").name(), "peeker:5");
    assert!("greedy (cheats)".parse::<Bot>().is_err());
    for name in ["", "greedy:1", "search:", "search:0", "search:10000001", "peeker:9", "best"] {
        assert!(name.parse::<Bot>().is_err(), "{name}");
    }
}

#[test]
fn the_search_does_not_stall_by_taking_a_3_with_a_3() {
    // It is far behind, so an endless game would suit it.
    let behind = "phase=choose oneoff=3C scrap=3D,3H,4C points2=TC,TD hand2=9C,9D rest=stock";
    let game = Game::new(State::parse(&CLASSIC, behind).unwrap());
    assert_eq!(choice(&bot("search:50"), &game, 0), "take 4C".parse().ok());
}

#[test]
#[ignore = "slow"]
fn the_shipped_weights_beat_greedy_under_house_rules_too() {
    let house = CLASSIC.to_builder("house").goals([25, 18, 12, 8, 4]).counter(Some(Rank::Eight));
    for rules in MAIN.iter().copied().chain([&house.build().unwrap()]) {
        let report = Arena::new(rules).pairs(50).run(&bot("search:30"), &bot("greedy")).unwrap();
        assert!(report.score().value > 0.65, "{}: {report:?}", rules.name());
    }
}

#[test]
fn bots_weigh_each_second_target_and_each_forced_jack() {
    use cuttle_rules::{Destination, Effect, Targets, Whose};

    let nine = Effect::remove_two(Targets::Any, Whose::Either, Destination::Scrap);
    let rules = CLASSIC.to_builder("house").effect(Rank::Nine, Some(nine)).forced_jack(true);
    let rules = rules.head_start([1, 0]).build().unwrap();
    let aiming = "phase=choose oneoff=9C target=4S hand2=3D";
    for (position, wanted) in [
        // Of the Jacks only the middle suit wins, and of the 10s only the opponent's helps.
        (format!("{aiming} points1=5C,5D points2=AC+JC,AD+JS,4S,TC+JD"), "take JD"),
        (format!("{aiming} points1=TS points2=4S,TD"), "take TD"),
        ("hand1=9C points1=5C,5D hand2=3D,4D points2=4C+JD,6C+JC,TD".into(), "oneoff 9C J"),
        (
            "phase=choose oneoff=7C stock=JC points1=2C,9C points2=TC permanents2=QC".into(),
            "jack JC 2C",
        ),
    ] {
        let game = Game::new(State::parse(&rules, &format!("{position} rest=stock")).unwrap());
        for name in ["thumb", "greedy", "search:200", "peeker"] {
            let mv = choice(&bot(name), &game, 0).unwrap().to_string();
            assert!(mv.starts_with(wanted), "{name} plays `{mv}` in {position}");
        }
    }
    for name in ["thumb", "greedy", "search:30"] {
        let report = Arena::new(&rules).pairs(20).run(&bot(name), &bot("random")).unwrap();
        assert!(report.score().value > 0.75, "{name}: {report:?}");
    }
}

#[test]
fn the_bot_does_not_play_as_if_its_hand_were_open() {
    let game = Game::new(
        cuttle_variants::parse(
            "turn=2 hand1=AD,TH hand2=6H,TS,JD points1=8S,9C points2=6D permanents2=QC \
         scrap=2D,2S,3C,5C,5S,6C,8D,8H,KH rest=stock",
        )
        .unwrap(),
    );
    let (view, mut search) = (game.view(Player::Two), Search::default());
    // The Jack does as well on the 8, and the bot mixes moves that are level.
    assert!(search.choose(&view, 0).unwrap().to_string().starts_with("jack JD"));
    let ratings = search.rate(&view, 0);
    let score = |mv: &str| ratings.iter().find(|it| it.mv.to_string() == mv).unwrap().score;
    assert!(score("jack JD 9C") > ratings[0].score - 0.01, "{ratings:?}");
    assert!(score("jack JD 9C") > score("scuttle TS 9C") + 0.05, "{ratings:?}");
}

#[test]
fn each_level_beats_the_one_two_below() {
    assert_eq!(bot("Level:5").name(), "level:5");
    assert!(["level", "level:0", "level:6"].iter().all(|it| it.parse::<Bot>().is_err()));
    for [high, low] in [["level:1", "random"], ["level:3", "level:1"], ["level:4", "level:2"]] {
        let report = Arena::new(&CLASSIC).pairs(100).run(&bot(high), &bot(low)).unwrap();
        assert!(report.score().low > 0.55, "{high} against {low}: {report:?}");
    }
}

#[test]
fn the_search_finds_a_good_move_that_the_policy_overlooks() {
    let start = "turn=2 hand1=2D,3S,4D,6H,6S,TD,QD hand2=AH,AS,3H,TC,JS,QC,KS points1=TS+JH \
                 points2=AC stock=JC,2S,QS,TH,9S,KD,QH,JD,KH,6D,KC,AD rest=scrap";
    let view = Game::new(State::parse(&CLASSIC, start).unwrap()).view(Player::Two);
    let queen = "permanent QC".parse().unwrap();
    let opinions = cuttle_ai::Network::shipped().rate(&view, &[]);
    assert!(opinions.iter().any(|it| it.mv == queen && it.advantage < -0.08), "{opinions:?}");
    for seed in 0..3 {
        assert_eq!(Search::new(5000).choose(&view, seed), Some(queen));
    }
}

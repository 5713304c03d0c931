//! The protocol's replies for clients, held to the library and to what each viewer may know.

use cuttle_rules::{Action, Card, CardSet, Event, Game, Move, Player, Setup, State, Viewer};
use cuttle_serde::{NumberedEvent, Record};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::{answer, cuttle};

/// Random games of every rule set, most of them cut short.
fn random_games(count: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(1);
    let games = cuttle_variants::ALL.iter().cycle().take(count).map(|rules| {
        let mut game = Game::new(State::deal(rules, rng.u64(..)));
        for _ in 0..rng.usize(..40) {
            let Some(mv) = rng.choice(game.legal_moves().to_vec()) else { break };
            game.play(mv).unwrap();
        }
        game
    });
    games.collect()
}

/// The replies to `commands`, after `game` was loaded with a tag that gives its deal away.
fn replies(game: &Game, commands: &[String]) -> Vec<String> {
    let mut record = Record::from(game);
    record.tags_mut().insert("deal".into(), game.start().to_string());
    let output =
        answer(&["engine"], format!("load {}\n{}", record.to_json().unwrap(), commands.join("\n")));
    assert_eq!(output.lines().count(), 1 + commands.len());
    output.lines().skip(1).map(String::from).collect()
}

fn answers<const N: usize>(game: &Game, commands: [&str; N]) -> [Value; N] {
    let replies = replies(game, &commands.map(String::from));
    std::array::from_fn(|line| replies[line].strip_prefix("ok ").unwrap().parse().unwrap())
}

/// The same moves from a deal in which the cards that `viewer` never saw are shuffled. There is
/// none if a card was discarded as unplayable, and the shuffle has put a playable one beside it.
fn twin(game: &Game, viewer: Viewer, rng: &mut Rng) -> Option<Game> {
    let mut earlier = game.clone();
    let mut unseen = game.view(viewer).hidden();
    while earlier.undo() {
        unseen &= earlier.view(viewer).hidden();
    }
    let mut shuffled = Vec::from_iter(unseen);
    rng.shuffle(&mut shuffled);
    let doubles =
        Card::ALL.map(|card| if unseen.contains(card) { shuffled.pop().unwrap() } else { card });
    let double = |card: Card| doubles[card.index()];
    let mut setup = Setup::from(game.start());
    setup.hands = setup.hands.map(|hand| hand.iter().map(double).collect());
    setup.stock = setup.stock.into_iter().map(double).collect();
    let mut twin = Game::new(setup.build(game.rules()).unwrap());
    for &mv in game.moves() {
        match mv.action() {
            Action::Return { card } => twin.play(Move::return_card(double(card))).ok()?,
            _ => twin.play(mv).ok()?,
        }
    }
    Some(twin)
}

#[test]
fn games_that_differ_only_in_unseen_cards_get_the_same_replies() {
    let (mut rng, mut compared) = (Rng::with_seed(2), 0);
    for (game, viewer) in random_games(60).iter().zip(Viewer::ALL.into_iter().cycle()) {
        let Some(twin) = twin(game, viewer, &mut rng) else { continue };
        let asks = ["view", "events", "bookmark", "options"].map(|it| format!("{it} {viewer}"));
        let guesses = ["sample", "resample"].map(|it| format!("{it} {viewer} 7"));
        let mut commands = [&["view referee".into(), "rules".into()], &asks[..], &guesses].concat();
        // The legal moves of whoever is to move are the likeliest to tell the twins apart.
        let moves = game.legal_moves().into_iter().chain(twin.legal_moves());
        let moves = moves.chain(Move::all().filter(|_| rng.u8(..50) == 0));
        commands.extend(moves.map(|mv| format!("check {viewer} {mv}")));
        if let Viewer::Player(player) = viewer {
            for change in [format!("concede {}", player.opponent()), format!("takeback {player}")] {
                commands.extend([&[change], &asks[..], &guesses].concat());
            }
        }
        let [ours, twins] = [game, &twin].map(|game| replies(game, &commands));
        assert!(ours[..8].iter().all(|reply| reply.starts_with("ok ")), "{ours:?}");
        for line in 1..commands.len() {
            assert_eq!(ours[line], twins[line], "{} in {game:?}", commands[line]);
        }
        compared += usize::from(ours[0] != twins[0]);
    }
    assert!(compared >= 50, "{compared}");
}

#[test]
fn options_and_check_agree_with_play() {
    for game in random_games(16) {
        for player in Player::ALL {
            let [options] = answers(&game, [&format!("options {player}")]);
            assert_eq!(options, json!(game.view(player).options()));
            let moves = Vec::from_iter(Move::all().step_by(41).chain(game.legal_moves()));
            let checks = Vec::from_iter(moves.iter().map(|mv| format!("check {player} {mv}")));
            for (mv, reply) in moves.into_iter().zip(replies(&game, &checks)) {
                let verdict: Value = reply["ok ".len()..].parse().unwrap();
                match game.clone().play_as(player, mv) {
                    Ok(()) => assert_eq!(verdict, json!({ "legal": true })),
                    Err(error) => {
                        assert_eq!(verdict["legal"], false);
                        assert_eq!(verdict["code"], cuttle_rules::Refusal::from(error).code());
                        assert_eq!(verdict["message"], error.to_string());
                    }
                }
            }
        }
    }
}

#[test]
fn a_resampled_game_is_another_in_which_the_viewer_has_seen_the_same() {
    for game in random_games(8).iter().filter(|game| game.ending().is_none()) {
        let guesses = answers(game, ["resample 2 5", "resample 2 5", "resample 2 6"]);
        let [first, again, other] =
            guesses.map(|json| Record::from_json(&json.to_string()).unwrap().to_game());
        assert_eq!(first.events(Player::Two), game.events(Player::Two));
        assert!(first == again && first != other && first != *game);
    }
}

#[test]
fn the_referee_sees_every_card() {
    for game in random_games(16) {
        let [view, events, last] = answers(&game, ["view referee", "events Referee", "events 1"]);
        let state = game.state();
        assert_eq!(view["viewer"], "referee");
        for player in Player::ALL {
            assert_eq!(view["players"][player.index()]["hand"], json!(state.hand(player)));
        }
        let stock = view["stock"].as_array().unwrap().iter().map(|known| known["card"].clone());
        assert_eq!(Value::from_iter(stock), json!(Vec::from_iter(state.stock())));
        assert_eq!(view["lookedAt"], json!(state.looked_at()));
        assert_eq!(view["legalMoves"].as_array().unwrap().len(), game.legal_moves().len());

        let (mut named, mut played) = (CardSet::EMPTY, Vec::new());
        let list: Vec<NumberedEvent> = serde_json::from_value(events.clone()).unwrap();
        for (number, event) in list.iter().enumerate() {
            assert_eq!(event.number(), number);
            match event.event() {
                Event::SeenInHand { card, .. } | Event::SeenInStock { card, .. } => {
                    named.insert(card);
                }
                Event::Played { mv, .. } => played.push(mv),
                Event::Moved { card, .. } => assert!(card.is_some()),
                _ => {}
            }
        }
        assert_eq!((named.len(), &played[..]), (Card::COUNT, game.moves()));
        assert_eq!(events[0], last[0]);
    }
}

#[test]
fn the_table_in_play_is_what_the_rules_command_prints() {
    let all: Vec<Value> = serde_json::from_str(&cuttle(&["rules", "--json"])).unwrap();
    assert_eq!(all.len(), cuttle_variants::ALL.len());
    for (rules, listed) in cuttle_variants::ALL.iter().zip(all) {
        let printed = cuttle(&["rules", rules.name(), "--json"]);
        assert_eq!(printed.parse::<Value>().unwrap(), listed);
        assert_eq!(listed["table"]["name"], rules.name());
        let replied = answer(&["engine"], format!("deal {} 1\nrules", rules.name()));
        assert_eq!(replied, format!("ok\nok {printed}"));
    }
}

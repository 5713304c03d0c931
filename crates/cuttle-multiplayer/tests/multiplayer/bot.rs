//! How well the bot plays.

use cuttle_multiplayer::Player::{One, Two};
use cuttle_multiplayer::{ALL, CUTTHROAT, Game, MonteCarlo, Player, Rules, State, TEAMS};
use fastrand::Rng;

use crate::{mv, played};

/// The winner of a game in which `bot` has the seats that `is_bot`, and the rest play at random.
fn winner(
    rules: &'static Rules,
    seed: u64,
    bot: MonteCarlo,
    is_bot: impl Fn(Player) -> bool,
) -> Option<Player> {
    let (mut game, mut rng) = (Game::new(State::deal(rules, seed)), Rng::with_seed(seed));
    while let Some(player) = game.to_move() {
        let choice = match is_bot(player) {
            true => bot.choose(&game.view(player), rng.u64(..)),
            false => rng.choice(&game.legal_moves()).copied(),
        };
        game.play_as(player, choice.unwrap()).unwrap();
    }
    game.outcome().unwrap().winner()
}

/// How many of `games` the bot's side wins against random play. It takes the seats in turn.
fn wins_against_random(rules: &'static Rules, bot: MonteCarlo, games: usize) -> usize {
    let won = |&(seed, &seat): &(u64, &Player)| {
        let is_ours = |player| !rules.is_opponent(seat, player);
        winner(rules, seed, bot, is_ours).is_some_and(is_ours)
    };
    (0..).zip(rules.players().iter().cycle()).take(games).filter(won).count()
}

/// A share with its 95% Wilson interval.
fn share(count: usize, games: usize) -> String {
    let (k, n, z) = (count as f64, games as f64, 1.96);
    let spread = z * (k * (n - k) / n + z * z / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|by| 100.0 * (k + z * z / 2.0 + by) / (n + z * z));
    format!("{count} of {games}, {:.1}% ({low:.1} to {high:.1})", 100.0 * k / n)
}

#[test]
fn even_a_hasty_bot_beats_random_play() {
    assert!(wins_against_random(&CUTTHROAT, MonteCarlo::new(100), 30) >= 18);
    assert!(wins_against_random(&TEAMS, MonteCarlo::new(100), 20) >= 16);
}

#[test]
fn the_bot_stops_an_opponents_win_and_lets_its_partners_stand() {
    let king = played(&TEAMS, "hand1=KC hand2=9D points1=TC,5C", "permanent KC");
    assert_eq!(MonteCarlo::new(50).choose(&king.view(Two), 1), Some(mv("counter 9D")));
    let start = "turn=3 hand1=2C hand3=KC hand4=9D points3=TC,5C";
    let answered = played(&TEAMS, start, "permanent KC, counter 9D");
    assert_eq!(MonteCarlo::new(50).choose(&answered.view(One), 1), Some(mv("counter 2C")));
    assert_eq!(MonteCarlo::new(50).choose(&answered.view(Two), 1), None);
}

/// The figures of `docs/multiplayer.md`.
#[test]
#[ignore = "takes minutes, even with --release"]
fn measure_the_bots_strength_and_each_seats_share() {
    const GAMES: usize = 1000;
    for (rules, percent) in ALL.into_iter().zip([70, 85]) {
        let wins = wins_against_random(rules, MonteCarlo::default(), GAMES);
        println!("{} against random play: {}", rules.name(), share(wins, GAMES));
        assert!(100 * wins > percent * GAMES);
        let self_play =
            (0..GAMES as u64).map(|seed| winner(rules, seed, MonteCarlo::default(), |_| true));
        let winners = Vec::from_iter(self_play);
        for seat in rules.players().iter().copied().map(Some).chain([None]) {
            let count = winners.iter().filter(|&&winner| winner == seat).count();
            let name = seat.map_or("nobody".into(), |seat| format!("player {seat}"));
            println!("  in self-play, {name}: {}", share(count, GAMES));
        }
        if let Some(partner) = rules.partner(One) {
            let count = winners.iter().flatten().filter(|&&it| it == One || it == partner).count();
            println!("  in self-play, players 1 and {partner}: {}", share(count, GAMES));
        }
    }
}

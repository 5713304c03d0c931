//! A referee that runs many games at once across threads, and sends each side only its view.
//!
//! Two player threads stand in for the far ends of a network. Each plays its seat in every game,
//! and all that it ever receives is a [`View`].

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use cuttle_rules::{Actor, Card, Game, GameError, Move, Outcome, Player, Rules, State, View};
use fastrand::Rng;

const REFEREES: u64 = 4;
const GAMES_EACH: usize = 50;

/// Asks a player for a move.
struct Request {
    game: usize,
    view: View,
    reply_to: Sender<Reply>,
}

struct Reply {
    game: usize,
    player: Player,
    mv: Move,
}

fn main() {
    let games: Vec<Game> = thread::scope(|scope| {
        let seats = Player::ALL.map(|player| {
            let (seat, requests) = channel();
            scope.spawn(move || answer(player, requests));
            seat
        });
        let referees: Vec<_> = (0..REFEREES)
            .map(|seed| {
                let seats = seats.clone();
                scope.spawn(move || referee(&seats, Rng::with_seed(seed)))
            })
            .collect();
        referees.into_iter().flat_map(|referee| referee.join().expect("no panic")).collect()
    });
    assert_eq!(games.len(), REFEREES as usize * GAMES_EACH);
    assert!(games.iter().all(|game| game.outcome().is_some()));

    for outcome in [Outcome::Won(Player::One), Outcome::Won(Player::Two), Outcome::Stalemate] {
        let count = games.iter().filter(|game| game.outcome() == Some(outcome)).count();
        println!("{outcome}: {count} of {} games", games.len());
    }
    println!("\nThe end of the first game, as player 1 saw it:");
    let events = games[0].events(Player::One);
    for event in &events[events.len().saturating_sub(6)..] {
        println!("  {event}");
    }
    println!("\n{}", games[0].view(Player::One).diagram());
}

/// Opens all its games at once, and handles the replies in the order in which they come.
///
/// The generator is seeded so that the example repeats. A real server needs a secure one.
fn referee(seats: &[Sender<Request>; 2], mut rng: Rng) -> Vec<Game> {
    let tables = cuttle_variants::FIRST_FOUR.iter().cycle().take(GAMES_EACH);
    let mut games: Vec<(Game, Rng)> =
        tables.map(|rules| (deal(rules, &mut rng), rng.fork())).collect();
    let (reply_to, replies) = channel();

    // Settles chance and asks for the next move. Says whether a reply is now due.
    let advance = |number: usize, (game, rng): &mut (Game, Rng)| {
        game.settle_chance(|n| rng.usize(..n)).expect("a game far below the limit");
        let Some(Actor::Player(player)) = game.to_move() else { return false };
        let request = Request { game: number, view: game.view(player), reply_to: reply_to.clone() };
        seats[player].send(request).expect("the player is listening");
        true
    };

    let mut due: usize =
        games.iter_mut().enumerate().map(|(number, game)| usize::from(advance(number, game))).sum();
    while due > 0 {
        let Reply { game: number, player, mv } = replies.recv().expect("a reply is due");
        let (game, _) = &mut games[number];
        let from_the_wrong_seat = game.play_as(player.opponent(), mv);
        assert!(matches!(from_the_wrong_seat, Err(GameError::NotYourMove { .. })));
        game.play_as(player, mv).expect("a move from the view is legal");
        if !advance(number, &mut games[number]) {
            due -= 1;
        }
    }
    games.into_iter().map(|(game, _)| game).collect()
}

fn deal(rules: &Rules, rng: &mut Rng) -> Game {
    let mut deck = Card::ALL;
    rng.shuffle(&mut deck);
    let game = Game::new(State::from_deck(rules, &deck).expect("a whole deck"));
    for player in Player::ALL {
        let view = game.view(player);
        assert_eq!(view.hidden(), !game.state().hand(player), "all is hidden but one's own hand");
    }
    game
}

/// Plays one seat of every game, until the referees hang up.
fn answer(player: Player, requests: Receiver<Request>) {
    for Request { game, view, reply_to } in requests {
        assert_eq!(view.viewer(), player.into());
        let mv = choose(player, &view);
        reply_to.send(Reply { game, player, mv }).expect("the referee is waiting");
    }
}

/// Guesses the hidden cards, and takes the move that then leaves `player` furthest ahead.
fn choose(player: Player, view: &View) -> Move {
    // Seeded by the view, so the order in which the threads ask makes no difference.
    let mut rng = Rng::with_seed(view.key());
    let guess = view.sample(|n| rng.usize(..n));
    let lead = |&mv: &Move| {
        let next = guess.apply(mv).expect("a view's moves are legal in each of its samples");
        let to_go = |player| i32::from(next.goal(player)) - i32::from(next.total(player));
        (to_go(player.opponent()) - to_go(player), rng.u32(..))
    };
    view.legal_moves().into_iter().max_by_key(lead).expect("it is this player's move")
}

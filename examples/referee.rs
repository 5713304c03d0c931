//! A referee that runs many games at once across threads, and sends each side only what it may see.
//!
//! Two player threads stand in for the far ends of a network. Each plays its seat in every game,
//! and now and then sends an illegal move or asks for a takeback. The labels, the refusals and the
//! events that it lacks all come from the library.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use cuttle_rules::{
    Actor, Bookmark, Card, Event, Game, LabelledMove, Move, Outcome, Player, Refusal, Rules, State,
    View,
};
use fastrand::Rng;

const REFEREES: usize = 4;
const GAMES_EACH: usize = 50;

/// Asks a player for a move, or with no options tells them how the game ended.
struct Request {
    game: usize,
    view: View,
    options: Vec<LabelledMove>,
    /// The events after the player's bookmark, or all of them if a takeback has made it stale.
    events: Vec<(usize, Event)>,
    bookmark: Bookmark,
    /// Why the player's last wish was not granted.
    refusal: Option<Refusal>,
    reply_to: Sender<Reply>,
}

struct Reply {
    game: usize,
    player: Player,
    wish: Wish,
    bookmark: Bookmark,
}

enum Wish {
    Play(Move),
    TakeBack,
}

/// A game at the referee's.
struct Room {
    game: Game,
    rng: Rng,
    /// What each player last said that they have.
    bookmarks: [Bookmark; 2],
}

/// A game at a player's.
#[derive(Default)]
struct Screen {
    events: Vec<Event>,
    requests: u32,
    restarts: usize,
    refusals: Vec<Refusal>,
    last_label: String,
}

fn main() {
    let (games, [screens, _]) = thread::scope(|scope| {
        let [(seat_one, one), (seat_two, two)] = Player::ALL.map(|player| {
            let (seat, requests) = channel();
            (seat, scope.spawn(move || answer(player, requests)))
        });
        let seats = [seat_one, seat_two];
        let referees = Vec::from_iter((0..REFEREES).map(|number| {
            let seats = seats.clone();
            scope.spawn(move || referee(&seats, number))
        }));
        drop(seats);
        let games: Vec<Game> =
            referees.into_iter().flat_map(|referee| referee.join().expect("no panic")).collect();
        (games, [one, two].map(|player| player.join().expect("no panic")))
    });
    assert_eq!(games.len(), REFEREES * GAMES_EACH);
    assert!(games.iter().all(|game| game.outcome().is_some()));
    for (&number, screen) in &screens {
        assert_eq!(games[number].events(Player::One), screen.events);
    }

    for outcome in [Outcome::Won(Player::One), Outcome::Won(Player::Two), Outcome::Stalemate] {
        let count = games.iter().filter(|game| game.outcome() == Some(outcome)).count();
        println!("{outcome}: {count} of {} games", games.len());
    }
    let restarts: usize = screens.values().map(|screen| screen.restarts).sum();
    println!("\nAfter a takeback, player 1 was sent their events afresh {restarts} times.");
    println!("In the first game they were refused:");
    for refusal in &screens[&0].refusals {
        println!("  {}: {refusal}", refusal.code());
    }
    println!("Their last move had the label: {}", screens[&0].last_label);
    println!("\n{}", games[0].view(Player::One).diagram());
}

/// Opens all its games at once, and handles the replies in the order in which they come.
///
/// The generator is seeded so that the example repeats. A real server needs a secure one.
fn referee(seats: &[Sender<Request>; 2], number: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(number as u64);
    let tables = cuttle_variants::ALL.iter().cycle().take(GAMES_EACH);
    let mut rooms = Vec::from_iter(tables.map(|rules| Room {
        game: deal(rules, &mut rng),
        rng: rng.fork(),
        bookmarks: Default::default(),
    }));
    let first = number * GAMES_EACH;
    let (reply_to, replies) = channel();

    // Settles chance and asks for the next move. Says whether a reply is now due.
    let ask = |number: usize,
               Room { game, rng, bookmarks }: &mut Room,
               refusal: Option<Refusal>| {
        game.settle_chance(|n| rng.usize(..n)).expect("a game far below the limit");
        let mover = game.to_move().and_then(Actor::player);
        // Once the game is over, both players hear how it ended.
        for player in Player::ALL.into_iter().filter(|&player| mover.is_none_or(|it| it == player))
        {
            let view = game.view(player);
            let request = Request {
                game: number,
                options: view.options(),
                view,
                events: game.events_after(player, bookmarks[player]).collect(),
                bookmark: game.bookmark(player),
                refusal: refusal.clone(),
                reply_to: reply_to.clone(),
            };
            seats[player].send(request).expect("the player is listening");
        }
        mover.is_some()
    };

    let mut due: usize =
        (first..).zip(&mut rooms).map(|(number, room)| usize::from(ask(number, room, None))).sum();
    while due > 0 {
        let Reply { game: number, player, wish, bookmark } =
            replies.recv().expect("a reply is due");
        let room = &mut rooms[number - first];
        room.bookmarks[player] = bookmark;
        let granted = match wish {
            Wish::Play(mv) => room.game.play_as(player, mv),
            // Between strangers, ask the opponent first: a takeback leaves a card known.
            Wish::TakeBack => room.game.take_back(player).map(drop),
        };
        if !ask(number, room, granted.err().map(Refusal::from)) {
            due -= 1;
        }
    }
    rooms.into_iter().map(|room| room.game).collect()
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
fn answer(player: Player, requests: Receiver<Request>) -> HashMap<usize, Screen> {
    let mut screens: HashMap<usize, Screen> = HashMap::new();
    for Request { game, view, options, events, bookmark, refusal, reply_to } in requests {
        let screen = screens.entry(game).or_default();
        for (number, event) in events {
            screen.restarts += usize::from(number < screen.events.len());
            screen.events.truncate(number);
            screen.events.push(event);
        }
        if options.is_empty() {
            continue;
        }
        screen.refusals.extend(refusal);
        screen.requests += 1;
        let wish = match screen.requests {
            1 | 4 => Wish::TakeBack,
            2 => Wish::Play(Move::PASS),
            _ => {
                let option = choose(player, &view, &options);
                screen.last_label = option.label().into();
                Wish::Play(option.mv())
            }
        };
        reply_to.send(Reply { game, player, wish, bookmark }).expect("the referee is waiting");
    }
    screens
}

/// Guesses the hidden cards, and takes the move that then leaves `player` furthest ahead.
fn choose<'a>(player: Player, view: &View, options: &'a [LabelledMove]) -> &'a LabelledMove {
    // Seeded by the view, so the order in which the threads ask makes no difference.
    let mut rng = Rng::with_seed(view.key());
    let guess = view.sample(|n| rng.usize(..n));
    let lead = |option: &&LabelledMove| {
        let next =
            guess.apply(option.mv()).expect("a view's moves are legal in each of its samples");
        let to_go = |player| i32::from(next.goal(player)) - i32::from(next.total(player));
        (to_go(player.opponent()) - to_go(player), rng.u32(..))
    };
    options.iter().max_by_key(lead).expect("it is this player's move")
}

//! A server for one game between two people, with no game logic of its own.
//!
//! The server passes requests to a [`Referee`] and messages back, and stores it after each one. Two
//! clients stand in for the far ends of a network. On the way there is an illegal move, a takeback,
//! a restart of the server, a client that reconnects, and a timeout.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Bookmark, Ending, Event, Message, Narrator, Player, Referee, Refusal, Request};
use cuttle_serde::Stored;
use cuttle_variants::CUTTLE_CARDS;

struct Server {
    referee: Referee,
    /// Stands in for a row of a database.
    saved: String,
}

impl Server {
    fn open(referee: Referee) -> Result<Server, Refusal> {
        Ok(Server { saved: cuttle_serde::to_json(&Stored(&referee))?, referee })
    }

    fn restart(saved: &str) -> Result<Server, Refusal> {
        Server::open(saved.parse::<Stored<Referee>>()?.0)
    }

    /// Whatever is refused can be sent back to `player` as it is.
    fn receive(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        self.referee.request(player, text.parse::<Request>()?)?;
        self.save()
    }

    /// The server's own clock calls this.
    fn time_is_up(&mut self, player: Player) -> Result<(), Refusal> {
        self.referee.time_out(player)?;
        self.save()
    }

    fn save(&mut self) -> Result<(), Refusal> {
        self.saved = cuttle_serde::to_json(&Stored(&self.referee))?;
        Ok(())
    }
}

/// What a player's device keeps.
struct Client {
    player: Player,
    bookmark: Bookmark,
    events: Vec<Event>,
}

impl Client {
    fn new(player: Player) -> Client {
        Client { player, bookmark: Bookmark::default(), events: Vec::new() }
    }

    fn catch_up(&mut self, server: &Server) -> Message {
        let message = server.referee.message(self.player, self.bookmark);
        for &(number, event) in message.events() {
            // After a takeback the numbers start again.
            self.events.truncate(number);
            self.events.push(event);
        }
        self.bookmark = message.bookmark();
        message
    }
}

fn main() -> Result<(), Refusal> {
    let mut server = Server::open(Referee::deal(&CUTTLE_CARDS)?)?;
    let [mut first, mut second] = Player::ALL.map(Client::new);
    let narrator = Narrator::new(Two).calling(One, "your opponent");

    let refusal = server.receive(Two, "draw").unwrap_err();
    println!("Player 2 moves too soon, and gets {}: {refusal}.", refusal.code());

    server.receive(One, "draw")?;
    server.receive(One, "offer takeback")?;
    first.catch_up(&server);

    println!("The server restarts, and the offer is still open.");
    let mut server = Server::restart(&server.saved)?;
    let message = second.catch_up(&server);
    println!("  {}", narrator.offer(message.offer().expect("it was stored with the game")));
    for request in message.requests() {
        println!("  [{request}]");
    }
    server.receive(Two, "accept takeback")?;
    assert!(server.referee.game().moves().is_empty());

    println!("Each presses their last button, and player 1 runs out of time. Player 2 reads:");
    for client in [&mut first, &mut second] {
        if let Some(option) = client.catch_up(&server).options().last() {
            server.receive(client.player, &option.mv().to_string())?;
        }
    }
    server.time_is_up(One)?;

    let message = second.catch_up(&server);
    for passage in narrator.story(&second.events) {
        println!("  {passage}");
    }
    assert_eq!(message.view().ending(), Some(Ending::Timeout(One)));
    println!("  {}", narrator.event(Event::Ended { ending: Ending::Timeout(One) }));

    // A client that lost everything catches up in the same way.
    let mut reconnected = Client::new(Two);
    reconnected.catch_up(&server);
    assert_eq!(reconnected.events, second.events);
    Ok(())
}

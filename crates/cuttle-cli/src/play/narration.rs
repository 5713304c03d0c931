//! The person's events, told in as few sentences as say what happened.

use cuttle_rules::{Action, Actor, Card, CardSet, Ending, Event, Game, Move, Player, Rank, Zone};

/// A paragraph for each move that has something to tell, but for the events that are `told`.
pub(super) fn tell(game: &Game, told: usize, person: Player) -> Vec<String> {
    let (narrator, events) = (Narrator { person }, &game.events(person)[told..]);
    let opens =
        |event: &Event| matches!(event, Event::Played { .. } | Event::ReturnedUnseen { .. });
    let moves = events.chunk_by(|_, next| !opens(next)).filter(|events| opens(&events[0]));
    let looks = looks(game, person).skip(game.moves().len() - moves.clone().count());
    let paragraphs = moves.zip(looks).map(|(events, look)| narrator.paragraph(events, look));
    paragraphs.filter(|text| !text.is_empty()).collect()
}

/// After each move, the cards of the stock that a one-off shows the person. No event names one that
/// they knew already.
fn looks(game: &Game, person: Player) -> impl Iterator<Item = Vec<Option<Card>>> {
    let mut replay = Game::new(game.start());
    game.moves().iter().map_while(move |&mv| {
        replay.play(mv).ok()?;
        let (looked_at, known) = (replay.state().looked_at(), replay.knowledge().of(person));
        Some(looked_at.iter().filter(|_| (looked_at - known).is_empty()).map(Some).collect())
    })
}

pub(super) fn last_hand(hand: CardSet) -> String {
    match Vec::from_iter(hand.iter().map(Some))[..] {
        [] => "The bot has no card left.".into(),
        ref cards => format!("The bot still holds {}.", listed(cards)),
    }
}

pub(super) fn ending(ending: Ending, person: Player) -> &'static str {
    match ending {
        Ending::Goal(player) if player == person => "You reach your goal. You win!",
        Ending::Goal(_) => "The bot reaches its goal and wins.",
        Ending::Conceded(player) if player == person => "You concede, and the bot wins.",
        Ending::Conceded(_) => "The bot concedes. You win!",
        _ => "The game ends in a stalemate.",
    }
}

/// The zone that a card leaves, and the one that it enters.
type Way = (Zone, Zone);

struct Narrator {
    person: Player,
}

impl Narrator {
    /// Tells one move, which is the first of `events`, and what came of it.
    fn paragraph(&self, events: &[Event], look: Vec<Option<Card>>) -> String {
        let opening = match events[0] {
            Event::Played { actor: Actor::Player(player), mv } => {
                self.play(player, mv, events).map(|sentence| (sentence, Some(mv)))
            }
            Event::Played { .. } => Some(("Chance picks a card.".into(), None)),
            Event::ReturnedUnseen { player } => {
                Some((format!("{} a card on top of the stock.", self.does(player, "leave")), None))
            }
            _ => None,
        };
        let told = opening.as_ref().and_then(|&(_, mv)| mv);
        let is_told = |card| told.is_some_and(|mv| [mv.card(), mv.target()].contains(&Some(card)));
        let mut sentences = Vec::from_iter(opening.map(|(sentence, _)| sentence));

        let mut journeys: Vec<(Way, Vec<Option<Card>>)> = Vec::new();
        let mut afterwards = Vec::new();
        for &event in events {
            match event {
                Event::Moved { card: Some(card), .. } if is_told(card) => {}
                Event::Moved { from: Zone::OneOff | Zone::Counters, .. } => {}
                Event::Moved { card, from, to } => {
                    // Where a card lay on the board makes no difference to the sentence.
                    let in_play =
                        matches!(from, Zone::Points(_) | Zone::Permanents(_) | Zone::On(_));
                    let way = (if in_play { Zone::Points(self.person) } else { from }, to);
                    match journeys.iter_mut().find(|(known, _)| *known == way) {
                        Some((_, cards)) => cards.push(card),
                        None => journeys.push((way, vec![card])),
                    }
                }
                Event::ControlChanged { card, to } if !is_told(card) => {
                    afterwards.push(format!("{} control of {card:#}.", self.does(to, "get")));
                }
                Event::Countered { oneoff } => sentences.push(format!("{oneoff:#} has no effect.")),
                Event::Resolved { oneoff } if !look.is_empty() => {
                    sentences.push(format!("{oneoff:#} shows {}.", listed(&look)));
                }
                Event::Frozen { card } => {
                    afterwards.push(format!("{card:#} is frozen for a move."))
                }
                _ => {}
            }
        }
        sentences.extend(journeys.iter().map(|(way, cards)| self.journey(*way, cards)));
        sentences.extend(afterwards);
        sentences.join(" ")
    }

    /// The sentence for a move, unless the cards that it moves say it all.
    fn play(&self, player: Player, mv: Move, events: &[Event]) -> Option<String> {
        let off_the_stock = |event: &Event| matches!(*event, Event::Moved { card, from: Zone::Stock, .. } if card == mv.card());
        let source = if events.iter().any(off_the_stock) { " from the stock" } else { "" };
        let it = mv.card().map(|card| format!("{card:#}{source}")).unwrap_or_default();
        let (verb, rest) = match mv.action() {
            Action::Pass => ("pass", String::new()),
            Action::Points { .. } => ("play", format!(" {it} for points")),
            Action::Permanent { card } if card.rank() == Rank::Eight => {
                ("play", format!(" {it} as glasses"))
            }
            Action::Permanent { .. } => ("play", format!(" {it} as a permanent")),
            Action::OneOff { .. } => ("play", format!(" {it} as a one-off")),
            Action::OneOffAt { target, .. } => {
                ("play", format!(" {it} as a one-off at {target:#}"))
            }
            Action::Scuttle { target, .. } => ("scuttle", format!(" {target:#} with {it}")),
            Action::Jack { target, .. }
                if !events.contains(&Event::ControlChanged { card: target, to: player }) =>
            {
                ("give", format!(" {target:#} away with {it}"))
            }
            Action::Jack { target, .. } => ("steal", format!(" {target:#} with {it}")),
            Action::Take { .. } if matches!(events, [_, Event::Targeted { .. }, ..]) => {
                ("aim", format!(" it at {it} too"))
            }
            Action::Counter { .. } => ("counter", format!(" with {it}")),
            Action::Return { .. } => ("leave", format!(" {it} on top of the stock")),
            _ => return None,
        };
        Some(format!("{}{rest}.", self.does(player, verb)))
    }

    fn journey(&self, way: Way, cards: &[Option<Card>]) -> String {
        let go = if cards.len() == 1 { "goes" } else { "go" };
        let cards = listed(cards);
        match way {
            (Zone::Stock, Zone::Hand(to)) => format!("{} {cards}.", self.does(to, "draw")),
            (Zone::Hand(from), Zone::Scrap) => format!("{} {cards}.", self.does(from, "discard")),
            (Zone::Scrap, Zone::Hand(to)) => {
                format!("{} {cards} from the scrap.", self.does(to, "take"))
            }
            (Zone::Hand(from), Zone::Hand(to)) => {
                format!("{} {cards} from {} hand.", self.does(to, "take"), self.whose(from))
            }
            (_, Zone::Hand(to)) => format!("{cards} {go} to {} hand.", self.whose(to)),
            (_, Zone::Stock) => format!("{cards} {go} on top of the stock."),
            (_, to) => format!("{cards} {go} to {to}."),
        }
    }

    /// `You draw`, or `The bot draws`.
    fn does(&self, player: Player, verb: &str) -> String {
        match player == self.person {
            true => format!("You {verb}"),
            false => format!("The bot {verb}{}", if verb.ends_with('s') { "es" } else { "s" }),
        }
    }

    fn whose(&self, player: Player) -> &'static str {
        if player == self.person { "your" } else { "the bot's" }
    }
}

/// `7♥, K♠ and 2 cards`, where those two are unseen.
fn listed(cards: &[Option<Card>]) -> String {
    let mut words = Vec::from_iter(cards.iter().flatten().map(|card| format!("{card:#}")));
    match cards.len() - words.len() {
        0 => {}
        1 => words.push("a card".into()),
        unseen => words.push(format!("{unseen} cards")),
    }
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}

//! What a viewer's events say of the hands and the stock.

use alloc::vec::Vec;

use crate::cards::{Card, CardSet, Player};
use crate::game::{Event, Game, Zone};
use crate::moves::{Action, Move};
use crate::state::{Prompt, State};
use crate::view::Viewer;

/// One step in the story of the face-down cards.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// The card, whose place was not known, turns out to be in this player's hand.
    InHand(Sight, Player),
    /// The card turns out to be at this depth of the stock.
    InStock(Sight, usize),
    /// The card is played from among so many on top of the stock.
    Pulled(Sight, usize),
    /// The top card goes unseen to `player`'s hand. It is none of the forgotten cards that next
    /// turn up `elsewhere`.
    Drawn { player: Player, elsewhere: CardSet },
    /// The card goes on top of the stock.
    Pushed(Card),
    /// Of the top `count` cards, one is to stay in the stock while the others are drawn.
    Sifted { count: usize, returned: Option<Card> },
    /// None of so many cards on top of the stock had a legal play, so they are all Jacks.
    OnlyJacks(usize),
}

/// A card that the viewer sees.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub(super) card: Card,
    /// Whether they have never known its place before.
    pub(super) first: bool,
}

impl Clue {
    pub(super) fn first_sight(&self) -> Option<Card> {
        match *self {
            Clue::InHand(sight, _) | Clue::InStock(sight, _) | Clue::Pulled(sight, _) => {
                sight.first.then_some(sight.card)
            }
            _ => None,
        }
    }
}

/// The clues in `viewer`'s events, to whom the cards `unseen` were hidden at the start. Of the
/// positions it reads only what is public.
///
/// A known card that comes and goes is no clue. So however long the game, the deck bounds their
/// number: it bounds the one-offs that put a card onto the stock or make the viewer forget one.
pub(super) fn read(game: &Game, viewer: Viewer, mut unseen: CardSet) -> Vec<Clue> {
    let events = game.events(viewer);
    let (mut clues, mut hidden) = (Vec::new(), unseen);
    let mut sight = |card| Sight { card, first: unseen.remove(card) };
    let starts = game.past.iter().map(|past| past.log_lens[viewer.index()]);
    let ends = starts.clone().skip(1).chain([events.len()]);
    for (past, (start, end)) in game.past.iter().zip(starts.zip(ends)) {
        let before = State { board: past.board, rules: game.rules() };
        let count = before.looked_at().len();
        let from_stock = before.prompt() == Some(Prompt::PlayFromStock);
        for &event in &events[start..end] {
            match event {
                Event::Played { mv, .. } if from_stock && is_a_last_resort(&before, mv) => {
                    clues.push(Clue::OnlyJacks(count));
                }
                Event::Played { mv, .. } if before.prompt() == Some(Prompt::Return) => {
                    clues.push(Clue::Sifted { count, returned: mv.card() });
                }
                Event::ReturnedUnseen { .. } => clues.push(Clue::Sifted { count, returned: None }),
                Event::Moved { card: None, to: Zone::Hand(player), .. } => {
                    clues.push(Clue::Drawn { player, elsewhere: CardSet::EMPTY });
                }
                Event::Moved { card: Some(card), from: Zone::Stock, .. } => {
                    hidden.remove(card);
                    clues.push(Clue::Pulled(sight(card), if from_stock { count } else { 1 }));
                }
                Event::Moved { card: Some(card), to: Zone::Stock, .. } => {
                    clues.push(Clue::Pushed(card));
                }
                Event::Moved { card: Some(card), from: Zone::Hand(player), .. }
                | Event::SeenInHand { card, player } => {
                    clues.extend(hidden.remove(card).then(|| Clue::InHand(sight(card), player)));
                }
                Event::SeenInStock { card, depth } => {
                    hidden.remove(card);
                    clues.push(Clue::InStock(sight(card), depth.into()));
                }
                Event::Forgotten { card } => hidden |= card.into(),
                _ => {}
            }
        }
    }
    look_ahead(&mut clues);
    clues
}

/// Whether `mv` may be made with a card of the stock only if none that is looked at has a play.
fn is_a_last_resort(before: &State<'_>, mv: Move) -> bool {
    match mv.action() {
        Action::Jack { target, .. } => before.points(before.turn()).contains(target),
        action => matches!(action, Action::Discard { .. }),
    }
}

/// Tells each unseen draw which cards next turn up in another place than that hand.
fn look_ahead(clues: &mut [Clue]) {
    let mut outside = [CardSet::EMPTY; 2];
    for clue in clues.iter_mut().rev() {
        match clue {
            Clue::InHand(Sight { card, .. }, player) => {
                outside[*player].remove(*card);
                outside[player.opponent()].insert(*card);
            }
            Clue::InStock(sight, _) | Clue::Pulled(sight, _) => {
                outside = outside.map(|cards| cards | sight.card.into());
            }
            Clue::Drawn { player, elsewhere } => *elsewhere = outside[*player],
            Clue::Pushed(_) | Clue::Sifted { .. } | Clue::OnlyJacks(_) => {}
        }
    }
}

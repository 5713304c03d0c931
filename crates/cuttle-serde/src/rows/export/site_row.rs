//! Keeps the row that the site would have stored, down to the order within its lists and the
//! values that it leaves over from the row before.

use std::io;

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, Ending, Move, Player, Rank, Stack, State};

use crate::record::Record;
use crate::rows::site::column::Column;
use crate::rows::site::move_type::{MoveType, PHASE_OFFER, mover, takes_two_rows};
use crate::rows::site::snapshot::Snapshot;

/// The columns that say what was done.
#[derive(Clone, Default)]
pub(crate) struct Played {
    pub(crate) played_card: Option<Card>,
    pub(crate) target_card: Option<Stack>,
    pub(crate) discarded: Vec<Card>,
    pub(crate) resolved: Option<Card>,
}

pub(crate) struct SiteRow {
    pub(crate) move_type: MoveType,
    pub(crate) played_by: Player,
    pub(crate) played: Played,
    pub(crate) turn: u32,
    pub(crate) position: Snapshot,
    /// `oneOffTarget` and `oneOffTargetType`.
    pub(crate) oneoff_target: Option<(Stack, &'static str)>,
    /// The cards of each of [`LISTS`], in the site's order.
    lists: [Vec<Card>; 8],
}

/// The lists whose order means nothing.
const LISTS: [Column; 8] = [
    Column::Hand(One),
    Column::Hand(Two),
    Column::Points(One),
    Column::Points(Two),
    Column::FaceCards(One),
    Column::FaceCards(Two),
    Column::Scrap,
    Column::Twos,
];

/// Hands each row of `record` to `write`.
pub(crate) fn for_each_row(
    record: &Record,
    mut write: impl FnMut(&SiteRow) -> io::Result<()>,
) -> io::Result<()> {
    let mut row = SiteRow::new(&record.start());
    write(&row)?;
    let states: Vec<State<'_>> = record.states().collect();
    let mut done = 0;
    while let Some(&mv) = record.moves().get(done) {
        let before = &states[done];
        // Discards to a 4, or to the hand limit, share a row.
        let move_type = MoveType::of(before, mv);
        let shared = matches!(move_type, MoveType::ResolveFour | MoveType::DiscardToHandLimit)
            && states[done + 1].prompt() == before.prompt();
        let moves = &record.moves()[done..record.moves().len().min(done + 1 + usize::from(shared))];
        done += moves.len();
        let after = &states[done];
        if takes_two_rows(before, mv) {
            row.play(move_type, mover(before), moves, Snapshot::before_drawing(before));
            write(&row)?;
            row.play(MoveType::ResolveFive, before.turn(), &[], Snapshot::of(after));
        } else {
            row.play(move_type, mover(before), moves, Snapshot::of(after));
        }
        row.turn += u32::from(after.turn() != before.turn());
        write(&row)?;
    }
    let (move_type, played_by) = match record.ending() {
        Some(Ending::Conceded(player)) => (MoveType::Concede, player),
        Some(Ending::Agreed) => {
            // A record does not say who made the offer.
            let (offerer, phase) = (states[done].turn(), row.position.phase);
            (row.move_type, row.played_by) = (MoveType::StalemateRequest, offerer);
            row.position.phase = PHASE_OFFER;
            write(&row)?;
            row.position.phase = phase;
            (MoveType::StalemateAccept, offerer.opponent())
        }
        _ => return Ok(()),
    };
    write(&SiteRow { move_type, played_by, played: Played::default(), ..row })
}

impl SiteRow {
    fn new(start: &State<'_>) -> SiteRow {
        let deck = start.hand(One).iter().chain(start.hand(Two)).chain(start.stock());
        let is_deal = State::from_deck(start.rules(), &Vec::from_iter(deck)).as_ref() == Ok(start);
        let position = Snapshot::of(start);
        SiteRow {
            move_type: if is_deal { MoveType::Deal } else { MoveType::LoadFixture },
            played_by: Two,
            played: Played::default(),
            turn: start.turn().index() as u32,
            lists: LISTS.map(|column| position.cards(column).iter().collect()),
            position,
            oneoff_target: None,
        }
    }

    pub(crate) fn list(&self, column: Column) -> &[Card] {
        match column {
            Column::Deck => self.position.deck(),
            Column::DiscardedCards => &self.played.discarded,
            _ => LISTS.iter().position(|&list| list == column).map_or(&[], |at| &self.lists[at]),
        }
    }

    /// Goes on to the row in which `moves` lead to `after`.
    fn play(&mut self, move_type: MoveType, played_by: Player, moves: &[Move], after: Snapshot) {
        let played = self.cards_played(move_type, moves, &after);
        match move_type {
            MoveType::OneOff | MoveType::SevenOneOff => {
                self.oneoff_target = played.target_card.clone().map(|stack| {
                    let kind = self.kind_of(stack.card);
                    (stack, kind)
                });
            }
            MoveType::Resolve => self.oneoff_target = None,
            _ => {}
        }
        let arrivals = self.arrivals(move_type, &played);
        for (list, column) in self.lists.iter_mut().zip(LISTS) {
            let cards = after.cards(column);
            let mut new = cards - self.position.cards(column);
            list.retain(|&card| cards.contains(card));
            list.extend(arrivals.iter().filter(|&&card| new.remove(card)));
        }
        (self.move_type, self.played_by, self.played) = (move_type, played_by, played);
        self.position = after;
    }

    fn cards_played(&self, move_type: MoveType, moves: &[Move], after: &Snapshot) -> Played {
        use MoveType as Type;
        let card = moves.first().and_then(|mv| mv.card());
        let target = moves.first().and_then(|mv| mv.target());
        let repeated = || self.played.target_card.clone();
        let (played_card, target_card) = match move_type {
            Type::Scuttle | Type::SevenScuttle => (card, target.map(Stack::from)),
            Type::Counter => {
                let answered = self.list(Column::Twos).last().copied().or(self.position.oneoff);
                (card, answered.map(Stack::from))
            }
            Type::Resolve if after.oneoff.is_none() => {
                (None, self.oneoff_target.clone().map(|oneoff_target| oneoff_target.0))
            }
            Type::Resolve | Type::Fizzle => (None, repeated()),
            Type::ResolveThree => (None, card.map(Stack::from)),
            Type::SevenDiscard => (card, repeated()),
            Type::ResolveFour | Type::ResolveFive | Type::DiscardToHandLimit => {
                let discarded = moves.iter().filter_map(|mv| mv.card()).collect();
                return Played { discarded, resolved: self.position.oneoff, ..Played::default() };
            }
            _ => (card, target.map(|target| after.stack(target))),
        };
        let carries_on = !matches!(move_type, Type::Counter | Type::SevenOneOff);
        let resolved = self.position.oneoff.filter(|_| carries_on);
        Played { played_card, target_card, discarded: Vec::new(), resolved }
    }

    fn kind_of(&self, target: Card) -> &'static str {
        let is_point = |player| self.position.cards(Column::Points(player)).contains(target);
        match target.rank() {
            Rank::Jack => "jack",
            _ if is_point(One) || is_point(Two) => "point",
            _ => "faceCard",
        }
    }

    /// Every card that the row can move, in the order in which the site adds them to a list.
    fn arrivals(&self, move_type: MoveType, played: &Played) -> Vec<Card> {
        let (oneoff, card) = (self.position.oneoff, played.played_card);
        let target = played.target_card.as_ref().map(|stack| stack.card);
        let jacks = |card: Option<Card>| card.map_or(Vec::new(), |c| self.position.stack(c).jacks);
        let mut order = Vec::new();
        match move_type {
            MoveType::Scuttle => order.extend(card.into_iter().chain(jacks(target)).chain(target)),
            MoveType::Resolve | MoveType::Fizzle => {
                order.extend(self.list(Column::Twos));
                for player in Player::ALL {
                    order.extend(self.list(Column::FaceCards(player)));
                    for &card in self.list(Column::Points(player)) {
                        order.extend([card].into_iter().chain(jacks(Some(card))));
                    }
                }
                order.extend(oneoff);
            }
            _ => order.extend(oneoff.into_iter().chain(target).chain(jacks(target)).chain(card)),
        }
        order.extend(&played.discarded);
        order.extend(self.position.deck());
        order
    }
}

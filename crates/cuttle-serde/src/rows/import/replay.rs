//! Plays a game along its rows, and holds each row to the engine's position.

use cuttle_rules::{Actor, Card, Ending, Game, Move, Player, Prompt, Rank, Rules, State};

use crate::record::Record;
use crate::rows::error::Misfit;
use crate::rows::read::row::{Row, Step};
use crate::rows::site::column::Column;
use crate::rows::site::move_type::{MoveType, PHASE_OFFER, mover, takes_two_rows};
use crate::rows::site::snapshot::Snapshot;

/// The game of these rows, or else the index of the first that does not fit `rules`, and why.
/// They are in the order of play, and there is at least one.
pub(crate) fn under(rules: &Rules, rows: &[Row]) -> Result<Record, (usize, Misfit)> {
    let mut replay = Replay::new(rules, &rows[0].step).map_err(|cause| (0, cause))?;
    for (index, (before, row)) in (1..).zip(rows.iter().zip(&rows[1..])) {
        let followed = match row.id == before.id {
            // Exports that overlap have been joined.
            true if row.step == before.step => Ok(()),
            true if row.id.is_some() => Err(Misfit::SameId),
            _ => replay.follow(&row.step),
        };
        followed.map_err(|cause| (index, cause))?;
    }
    let Replay { start, moves, declared, .. } = replay;
    Ok(Record::new(start, moves, declared).expect("every move has been played"))
}

struct Replay<'r> {
    start: State<'r>,
    state: State<'r>,
    moves: Vec<Move>,
    /// The site's count of completed turns.
    turn: u32,
    /// The site's count of passes in a row.
    passes: u8,
    /// Who has offered a stalemate that has had no answer yet.
    offer: Option<Player>,
    /// The position before a 5 resolved, while the site has yet to write its second row.
    before_five: Option<State<'r>>,
    /// A concession or an agreed stalemate.
    declared: Option<Ending>,
}

impl<'r> Replay<'r> {
    fn new(rules: &'r Rules, first: &Step) -> Result<Replay<'r>, Misfit> {
        if !first.move_type.starts_game() {
            return Err(Misfit::NoDeal { move_type: first.move_type.name() });
        }
        let setup = first.after.to_setup(Player::ALL[first.turn as usize % 2]);
        let start = setup.build(rules).map_err(|cause| Misfit::InvalidStart { cause })?;
        first.after.check(&Snapshot::of(&start))?;
        Ok(Replay {
            start,
            state: start,
            moves: Vec::new(),
            turn: first.turn,
            passes: 0,
            offer: None,
            before_five: None,
            declared: None,
        })
    }

    fn follow(&mut self, row: &Step) -> Result<(), Misfit> {
        if let Some(ending) = self.declared.or(self.state.ending()) {
            return Err(Misfit::AfterTheEnd { ending });
        }
        let sent_by = |player: Player| {
            Misfit::unless_equal(Column::PlayedBy, row.played_by.index(), player.index())
        };
        let out_of_place = Misfit::OutOfPlace { move_type: row.move_type.name() };
        match (row.move_type, self.offer, self.before_five) {
            (MoveType::Concede, ..) => self.declared = Some(Ending::Conceded(row.played_by)),
            // A test server deals, and then puts the test's position in place.
            (MoveType::LoadFixture, ..) if self.moves.is_empty() => {
                *self = Replay::new(self.start.rules(), row)?
            }
            (MoveType::StalemateRequest, None, None) => self.offer = Some(row.played_by),
            (MoveType::StalemateReject | MoveType::StalemateAccept, Some(offerer), _) => {
                sent_by(offerer.opponent())?;
                self.offer = None;
                self.declared =
                    (row.move_type == MoveType::StalemateAccept).then_some(Ending::Agreed);
            }
            (MoveType::ResolveFive, _, Some(before)) if row.discarded[0].is_none() => {
                sent_by(before.turn())?;
                self.before_five = None;
                self.count_turn(&before);
            }
            (_, None, None) => {
                // Either player's row may tell of a move of chance.
                let by_chance = self.state.to_move() == Some(Actor::Chance);
                let sender = if by_chance { row.played_by } else { mover(&self.state) };
                let moves = moves_of(row, &self.state)?.ok_or(out_of_place)?;
                moves.into_iter().flatten().try_for_each(|mv| self.play(mv, row))?;
                sent_by(sender)?;
            }
            _ => return Err(out_of_place),
        }
        self.passes = if row.move_type == MoveType::Pass { self.passes + 1 } else { 0 };
        self.check(row)
    }

    fn play(&mut self, mv: Move, row: &Step) -> Result<(), Misfit> {
        let before = self.state;
        self.state = before.apply(mv).map_err(|cause| Misfit::IllegalMove { mv, cause })?;
        let (found, expected) = (row.move_type, MoveType::of(&before, mv));
        Misfit::unless_equal(Column::MoveType, found.name(), expected.name())?;
        // No row has a place for a second target.
        if self.state.prompt() == Some(Prompt::SecondTarget) {
            return Misfit::unless_equal(Column::TargetCard, "one target", "two targets");
        }
        if self.moves.len() == Game::MAX_MOVES {
            return Err(Misfit::TooManyMoves);
        }
        self.moves.push(mv);
        match takes_two_rows(&before, mv) {
            true => self.before_five = Some(before),
            false => self.count_turn(&before),
        }
        let four = before.oneoff().is_some_and(|card| card.rank() == Rank::Four);
        let is_done = found == MoveType::Resolve && self.state.oneoff().is_none();
        let site_waits = four && is_done && row.after.oneoff.is_some();
        if site_waits { Err(Misfit::FourAtEmptyHand) } else { Ok(()) }
    }

    fn count_turn(&mut self, before: &State<'_>) {
        self.turn = self.turn.wrapping_add((self.state.turn() != before.turn()).into());
    }

    fn check(&self, row: &Step) -> Result<(), Misfit> {
        if self.state.ending() == Some(Ending::Passes) && self.passes < self.state.passes() {
            return Err(Misfit::PassesRestarted);
        }
        let mut expected = match &self.before_five {
            Some(before) => Snapshot::before_drawing(before),
            None => Snapshot::of(&self.state),
        };
        if self.offer.is_some() {
            expected.phase = PHASE_OFFER;
        }
        row.after.check(&expected)?;
        Misfit::unless_equal(Column::Turn, row.turn, self.turn)
    }
}

/// Our one or two moves for `row` in `state`, or `None` if its type stands for no move.
fn moves_of(row: &Step, state: &State<'_>) -> Result<Option<[Option<Move>; 2]>, Misfit> {
    let need = |card: Option<Card>, column: Column| {
        card.ok_or_else(|| Misfit::Missing { column: column.name() })
    };
    let card = || need(row.played_card, Column::PlayedCard);
    let target = || need(row.target_card, Column::TargetCard);
    let mv = match row.move_type {
        MoveType::Draw => Move::DRAW,
        MoveType::Pass => Move::PASS,
        MoveType::Resolve | MoveType::Fizzle => Move::RESOLVE,
        MoveType::Points | MoveType::SevenPoints => Move::points(card()?),
        MoveType::FaceCard | MoveType::SevenFaceCard => Move::permanent(card()?),
        // Until October 2025 the site left this target out. It is the point card that is gone.
        MoveType::SevenScuttle if row.target_card.is_none() => {
            let opponent = state.turn().opponent();
            let gone = state.points(opponent) - row.after.cards(Column::Points(opponent));
            Move::scuttle(card()?, need(gone.iter().next(), Column::TargetCard)?)
        }
        MoveType::Scuttle | MoveType::SevenScuttle => Move::scuttle(card()?, target()?),
        MoveType::Jack | MoveType::SevenJack => Move::jack(card()?, target()?),
        MoveType::OneOff | MoveType::SevenOneOff => match row.target_card {
            Some(target) => Move::oneoff_at(card()?, target),
            None => Move::oneoff(card()?),
        },
        MoveType::Counter => Move::counter(card()?),
        MoveType::ResolveThree => Move::take(target()?),
        MoveType::SevenDiscard => Move::discard(card()?),
        MoveType::ResolveFour | MoveType::ResolveFive | MoveType::DiscardToHandLimit => {
            need(row.discarded[0], Column::DiscardedCards)?;
            return Ok(Some(row.discarded.map(|card| card.map(Move::discard))));
        }
        _ => return Ok(None),
    };
    Ok(Some([Some(mv), None]))
}

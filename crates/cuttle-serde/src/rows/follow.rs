//! Plays a game along its rows, and holds each row to the engine's position.

use cuttle_rules::{Card, Ending, Game, Move, Player, Rank, State};
use cuttle_variants::CUTTLE_CARDS;

use super::column::{Column, GAME_ID_TAG};
use super::error::{LeftOut, Misfit};
use super::move_type::{MoveType, PHASE_OFFER, mover, takes_two_rows};
use super::row::{Action, Row};
use super::snapshot::Snapshot;
use crate::record::Record;

/// The game of these rows, which are in the order of play. There is at least one.
pub(super) fn game(rows: &[Row]) -> Result<Record, LeftOut> {
    let left_out =
        |row: &Row, cause| LeftOut { game_id: row.game_id, row_id: row.id, line: row.line, cause };
    // A row whose id is unreadable is out of order, and must not be blamed on another.
    if let Some((row, fault)) = rows.iter().find_map(|row| Some((row, row.fault.as_ref()?))) {
        return Err(left_out(row, Misfit::clone(fault)));
    }
    if rows[0].id.is_none() && rows.iter().any(|row| row.id.is_some()) {
        return Err(left_out(&rows[0], Misfit::Missing { column: Column::Id.name() }));
    }
    let mut replay = Replay::new(&rows[0].action).map_err(|cause| left_out(&rows[0], cause))?;
    for [before, row] in rows.array_windows() {
        let followed = match row.id == before.id {
            // Exports that overlap have been joined.
            true if row.action == before.action => Ok(()),
            true if row.id.is_some() => Err(Misfit::SameId),
            _ => replay.follow(&row.action),
        };
        followed.map_err(|cause| left_out(row, cause))?;
    }
    let Replay { start, moves, declared, .. } = replay;
    let mut record = Record::new(start, moves, declared).expect("every move has been played");
    record.tags_mut().insert(GAME_ID_TAG.into(), rows[0].game_id.to_string());
    Ok(record)
}

struct Replay {
    start: State<'static>,
    state: State<'static>,
    moves: Vec<Move>,
    /// The site's count of completed turns.
    turn: u32,
    /// The site's count of passes in a row.
    passes: u8,
    /// Who has offered a stalemate that has had no answer yet.
    offer: Option<Player>,
    /// The position before a 5 resolved, while the site has yet to write its second row.
    before_five: Option<State<'static>>,
    /// A concession or an agreed stalemate.
    declared: Option<Ending>,
}

impl Replay {
    fn new(first: &Action) -> Result<Replay, Misfit> {
        if !first.move_type.starts_game() {
            return Err(Misfit::NoDeal { move_type: first.move_type.name() });
        }
        let setup = first.after.to_setup(Player::ALL[first.turn as usize % 2]);
        let start = setup.build(&CUTTLE_CARDS).map_err(|cause| Misfit::InvalidStart { cause })?;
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

    fn follow(&mut self, row: &Action) -> Result<(), Misfit> {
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
            (MoveType::LoadFixture, ..) if self.moves.is_empty() => *self = Replay::new(row)?,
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
                let sender = mover(&self.state);
                let moves = moves_of(row)?.ok_or(out_of_place)?;
                moves.into_iter().flatten().try_for_each(|mv| self.play(mv, row))?;
                sent_by(sender)?;
            }
            _ => return Err(out_of_place),
        }
        self.passes = if row.move_type == MoveType::Pass { self.passes + 1 } else { 0 };
        self.check(row)
    }

    fn play(&mut self, mv: Move, row: &Action) -> Result<(), Misfit> {
        let before = self.state;
        self.state = before.apply(mv).map_err(|cause| Misfit::IllegalMove { mv, cause })?;
        let (found, expected) = (row.move_type, MoveType::of(&before, mv));
        Misfit::unless_equal(Column::MoveType, found.name(), expected.name())?;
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

    fn check(&self, row: &Action) -> Result<(), Misfit> {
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

/// Our one or two moves for `row`, or `None` if its type stands for no move.
fn moves_of(row: &Action) -> Result<Option<[Option<Move>; 2]>, Misfit> {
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

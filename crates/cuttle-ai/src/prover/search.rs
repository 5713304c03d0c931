//! An AND/OR search: one of the player's moves must win, against all that the adversary can do.
//!
//! It first tries one suit of each rank. A proof notes the ranks in which a suit did matter, and
//! only those are then tried in the other suits.

use std::ops::ControlFlow;

use cuttle_rules::{Action, CardSet, Move, Outcome, Prompt, Rank};
use rustc_hash::FxHashMap;

use super::node::{Node, whole_ranks};
use super::reach::is_out_of_reach;

pub(super) struct OutOfBudget;

/// The answer to "is this a forced win?". `T` is how the adversary gets away.
pub(super) enum Answer<T = ()> {
    /// Yes, by a proof that holds for any suits, except in these ranks.
    Wins(CardSet),
    Escapes(T),
}

/// What is known of a position.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The fewest turns that are proven to be enough, and the ranks of that proof.
    wins: Option<(u8, CardSet)>,
    /// Fewer turns than this are not enough.
    needs: u8,
}

pub(super) struct ProofSearch {
    positions_left: u32,
    /// By the key of the player's view, for positions at the start of a turn.
    table: FxHashMap<u64, Entry>,
}

impl ProofSearch {
    pub(super) fn new(positions: u32) -> ProofSearch {
        ProofSearch { positions_left: positions, table: FxHashMap::default() }
    }

    pub(super) fn winning_moves(
        &mut self,
        node: &Node<'_>,
        turns: u8,
    ) -> Result<Vec<Move>, OutOfBudget> {
        let Some(left) = turns.checked_sub(node.is_players_turn().into()) else {
            return Ok(Vec::new());
        };
        let mut moves = Vec::new();
        for mv in node.state.legal_moves() {
            if let Answer::Wins(_) = self.after(node, mv, left)? {
                moves.push(mv);
            }
        }
        Ok(moves)
    }

    /// Whether the player wins after `mv` with `turns` left, however the cards that it shows are
    /// named. If not, gives `node` with those cards named so that they do not.
    pub(super) fn after<'r>(
        &mut self,
        node: &Node<'r>,
        mv: Move,
        turns: u8,
    ) -> Result<Answer<Node<'r>>, OutOfBudget> {
        let after = node.after(mv);
        if node.shown_by(mv, &after).is_empty() {
            return Ok(self.judge(&after, turns)?.or_escape(*node));
        }
        if turns > 0 && node.wins_whatever_shows(&after) {
            return Ok(Answer::Wins(CardSet::EMPTY));
        }
        in_all_suits(CardSet::EMPTY, |told_apart, mattered| {
            node.each_naming(mv, &after, told_apart, |named| {
                let answer = self.judge(&named.after(mv), turns);
                go_on(answer.map(|answer| answer.or_escape(*named)), mattered)
            })
        })
    }

    /// Whether the player can force a win from `node` within `turns`.
    fn judge(&mut self, node: &Node<'_>, turns: u8) -> Result<Answer, OutOfBudget> {
        self.positions_left = self.positions_left.checked_sub(1).ok_or(OutOfBudget)?;
        if let Some(outcome) = node.state.outcome() {
            return Ok(Answer::at_once(outcome == Outcome::Won(node.player)));
        }
        if (turns == 0 && node.is_players_turn()) || node.wins_from_hand(node.player.opponent()) {
            return Ok(Answer::at_once(false));
        }
        if node.wins_from_hand(node.player) {
            return Ok(Answer::at_once(true));
        }
        if is_out_of_reach(&node.state, node.player, turns) {
            return Ok(Answer::at_once(false));
        }
        // With no turn left, a search is cheaper than a key.
        if turns == 0 || node.state.prompt() != Some(Prompt::Turn) {
            return self.expand(node, turns);
        }
        let key = node.view().key();
        match self.table.get(&key) {
            Some(&Entry { wins: Some((enough, ranks)), .. }) if enough <= turns => {
                return Ok(Answer::Wins(ranks));
            }
            Some(entry) if turns < entry.needs => return Ok(Answer::Escapes(())),
            _ => {}
        }
        let answer = self.expand(node, turns)?;
        let entry = self.table.entry(key).or_default();
        match answer {
            Answer::Wins(ranks) => entry.wins = Some((turns, ranks)),
            Answer::Escapes(()) => entry.needs = turns + 1,
        }
        Ok(answer)
    }

    fn expand(&mut self, node: &Node<'_>, turns: u8) -> Result<Answer, OutOfBudget> {
        if !node.is_players_move() {
            return in_all_suits(node.ranks_that_may_clash(), |told_apart, mattered| {
                node.each_defence(told_apart, |named, mv| {
                    go_on(self.after(named, mv, turns).map(|answer| answer.or_escape(())), mattered)
                })
            });
        }
        let left = turns - u8::from(node.is_players_turn());
        let mut moves = node.state.legal_moves().to_vec();
        moves.sort_by_key(|&mv| promise(mv));
        for mv in moves {
            if let Answer::Wins(ranks) = self.after(node, mv, left)? {
                return Ok(Answer::Wins(ranks | clash(mv)));
            }
        }
        Ok(Answer::Escapes(()))
    }
}

impl<T> Answer<T> {
    fn or_escape<U>(self, escape: U) -> Answer<U> {
        match self {
            Answer::Wins(ranks) => Answer::Wins(ranks),
            Answer::Escapes(_) => Answer::Escapes(escape),
        }
    }
}

impl Answer {
    fn at_once(wins: bool) -> Answer {
        if wins { Answer::Wins(CardSet::EMPTY) } else { Answer::Escapes(()) }
    }
}

type Stop<T> = ControlFlow<Result<Answer<T>, OutOfBudget>>;

/// Runs `try_all` with more and more ranks told apart, until its proofs lean on no other rank.
fn in_all_suits<T>(
    mut told_apart: CardSet,
    mut try_all: impl FnMut(CardSet, &mut CardSet) -> Stop<T>,
) -> Result<Answer<T>, OutOfBudget> {
    loop {
        let mut mattered = told_apart;
        if let ControlFlow::Break(answer) = try_all(told_apart, &mut mattered) {
            return answer;
        }
        if mattered == told_apart {
            return Ok(Answer::Wins(mattered));
        }
        told_apart = mattered;
    }
}

/// After a win the adversary tries their next option.
fn go_on<T>(answer: Result<Answer<T>, OutOfBudget>, mattered: &mut CardSet) -> Stop<T> {
    let Ok(Answer::Wins(ranks)) = answer else { return ControlFlow::Break(answer) };
    *mattered |= ranks;
    ControlFlow::Continue(())
}

/// The rank of a scuttle that the suits decide.
fn clash(mv: Move) -> CardSet {
    match mv.action() {
        Action::Scuttle { card, target } => whole_ranks(card.into()) & whole_ranks(target.into()),
        _ => CardSet::EMPTY,
    }
}

/// Moves that near the goal come first, and those that ask for many cards to be named last.
fn promise(mv: Move) -> u8 {
    match mv.action() {
        Action::Jack { .. } | Action::Counter { .. } => 0,
        Action::Points { card } => 11 - card.rank().points(),
        Action::Permanent { card } if card.rank() == Rank::King => 2,
        Action::Permanent { card } if card.rank() == Rank::Eight => 14,
        Action::Draw => 13,
        _ => 12,
    }
}

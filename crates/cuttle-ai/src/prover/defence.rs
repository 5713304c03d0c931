//! The most stubborn defence, as moves that can be shown.

use std::ops::ControlFlow;

use cuttle_rules::{CardSet, Event, Game, Move, Outcome, View};

use super::node::Node;
use super::search::{Answer, OutOfBudget, ProofSearch};

/// One move of a line, as the proving player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    events: Vec<Event>,
    view: View,
}

/// A move of the player's, and all that the defence does before their next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Never empty.
    pub(super) steps: Vec<Step>,
    turns_left: u8,
    wins: Option<bool>,
}

impl Step {
    /// The move, unless it is a `return` of the opponent's that the player does not see.
    #[must_use]
    pub fn mv(&self) -> Option<Move> {
        self.events.iter().find_map(|event| match *event {
            Event::Played { mv, .. } => Some(mv),
            _ => None,
        })
    }

    /// What the move does, for a [`Narrator`](cuttle_rules::Narrator) to tell.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The player's view after it.
    #[must_use]
    pub const fn view(&self) -> &View {
        &self.view
    }

    fn new(before: &Node<'_>, mv: Move) -> Step {
        let mut game = Game::new(before.state);
        let told = game.events(before.player).len();
        game.play(mv).expect("only listed moves are tried");
        Step { events: game.events(before.player)[told..].to_vec(), view: before.after(mv).view() }
    }
}

impl Reply {
    /// The player's move, and then those of the opponent and of chance.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The view after them. The player is to move in it, or the game is over.
    #[must_use]
    pub fn view(&self) -> &View {
        self.steps[self.steps.len() - 1].view()
    }

    /// How many of their turns the player has left.
    #[must_use]
    pub const fn turns_left(&self) -> u8 {
        self.turns_left
    }

    /// Whether the player's move wins in time against every defence. `None` if the budget ran out.
    #[must_use]
    pub const fn wins(&self) -> Option<bool> {
        self.wins
    }
}

impl ProofSearch {
    pub(super) fn reply(&mut self, root: &Node<'_>, turns: u8, mv: Move) -> Reply {
        let left = turns.checked_sub(root.is_players_turn().into());
        let turns_left = left.unwrap_or(0);
        let hardest = self.hardest(root, mv, turns_left);
        let wins =
            hardest.as_ref().ok().map(|&(needed, _)| left.is_some_and(|left| needed <= left));
        let (mut before, mut mv) = (hardest.map_or(*root, |(_, named)| named), mv);
        let mut steps = Vec::new();
        loop {
            steps.push(Step::new(&before, mv));
            let node = before.after(mv);
            match self.most_stubborn(&node, turns_left) {
                Some(defence) => (before, mv) = defence,
                None => return Reply { steps, turns_left, wins },
            }
        }
    }

    /// The adversary's best move, with its cards named, if it is theirs to move. It puts the win off
    /// longest, and then leaves the player furthest from their goal.
    fn most_stubborn<'r>(&mut self, node: &Node<'r>, turns: u8) -> Option<(Node<'r>, Move)> {
        if node.is_players_move() || node.state.outcome().is_some() {
            return None;
        }
        let mut best = None;
        let _ = node.each_defence(CardSet::ALL, |before, mv| {
            let (needed, named) = self.hardest(before, mv, turns).unwrap_or((0, *before));
            let merit = (needed, setback(&named.after(mv)));
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, (named, mv)));
            }
            ControlFlow::<()>::Continue(())
        });
        best.map(|(_, defence)| defence)
    }

    /// As [`most_stubborn`](ProofSearch::most_stubborn), among the moves of the cards as they lie.
    pub(super) fn most_stubborn_as_dealt(&mut self, node: &Node<'_>, turns: u8) -> Option<Move> {
        node.state.legal_moves().into_iter().max_by_key(|&mv| {
            let needed = self.hardest(node, mv, turns).map_or(0, |(needed, _)| needed);
            (needed, setback(&node.after(mv)))
        })
    }

    /// Names the cards that `mv` shows so that the win takes longest. Gives the turns that it then
    /// needs, or one more than `turns` if those are too few.
    fn hardest<'r>(
        &mut self,
        node: &Node<'r>,
        mv: Move,
        turns: u8,
    ) -> Result<(u8, Node<'r>), OutOfBudget> {
        for too_few in (0..=turns).rev() {
            if let Answer::Escapes(named) = self.after(node, mv, too_few)? {
                return Ok((too_few + 1, named));
            }
        }
        Ok((0, *node))
    }
}

/// How badly the player stands, if the one-off under way is let through.
fn setback(node: &Node<'_>) -> (bool, i16) {
    let (state, player) = (node.state.apply(Move::RESOLVE).unwrap_or(node.state), node.player);
    let short = i16::from(state.goal(player)) - i16::from(state.total(player));
    (state.outcome() == Some(Outcome::Won(player.opponent())), short)
}

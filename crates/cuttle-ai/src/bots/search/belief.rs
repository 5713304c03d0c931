//! Guesses at the hidden cards, drawn as often as they explain the opponent's play.

use cuttle_rules::{Card, CardSet, Player, State, View};
use fastrand::Rng;

use crate::seed::below;

/// The opponent may not play as the network would, so its log-odds are shrunk, and capped.
const TRUST: f32 = 0.9;

/// A hand is as likely as the product of its cards' odds: conditional Poisson sampling.
pub(super) struct Belief<'v> {
    view: &'v View,
    opponent: Player,
    hidden: Vec<Card>,
    unseen: usize,
    /// For each hidden card, and each count still to be picked from it on, its chance to be picked.
    chances: Vec<Vec<f32>>,
}

impl<'v> Belief<'v> {
    /// The belief of the player whose `view` it is, from the `log_odds` of each rank.
    pub(super) fn new(view: &'v View, opponent: Player, log_odds: [f32; 13]) -> Belief<'v> {
        let log_odds = log_odds.map(|it| (TRUST * it).clamp(-4.0, 4.0));
        let hidden = Vec::from_iter(view.hidden());
        let unseen = view.hand_size(opponent) - view.hand(opponent).len();
        // `ways[k]` sums the odds of all sets of k cards among those after the one at hand.
        let mut ways = vec![0.0; unseen + 1];
        ways[0] = 1.0;
        let mut chances = vec![vec![0.0; unseen + 1]; hidden.len()];
        for (card, chances) in hidden.iter().zip(&mut chances).rev() {
            let odds = libm::exp(log_odds[card.rank().index()].into());
            for count in (1..=unseen).rev() {
                let with_it = odds * ways[count - 1];
                ways[count] += with_it;
                chances[count] = (with_it / ways[count]) as f32;
            }
        }
        Belief { view, opponent, hidden, unseen, chances }
    }

    pub(super) fn guess(&self, rng: &mut Rng) -> State<'v> {
        let (mut hand, mut wanted): (CardSet, _) = (self.view.hand(self.opponent), self.unseen);
        for (&card, chances) in self.hidden.iter().zip(&self.chances) {
            if rng.f32() < chances[wanted] {
                hand.insert(card);
                wanted -= 1;
            }
        }
        self.view.sample(below(rng)).with_hand(self.opponent, hand)
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::{CLASSIC, Game, Move, Rank};

    use super::*;
    use crate::Network;
    use crate::eval::wins_now;
    use crate::network::world::Memory;

    #[test]
    fn a_hand_is_as_likely_as_the_product_of_its_odds() {
        let text = "hand1=2C hand2=AC,KC stock=5C,KD rest=scrap";
        let view = Game::new(State::parse(&CLASSIC, text).unwrap()).view(Player::One);
        let mut log_odds = [0.0; 13];
        log_odds[Rank::King.index()] = 3_f32.ln() / TRUST;
        let (belief, mut rng) = (Belief::new(&view, Player::Two, log_odds), Rng::with_seed(1));
        // Two Kings have odds of 9, four hands with one have 3 each, and the last has 1.
        let mut by_kings = [0_u32; 3];
        for _ in 0..22_000 {
            let guess = belief.guess(&mut rng);
            let hand = guess.hand(Player::Two);
            assert_eq!((hand.len(), hand | guess.stock().collect()), (2, view.hidden()));
            by_kings[(hand & CardSet::of_rank(Rank::King)).len()] += 1;
        }
        let is_near = |(count, expected): (&u32, u32)| count.abs_diff(expected) < 250;
        assert!(by_kings.iter().zip([1000, 12_000, 9000]).all(is_near), "{by_kings:?}");
    }

    #[test]
    fn an_opponent_who_did_not_win_is_less_often_guessed_to_hold_the_winning_card() {
        let start = "turn=2 hand1=3C,6D hand2=3D,3H,4C,6C points2=7C,7D stock=AC rest=stock";
        let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
        game.play(Move::DRAW).unwrap();
        let (view, mut memory, mut rng) =
            (game.view(Player::One), Memory::default(), Rng::with_seed(2));
        memory.follow(game.events(Player::One));
        let world = memory.world(&view, Player::One, view.fixed_sample());
        let learned = Network::shipped().evaluator(&CLASSIC).beliefs(&world, Player::One);
        let [blind, weighed] = [[0.0; 13], learned].map(|log_odds| {
            let belief = Belief::new(&view, Player::Two, log_odds);
            (0..1000).filter(|_| wins_now(&belief.guess(&mut rng), Player::Two)).count()
        });
        assert!(blind > 880 && weighed + 150 < blind, "{blind} blind, {weighed} weighed");
    }
}

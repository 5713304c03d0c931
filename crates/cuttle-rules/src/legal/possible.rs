use crate::cards::{Card, CardSet, Player, Rank};
use crate::moves::{Kind, Move};
use crate::rules::{Effect, HandLimit, Need, Rules};

impl Rules {
    /// The moves that are legal in some valid position under this rule set, in the order of
    /// [`Move::index`]. A policy network needs an output for these alone.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Move};
    ///
    /// let possible: Vec<Move> = CLASSIC.possible_moves().collect();
    /// assert!(possible.contains(&"oneoff 2C KD".parse()?));
    /// assert!(!possible.contains(&"oneoff TC".parse()?));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    pub fn possible_moves(&self) -> impl Iterator<Item = Move> + Clone {
        Move::all().filter(|&mv| self.can_allow(mv))
    }

    fn can_allow(&self, mv: Move) -> bool {
        let (card, target, masks) = (mv.card_field(), mv.target_field(), &self.masks);
        // A card that wins alone is never in play while the game goes on.
        let [no_king, one_king, ..] = self.goals_of(Player::One).max(self.goals_of(Player::Two));
        let points: CardSet = CardSet::NUMBERS.iter().filter(|c| c.worth() < no_king).collect();
        let permanents = CardSet::PERMANENTS - CardSet::KINGS.only_if(one_king == 0);
        let jack_hosts = points | (permanents & masks.jackable_permanents);
        // The opponent's Queens are never open if they protect themselves.
        let guarded = CardSet::QUEENS.only_if(self.queens_protect_themselves());
        match mv.kind() {
            Kind::Draw | Kind::Pass => true,
            Kind::Resolve => self.has_effect(|_| true),
            Kind::Points => CardSet::NUMBERS.contains(card),
            Kind::Permanent => CardSet::PERMANENTS.contains(card),
            Kind::OneOff => {
                self.effect_of(card).is_some_and(|effect| effect.need() != Some(Need::Target))
            }
            Kind::Counter => masks.counters.contains(card) && self.has_effect(|_| true),
            Kind::Take => {
                masks.aim_twice.iter().any(|oneoff| self.can_allow(Move::oneoff_at(oneoff, card)))
                    || self.a_oneoff_asks_for(mv)
            }
            Kind::Return => self.a_oneoff_asks_for(mv),
            Kind::Discard => {
                matches!(self.hand_limit(), Some(HandLimit::Trims(limit)) if limit < 52)
                    || self.a_oneoff_asks_for(mv)
            }
            Kind::Scuttle => {
                CardSet::NUMBERS.contains(card) && points.contains(target) && card > target
            }
            Kind::Jack => CardSet::JACKS.contains(card) && (jack_hosts - guarded).contains(target),
            Kind::OneOffAt => {
                let jacks = CardSet::JACKS.only_if(!jack_hosts.is_empty());
                let targets = (permanents | jacks).only_if(masks.aim_at_permanents.contains(card))
                    | points.only_if(masks.aim_at_points.contains(card));
                let out_of_reach = guarded.only_if(!masks.aim_at_own.contains(card));
                card != target
                    && (targets - out_of_reach).contains(target)
                    && (!masks.aim_twice.contains(card) || self.can_have_a_second(card, target))
            }
        }
    }

    /// Whether the one-off of `card` can find another target beside `first`. Glasses or an Ace
    /// would do if any card would.
    fn can_have_a_second(&self, card: Card, first: Card) -> bool {
        let (own, goals) = (
            self.masks.aim_at_own.contains(card),
            Player::ALL.map(|player| self.goals_of(player)[0]),
        );
        if first.rank() == Rank::Queen {
            // The opponent's Queen shields all but, perhaps, another Queen.
            own || !self.queens_protect_queens()
        } else {
            self.masks.aim_at_permanents.contains(card)
                || goals.iter().any(|&goal| first.worth() + 1 < goal)
                || (own && !goals.contains(&1))
        }
    }

    /// Whether the effect of some rank can wait for `mv`.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn a_oneoff_asks_for(&self, mv: Move) -> bool {
        let (kind, card) = (mv.kind(), mv.card_field());
        Rank::NUMBERS.into_iter().any(|rank| match self.effect(rank) {
            None | Some(Effect::ScrapPoints {} | Effect::ScrapPermanents {}) => false,
            Some(Effect::Remove { .. }) => false,
            Some(Effect::TakeFromScrap { own_rank }) => {
                kind == Kind::Take && (own_rank || rank != card.rank())
            }
            Some(Effect::Steal { .. }) => kind == Kind::Take,
            Some(Effect::Discard { .. }) => kind == Kind::Discard,
            Some(Effect::Draw { discard_first, .. }) => kind == Kind::Discard && discard_first,
            Some(Effect::PlayFromStock { .. }) => {
                kind == Kind::Discard && CardSet::JACKS.contains(card)
            }
            Some(Effect::Sift { .. }) => kind == Kind::Return,
        })
    }
}

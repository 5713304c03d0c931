use crate::cards::{CardSet, Rank};
use crate::moves::{Kind, Move};
use crate::rules::{Effect, HandLimit, Rules};

impl Rules {
    /// The moves that are legal in some valid position under this table, in the order of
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
        let [no_king, one_king, ..] = self.goals();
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
                self.effect_of(card).is_some_and(|e| !matches!(e, Effect::Remove { .. }))
            }
            Kind::Counter => masks.counters.contains(card) && self.has_effect(|_| true),
            Kind::Take => self.any_oneoff(mv, |effect, same_rank| match effect {
                Effect::TakeFromScrap { own_rank } => own_rank || !same_rank,
                _ => matches!(effect, Effect::Steal { .. }),
            }),
            Kind::Discard => {
                matches!(self.hand_limit(), Some(HandLimit::Trims(limit)) if limit < 52)
                    || self.any_oneoff(mv, |effect, _| match effect {
                        Effect::Discard { .. } | Effect::Draw { discard_first: true, .. } => true,
                        Effect::PlayFromStock { .. } => CardSet::JACKS.contains(card),
                        _ => false,
                    })
            }
            Kind::Return => self.has_effect(|effect| matches!(effect, Effect::Sift { .. })),
            Kind::Scuttle => {
                CardSet::NUMBERS.contains(card) && points.contains(target) && card > target
            }
            Kind::Jack => CardSet::JACKS.contains(card) && (jack_hosts - guarded).contains(target),
            Kind::OneOffAt => {
                let jacks = CardSet::JACKS.only_if(!jack_hosts.is_empty());
                let targets = (permanents | jacks).only_if(masks.aim_at_permanents.contains(card))
                    | points.only_if(masks.aim_at_points.contains(card));
                let out_of_reach = guarded.only_if(!masks.aim_at_own.contains(card));
                card != target && (targets - out_of_reach).contains(target)
            }
        }
    }

    /// Whether `test` passes for some rank's effect, told whether that is the rank of `mv`'s card.
    fn any_oneoff(&self, mv: Move, test: impl Fn(Effect, bool) -> bool) -> bool {
        Rank::NUMBERS.into_iter().any(|rank| {
            self.effect(rank).is_some_and(|effect| test(effect, rank == mv.card_field().rank()))
        })
    }
}

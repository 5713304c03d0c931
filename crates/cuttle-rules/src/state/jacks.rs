use crate::{Card, CardSet, Rank, Suit};

/// Where the four Jacks sit.
///
/// Each has a byte, by suit. Its low six bits are the *host*, the card at the bottom of its stack,
/// and its top two count the Jacks under it. So one word answers "what is on this card?" at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Jacks([u8; 4]);

const HOST: u8 = 0b11_1111;
/// One step up a stack.
const LEVEL: u8 = HOST + 1;
const OFF_TABLE: u8 = u8::MAX;

impl Jacks {
    pub(crate) const NONE: Jacks = Jacks([OFF_TABLE; 4]);

    /// The Jacks whose byte equals `wanted` in the bits of `mask`.
    #[inline(always)]
    fn matching(self, wanted: u8, mask: u8) -> CardSet {
        let suits = self
            .0
            .iter()
            .enumerate()
            .fold(0, |suits, (suit, &place)| suits | u8::from(place & mask == wanted) << suit);
        CardSet::of_suits(Rank::Jack, suits)
    }

    #[inline(always)]
    pub(crate) fn in_play(self) -> CardSet {
        CardSet::JACKS - self.matching(OFF_TABLE, u8::MAX)
    }

    /// All Jacks of the stack on `host`.
    #[inline(always)]
    pub(crate) fn on(self, host: Card) -> CardSet {
        self.matching(host.0, HOST)
    }

    /// The same Jacks, from the bottom up.
    pub(crate) fn stack(self, host: Card) -> impl Iterator<Item = Card> + Clone {
        (0..4).map_while(move |level| self.matching(host.0 + level * LEVEL, u8::MAX).first())
    }

    /// The card at the bottom of `jack`'s stack, if `jack` is a Jack in play.
    #[inline(always)]
    pub(crate) fn host(self, jack: Card) -> Option<Card> {
        let place = self.0[jack.suit().index()];
        (CardSet::JACKS.contains(jack) && place != OFF_TABLE).then_some(Card(place & HOST))
    }

    /// The hosts under an odd number of Jacks, which are away from whoever played them.
    #[inline(always)]
    pub(crate) fn stolen(self) -> CardSet {
        let odd = self.0.iter().fold(0, |hosts, place| hosts ^ 1u64 << (place & HOST));
        CardSet::from_bits(odd & CardSet::ALL.bits()).unwrap_or_default()
    }

    /// The Jacks on any of `hosts`.
    #[inline(always)]
    pub(crate) fn on_any(self, hosts: CardSet) -> CardSet {
        let on_host = |suit: &Suit| hosts.bits() >> (self.0[suit.index()] & HOST) & 1 == 1;
        Suit::ALL.into_iter().filter(on_host).map(|suit| Card::new(Rank::Jack, suit)).collect()
    }

    /// Puts `jack` on top of `host`'s stack.
    #[inline(always)]
    pub(crate) fn put(&mut self, jack: Card, host: Card) {
        let under: u8 = self.0.iter().map(|place| u8::from(place & HOST == host.0)).sum();
        self.0[jack.suit().index()] = host.0 + under * LEVEL;
    }

    /// Takes the top Jack `jack` off its stack, and returns the Jack that it uncovers, if any.
    #[inline(always)]
    pub(crate) fn lift(&mut self, jack: Card) -> CardSet {
        let place = core::mem::replace(&mut self.0[jack.suit().index()], OFF_TABLE);
        self.matching(place.wrapping_sub(LEVEL), u8::MAX)
    }

    /// Takes whole stacks off the table.
    #[inline(always)]
    pub(crate) fn clear(&mut self, jacks: CardSet) {
        let suits = jacks.suits(Rank::Jack);
        for (suit, place) in self.0.iter_mut().enumerate() {
            *place |= OFF_TABLE * (suits >> suit & 1) as u8;
        }
    }
}

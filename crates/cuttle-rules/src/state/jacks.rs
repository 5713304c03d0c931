use crate::cards::{Card, CardSet, Rank, Suit};

/// Where the four Jacks sit.
///
/// Each has a byte, by suit. Its low six bits are the *host*, the card at the bottom of its stack,
/// and its top two count the Jacks under it. So one word answers "what is on this card?" at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Jacks(u32);

const HOST: u8 = 0b11_1111;
/// One step up a stack.
const LEVEL: u8 = HOST + 1;
const OFF_TABLE: u8 = u8::MAX;
const EACH_BYTE: u32 = 0x0101_0101;
/// Multiplying by this sends bit `n` of a nibble to the bottom of byte `n`, and the top of byte `n`
/// to bit `n` of the highest nibble.
const BITS_TO_BYTES: u32 = 1 << 21 | 1 << 14 | 1 << 7 | 1;

impl Jacks {
    pub(crate) const NONE: Jacks = Jacks(u32::MAX);

    #[inline(always)]
    fn place(self, jack: Card) -> u8 {
        (self.0 >> (8 * jack.suit().index())) as u8
    }

    #[inline(always)]
    fn set_place(&mut self, jack: Card, place: u8) {
        let change = u32::from(self.place(jack) ^ place) << (8 * jack.suit().index());
        self.0 ^= change;
    }

    /// The Jacks whose byte equals `wanted` in the bits of `mask`.
    #[inline(always)]
    fn matching(self, wanted: u8, mask: u8) -> CardSet {
        const TOP_BITS: u32 = 0x80 * EACH_BYTE;
        let [wanted, mask] = [wanted, mask].map(|byte| u32::from(byte) * EACH_BYTE);
        let differences = (self.0 ^ wanted) & mask;
        // A byte's top bit ends up set if any of its bits was.
        let differing = ((differences & !TOP_BITS) + !TOP_BITS) | differences;
        let suits = (!differing & TOP_BITS).wrapping_mul(BITS_TO_BYTES) >> 28;
        CardSet::of_suits(Rank::Jack, suits as u8)
    }

    /// The Jacks that sit on a Queen.
    #[inline(always)]
    pub(crate) fn on_queens(self) -> CardSet {
        const RANK: u8 = HOST & !0b11;
        self.matching(Card::new(Rank::Queen, Suit::Clubs).0, RANK)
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
        let place = self.place(jack);
        (CardSet::JACKS.contains(jack) && place != OFF_TABLE).then_some(Card(place & HOST))
    }

    #[inline(always)]
    pub(crate) fn hosts(self) -> CardSet {
        self.0.to_le_bytes().into_iter().map(|place| Card(place & HOST)).collect::<CardSet>()
            & CardSet::ALL
    }

    /// The hosts under an odd number of Jacks, which are away from whoever played them.
    #[inline(always)]
    pub(crate) fn stolen(self) -> CardSet {
        let odd =
            self.0.to_le_bytes().iter().fold(0, |hosts, place| hosts ^ 1u64 << (place & HOST));
        CardSet::from_bits(odd & CardSet::ALL.bits()).unwrap_or_default()
    }

    /// The Jacks on any of `hosts`.
    #[inline(always)]
    pub(crate) fn on_any(self, hosts: CardSet) -> CardSet {
        let on_host =
            |jack: Card| CardSet::of(jack).only_if(hosts.contains(Card(self.place(jack) & HOST)));
        Suit::ALL
            .into_iter()
            .fold(CardSet::EMPTY, |jacks, suit| jacks | on_host(Card::new(Rank::Jack, suit)))
    }

    /// Puts `jack` on top of `host`'s stack.
    #[inline(always)]
    pub(crate) fn put(&mut self, jack: Card, host: Card) {
        let under: u8 =
            self.0.to_le_bytes().iter().map(|place| u8::from(place & HOST == host.0)).sum();
        self.set_place(jack, host.0 + under * LEVEL);
    }

    /// Takes the top Jack `jack` off its stack, and returns the Jack that it uncovers, if any.
    #[inline(always)]
    pub(crate) fn lift(&mut self, jack: Card) -> CardSet {
        let place = self.place(jack);
        self.set_place(jack, OFF_TABLE);
        self.matching(place.wrapping_sub(LEVEL), u8::MAX)
    }

    /// Takes whole stacks off the table.
    #[inline(always)]
    pub(crate) fn clear(&mut self, jacks: CardSet) {
        let bytes = (jacks.suits(Rank::Jack) as u32 * BITS_TO_BYTES) & EACH_BYTE;
        self.0 |= bytes * u32::from(OFF_TABLE);
    }
}

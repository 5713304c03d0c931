//! Where each fact stands in an observation. Trained networks depend on it, so version 1 never
//! changes: another layout is another version.

use std::ops::Range;

use cuttle_rules::Card;

/// A named run of an observation's entries. [`Encoder::slices`](crate::Encoder::slices) lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slice {
    name: &'static str,
    start: usize,
    end: usize,
    max: u8,
    meaning: &'static str,
}

impl Slice {
    /// Its name, such as `own_hand`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Its place in an observation.
    #[must_use]
    pub const fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    /// No entry of it is higher, under any rule set. The lowest is 0.
    #[must_use]
    pub const fn max(&self) -> u8 {
        self.max
    }

    /// What it holds, in a sentence.
    #[must_use]
    pub const fn meaning(&self) -> &'static str {
        self.meaning
    }
}

/// Declares each slice once: for the list, for the code that fills it, and for the documentation.
macro_rules! layout {
    ($($name:ident[$len:literal] to $max:literal: $meaning:literal,)*) => {
        pub(super) const LEN: usize = 0 $(+ $len)*;

        pub(super) const SLICES: &[Slice] = {
            let mut end = 0;
            &[$({
                end += $len;
                Slice { name: stringify!($name), start: end - $len, end, max: $max, meaning: $meaning }
            }),*]
        };

        /// An observation, cut into its slices.
        pub(super) struct Parts<'a> {
            $(pub(super) $name: &'a mut [u8; $len],)*
        }

        impl Parts<'_> {
            #[inline(always)]
            pub(super) fn of(observation: &mut [u8; LEN]) -> Parts<'_> {
                let _rest = observation.as_mut_slice();
                $(let ($name, _rest) = _rest.split_first_chunk_mut().expect("LEN is the sum");)*
                Parts { $($name),* }
            }
        }

        macro_rules! table_of_slices {
            () => {
                concat!(
                    "| slice | entries | highest | holds |\n|---|---|---|---|\n",
                    $("| `", stringify!($name), "` | ", $len, " | ", $max, " | ", $meaning, " |\n"),*
                )
            };
        }
        pub(super) use table_of_slices;
    };
}

/// A slice with an entry for each card, in the order of [`Card::index`].
pub(super) type Plane = [u8; Card::COUNT];

layout! {
    own_hand[52] to 1: "the cards that the viewer holds",
    opponent_hand[52] to 1: "the cards that the opponent is seen or remembered to hold",
    own_points[52] to 1: "the point cards that the viewer controls",
    opponent_points[52] to 1: "the point cards that the opponent controls",
    own_permanents[52] to 1: "the viewer's glasses, Queens and Kings, and the top Jack on each of their cards",
    opponent_permanents[52] to 1: "the same for the opponent",
    jacks[52] to 4: "how many Jacks sit on each card",
    scrap[52] to 1: "the scrap",
    hidden[52] to 1: "the cards whose place the viewer does not know",
    stock[52] to 52: "the place of each card that is known to be in the stock, the top being 1",
    stock_top[52] to 1: "the top card of the stock, if it is known",
    looked_at[52] to 1: "the known cards among those that the one-off under way looks at",
    oneoff[52] to 1: "the one-off under way",
    targets[52] to 2: "1 for its target, and 2 for its second target",
    counters[52] to 1: "the counters in the open chain",
    frozen[52] to 1: "the frozen card",
    jack_hosts[4] to 52: "for each Jack in play, by suit: 1 more than the index of the card at the bottom of its stack",
    jack_levels[4] to 4: "for each Jack in play, by suit: its place in its stack, the lowest being 1",
    hand_sizes[2] to 52: "how many cards the viewer holds, and how many the opponent",
    totals[2] to 220: "the viewer's points, and the opponent's",
    goals[2] to 220: "the viewer's goal, and the opponent's, with Kings and any head start",
    stock_size[1] to 52: "how many cards the stock has",
    passes[1] to 10: "the passes in a row so far",
    discards_left[1] to 8: "how many of an effect's fixed number of discards are still to come",
    dealer[1] to 1: "whether the viewer is player 2",
    own_turn[1] to 1: "whether it is the viewer's turn, which lasts while the opponent answers",
    to_move[3] to 1: "who moves next: the viewer, the opponent or chance",
    prompt[10] to 1: "what that move is for: a turn, a response, a play from the stock, a take from the scrap, a discard by the player not on turn, a discard before drawing, a return, a steal, a trim or a second target",
    outcome[3] to 1: "once the game is over: the viewer has won, has lost, or it is a stalemate",
}

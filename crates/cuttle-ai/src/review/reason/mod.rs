//! Why one move is better than another: what follows each in the search's guesses, as data and in
//! words.

mod line;
mod outlook;
mod phrases;
mod sentences;
mod sequel;
#[cfg(test)]
mod tests;

use std::fmt;

use cuttle_rules::{Narrator, Player};

use crate::bots::search::{Appraisal, Rating};
pub use line::{Line, LineMove};
pub use outlook::{CardUse, ExpectedReply, KeptCard, Outlook, Threat};

/// The fewest and the most guesses that a reason's figures are counted in. The fewest leave a
/// standard error of three points.
const GUESSES: (u64, u64) = (256, 1024);
const ITERATIONS_TO_A_GUESS: u64 = 32;

/// Why a hint's move is best, or why a move was a slip. It is made from its player's view and
/// events, so it holds nothing that they could not know.
///
/// `Display` tells it to that player. Its JSON has the same words as `text`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "ReasonForm")
)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reason {
    /// Whose move it is.
    pub player: Player,
    /// The move that is hinted, or was played.
    pub chosen: Outlook,
    /// In a hint the next best move, if there is one. For a slip, the best.
    pub alternative: Option<Outlook>,
}

impl Reason {
    /// Plays both moves out in the same guesses.
    pub(super) fn new(
        appraisal: &mut Appraisal<'_>,
        chosen: Rating,
        alternative: Option<Rating>,
    ) -> Reason {
        let (view, player, prover) = (appraisal.view(), appraisal.player(), appraisal.prover());
        let count = (appraisal.iterations() / ITERATIONS_TO_A_GUESS).clamp(GUESSES.0, GUESSES.1);
        let (guesses, policy) = appraisal.guesses(count as usize);
        let mut outlook = |rating: Rating, other: Option<Rating>| {
            let play = |&guess| sequel::Sequel::new(guess, (player, rating.mv), policy);
            let sequels = Vec::from_iter(guesses.iter().map(play));
            Outlook::new((view, player), rating, other.map(|it| it.mv), &sequels, prover)
        };
        Reason {
            player,
            chosen: outlook(chosen, alternative),
            alternative: alternative.map(|it| outlook(it, Some(chosen))),
        }
    }

    /// A few plain sentences on what sets the two moves apart, with the `narrator`'s names and
    /// cards. The wording may change between releases.
    #[must_use]
    pub fn tell(&self, narrator: &Narrator) -> String {
        sentences::tell(self, narrator)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tell(&narrator_for(self.player)))
    }
}

fn narrator_for(player: Player) -> Narrator {
    Narrator::new(player).calling(player.opponent(), "the opponent")
}

/// Why a hint's move is best, or why a move was a slip.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(inline))]
struct ReasonForm {
    /// Whose move it is.
    player: Player,
    /// The reason in a few sentences, which call that player "you".
    text: String,
    /// The move that is hinted, or was played.
    chosen: Outlook,
    /// In a hint the next best move, if there is one. For a slip, the best.
    alternative: Option<Outlook>,
}

#[cfg(feature = "serde")]
impl From<Reason> for ReasonForm {
    fn from(reason @ Reason { player, chosen, alternative }: Reason) -> ReasonForm {
        ReasonForm { player, text: reason.to_string(), chosen, alternative }
    }
}

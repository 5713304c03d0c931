//! A position as a person types it, in which `??` stands for a card that is not known.

use anyhow::{Context, Result, bail, ensure};
use cuttle_rules::{
    Card, CardSet, Knowledge, MAX_TEXT_LEN, Player, Position, Rest, Rules, Setup, View,
};

use super::multiplayer::rules_named_in;
use super::{RuleSets, not_for_two};

const UNKNOWN: &str = "??";

/// A whole position, and the cards that were made up to fill it.
#[derive(Debug)]
pub(crate) struct PartialPosition {
    pub(crate) position: Position,
    unknown: CardSet,
    /// The cards that the text names.
    pub(crate) named: CardSet,
}

impl PartialPosition {
    /// Reads `text` under `rules`, or else under the rule set that it names. The cards that it leaves
    /// out fill each `??` and then `rest=stock`, in the order that they have in `deck`.
    pub(crate) fn read(
        text: &str,
        rules: Option<&Rules>,
        deck: &[Card],
    ) -> Result<PartialPosition> {
        ensure!(text.len() <= MAX_TEXT_LEN, "the text is past the limit of {MAX_TEXT_LEN} bytes");
        // A position of three or four would fail on its keys, which says less.
        if let (None, Some(named)) =
            (rules, rules_named_in(text).and_then(cuttle_multiplayer::by_name))
        {
            bail!(not_for_two(named));
        }
        let words = text.split(|it: char| it.is_whitespace() || "=,+".contains(it));
        ensure!(
            words.clone().all(|word| word == UNKNOWN || !word.contains('?')),
            "write each unknown card as `??`, with commas between"
        );
        let named: CardSet = words.filter_map(|word| word.parse::<Card>().ok()).collect();
        let mut spare = deck.iter().copied().filter(|&card| !named.contains(card));
        let (mut filled, mut unknown) = (text.to_owned(), CardSet::EMPTY);
        while filled.contains(UNKNOWN) {
            let card = spare.next().context("there are more `??` than cards left to stand for")?;
            filled = filled.replacen(UNKNOWN, &card.to_string(), 1);
            unknown.insert(card);
        }
        let mut setup: Setup = filled.parse()?;
        let unseen = setup.hands[0] | setup.hands[1] | setup.stock.iter().copied().collect();
        ensure!((unknown - unseen).is_empty(), "`??` can stand only in a hand or in the stock");
        match setup.rest {
            Some(Rest::Stock) => setup.stock.extend(spare),
            _ => ensure!(
                unknown.is_empty() || spare.next().is_none(),
                "beside `??`, name every card of the scrap, and give `rest=stock` for the others"
            ),
        }
        let position = match rules {
            Some(rules) => setup.build(rules)?.into(),
            None => RuleSets::default().build(&setup)?,
        };
        Ok(PartialPosition { position, unknown, named })
    }

    /// What `player` knows. In a hand that has a `??`, they know the cards that are named.
    pub(crate) fn view(&self, player: Player) -> Result<View> {
        let state = self.position.state();
        let (mut knowledge, theirs) = (Knowledge::new(&state), state.hand(player.opponent()));
        ensure!(
            (knowledge.of(player) & self.unknown).is_empty(),
            "player {player} can see a card that is given as `??`: name it"
        );
        if !(theirs & self.unknown).is_empty() {
            knowledge.remember(player, theirs - self.unknown);
        }
        Ok(knowledge.view(&state, player))
    }
}

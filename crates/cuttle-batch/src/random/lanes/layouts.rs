//! Cards joining the layouts, leaving them, and changing sides.

use cuttle_rules::Rank;

use super::cards::{Cards, FIRST_JACK, NO_CARD, NUMBERS};
use super::games::{Games, OFF_TABLE};
use super::list::{Moves, Verb};
use super::play::Changes;
use super::row::{Row, Vector, is_any};
use super::table::Does;

#[inline(always)]
pub(super) fn rearrange<V: Vector>(games: &mut Games<V>, moves: &Moves<V>, changes: &Changes<V>) {
    let ([own, theirs], effect) = (games.layouts, changes.effect);
    let to_hand = is_any!(effect, Does::ReturnTarget | Does::FreezeTarget);
    let spared = to_hand | effect.is(Does::BuryTarget);
    let removes = spared | effect.is(Does::ScrapTarget);
    let (scraps_points, scraps_permanents) =
        (effect.is(Does::ScrapPoints), effect.is(Does::ScrapPermanents));
    let jacks = moves.verb.is(Verb::Jack);

    let target = removes.select(games.target, moves.target);
    let hit = (removes | moves.verb.is(Verb::Scuttle)).select(target, NO_CARD);
    let removed = Cards::of(hit);
    let is_own = (removed & own).any();
    let covered = (games.jacks_on(target, u8::MAX) & theirs.suits(Rank::Jack)).only_if(jacks);

    // A card that leaves the table takes its Jacks with it. A Jack that leaves frees its host.
    let zero = Row::all(hit.level(), 0);
    let (mut lost_jacks, mut uncovered, mut crosser) = (zero, zero, jacks.select(target, NO_CARD));
    for suit in 0..4 {
        let (jack, host) = (FIRST_JACK + suit as u8, games.hosts[suit]);
        let swept = host.exceeds(FIRST_JACK - 1);
        let swept = (scraps_points & !swept) | (scraps_permanents & !host.is(OFF_TABLE));
        let (lifted, is_played) = (hit.is(jack), jacks & moves.card.is(jack));
        let lost = lifted | host.is(hit) | swept;
        lost_jacks = lost_jacks | lost.then(1 << suit);
        uncovered = uncovered | games.covers[suit].only_if(lifted);
        crosser.set_if(lifted, host);
        games.hosts[suit] = is_played.select(target, lost.select(OFF_TABLE, host));
        games.covers[suit].set_if(is_played, covered);
    }
    let in_play = own | theirs;
    let gone = removed
        | (in_play & NUMBERS).only_if(scraps_points)
        | (in_play & !NUMBERS).only_if(scraps_permanents)
        | Cards::of_jacks(lost_jacks);

    // Each Jack that is put on a card or taken off it sends the card across, with its top Jack.
    let crossing = Cards::of(crosser) | (games.stolen & NUMBERS).only_if(scraps_permanents);
    let (covered, uncovered) = (Cards::of_jacks(covered), Cards::of_jacks(uncovered));
    games.layouts = [
        ((own - gone) ^ crossing) | uncovered.only_if(!is_own) | changes.placed,
        ((theirs - gone - covered) ^ crossing) | uncovered.only_if(is_own),
    ];
    games.stolen = ((games.stolen - gone) ^ crossing) & NUMBERS;

    games.scrap = games.scrap | (gone - removed.only_if(spared)).out_of_play();
    for (side, gains) in [to_hand & is_own, to_hand & !is_own].into_iter().enumerate() {
        games.hands[side] = games.hands[side] | removed.out_of_play().only_if(gains);
        games.hand_sizes[side] = games.hand_sizes[side] + gains;
    }
}

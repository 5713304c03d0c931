//! Cards joining the layouts, leaving them, and changing sides.

use cuttle_rules::Card;

use super::cards::{Cards, FIRST_JACK, NO_CARD, TO_GLASSES};
use super::choose::{Moves, Verb};
use super::games::{Games, Jacks, OFF_TABLE};
use super::play::Changes;
use super::row::{LANES, Row, only_if, select};
use super::table::Does;

#[inline(always)]
pub(super) fn rearrange(games: &mut Games, moves: &Moves, changes: &mut Changes) {
    for lane in 0..LANES {
        rearrange_lane(games, moves, changes, lane);
    }
}

#[inline(always)]
fn rearrange_lane(games: &mut Games, moves: &Moves, changes: &mut Changes, lane: usize) {
    let (verb, effect) = (moves.verb[lane], changes.effect[lane]);
    let (scuttles, jacks) = (verb == Verb::Scuttle, verb == Verb::Jack);
    let to_hand = (effect == Does::ReturnTarget) | (effect == Does::FreezeTarget);
    let to_stock = effect == Does::BuryTarget;
    let removes = (effect == Does::ScrapTarget) | to_hand | to_stock;
    let (scraps_points, scraps_permanents) =
        (effect == Does::ScrapPoints, effect == Does::ScrapPermanents);
    let (layout, other_layout) = (games.layout.get(lane), games.other_layout.get(lane));

    let target = select(removes, games.target[lane], moves.target[lane]);
    let removed = Cards::of(select(scuttles | removes, target, NO_CARD));
    let own = (removed & layout).any();
    let riders = games.jacks.on(lane, |host| host == target);

    // A card that leaves the table takes its Jacks with it.
    let swept =
        Cards::NUMBERS.only_if(scraps_points) | (!Cards::NUMBERS).only_if(scraps_permanents);
    let gone = removed
        | swept & (layout | other_layout)
        | riders.only_if(scuttles | removes)
        | games.jacks.on(lane, |host| host < FIRST_JACK).only_if(scraps_points)
        | games.jacks.on(lane, |host| host != OFF_TABLE).only_if(scraps_permanents);

    // Each Jack that is put on a card or taken off it sends the card across, with its top Jack.
    let freed = of_jack(&games.jacks.hosts, removed, NO_CARD, lane);
    let uncovered = Cards::of_jacks(of_jack(&games.jacks.covers, removed, 0, lane));
    let covered = (riders & other_layout).only_if(jacks);
    let stolen = games.stolen.get(lane) & Cards::NUMBERS;
    let crossing = Cards::of(select(jacks, target, freed)) | stolen.only_if(scraps_permanents);

    let card = Cards::of(select(changes.placed[lane], moves.card[lane], NO_CARD));
    let placed = card.or_if(verb == Verb::Permanent, card.into_play());
    games.layout.set(lane, ((layout - gone) ^ crossing) | uncovered.only_if(!own) | placed);
    games
        .other_layout
        .set(lane, ((other_layout - gone - covered) ^ crossing) | uncovered.only_if(own));
    games.stolen.set(lane, ((stolen - gone) ^ crossing) & Cards::NUMBERS);
    restack(&mut games.jacks, gone, placed, target, covered, lane);

    let spared = removed.only_if(to_hand | to_stock);
    games.scrap.add(lane, (gone - spared).out_of_play());
    games.hand.add(lane, removed.out_of_play().only_if(to_hand & own));
    games.other_hand.add(lane, removed.out_of_play().only_if(to_hand & !own));
    let target_card = target.wrapping_sub(only_if(TO_GLASSES, target >= Card::COUNT as u8));
    games.frozen.set_if(lane, effect == Does::FreezeTarget, target_card);
    changes.pushed.set_if(lane, to_stock, target_card);
}

/// The entry of `rows` for the one Jack in `cards`, or `otherwise` if there is none.
#[inline(always)]
fn of_jack(rows: &[Row; 4], cards: Cards, otherwise: u8, lane: usize) -> u8 {
    let mut entry = otherwise;
    for (suit, row) in rows.iter().enumerate() {
        entry = select(cards.jacks() & 1 << suit != 0, row[lane], entry);
    }
    entry
}

/// Takes the Jacks that are `gone` off their stacks, and puts one that is `placed` on `host`.
#[inline(always)]
fn restack(jacks: &mut Jacks, gone: Cards, placed: Cards, host: u8, covered: Cards, lane: usize) {
    for suit in 0..4 {
        let is_placed = placed.jacks() & 1 << suit != 0;
        jacks.hosts[suit].set_if(lane, gone.jacks() & 1 << suit != 0, OFF_TABLE);
        jacks.hosts[suit].set_if(lane, is_placed, host);
        jacks.covers[suit].set_if(lane, is_placed, covered.jacks());
    }
}

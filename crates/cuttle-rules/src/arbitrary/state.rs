//! Valid positions in every phase. They are laid out, not played, so rare ones are common.

use alloc::vec::Vec;

use ::arbitrary::{Arbitrary, Result, Unstructured};

use super::mostly_up_to;
use crate::cards::{Card, CardSet, Player, Rank};
use crate::rules::{CLASSIC, Rules};
use crate::setup::{Rest, Setup};
use crate::state::{Phase, Position, State};

impl<'r> State<'r> {
    /// A valid position under `rules`, made from any bytes. About 100 of them are read.
    ///
    /// Every prompt of the rule set occurs, and so do finished games, frozen cards, empty stocks, tall
    /// stacks and big hands. The position need not be reachable from a deal, and the same bytes may
    /// give another in a later release. This needs the feature `arbitrary`.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, State};
    ///
    /// let state = State::arbitrary_under(&CLASSIC, b"whatever a fuzzer comes up with");
    /// assert_eq!(State::parse(&CLASSIC, &state.to_string()), Ok(state));
    /// ```
    #[must_use]
    pub fn arbitrary_under(rules: &'r Rules, bytes: &[u8]) -> State<'r> {
        position(rules, &mut Unstructured::new(bytes)).unwrap_or_else(|_| State::deal(rules, 0))
    }
}

/// A valid position under [`CLASSIC`]. For another rule set, see [`State::arbitrary_under`].
impl Arbitrary<'_> for State<'_> {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        position(&CLASSIC, u)
    }
}

/// A valid position under an arbitrary valid rule set.
impl Arbitrary<'_> for Position {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Position> {
        let rules = u.arbitrary()?;
        position(&rules, u).map(Position::from)
    }
}

/// Lays out a position in `main`, then adds each further detail that the validator accepts.
fn position<'r>(rules: &'r Rules, u: &mut Unstructured<'_>) -> Result<State<'r>> {
    use Phase::{Choose, Main, Respond, Trim};
    let phase = *u.choose(&[Main, Main, Main, Respond, Respond, Choose, Choose, Choose, Trim])?;
    let mut deck = Deck::shuffled(u)?;

    // The chain's cards are set aside first. If it turns out to be invalid, they are scrap.
    let has_effect = |card: Card| rules.effect(card.rank()).is_some();
    let oneoff = deck.take(matches!(phase, Respond | Choose).into(), has_effect).pop();
    let chain = if phase == Respond { u.int_in_range(0..=4)? } else { 0 };
    let counters = deck.take(chain, |card| Some(card.rank()) == rules.counter());

    // A Jack is forced only if Jacks alone are looked at, which a shuffle seldom brings about.
    let forcing = rules.forced_jack() && phase == Choose && u.arbitrary()?;
    let top_jacks = deck.take(if forcing { 2 } else { 0 }, |card| card.rank() == Rank::Jack);

    let mut setup = Setup { turn: u.arbitrary()?, rest: Some(Rest::Scrap), ..Setup::default() };
    let winner = if phase == Main && u.ratio(1, 5)? { Some(u.arbitrary()?) } else { None };
    for player in Player::ALL {
        lay_out(&mut setup, player, winner == Some(player), rules, &mut deck, u)?;
    }
    stack_jacks(&mut setup, rules, &mut deck, u)?;
    for player in [setup.turn, setup.turn.opponent()] {
        setup.hands[player] = deck.take(mostly_up_to(u, 0, 8, 52)?, |_| true).into_iter().collect();
    }
    let stock = *u.choose(&[52, 0, 0, 1, 2, 3, 8, 20, 52])?;
    setup.stock = [top_jacks, deck.take(stock, |_| true)].concat();

    let state = setup.build(rules).map_err(|_| ::arbitrary::Error::IncorrectFormat)?;
    let mut draft = Draft { setup, state };
    let aims_twice = oneoff.is_some_and(|card| rules.masks.aim_twice.contains(card));
    match phase {
        _ if phase == Respond || aims_twice => {
            let layouts = Player::ALL.map(|player| state.points(player) | state.permanents(player));
            let mut targets: Vec<_> = (layouts[0] | layouts[1] | CardSet::JACKS).iter().collect();
            let first = u.choose_index(targets.len())?;
            targets.rotate_left(first);
            let aiming = if aims_twice { Choose } else { Respond };
            for target in [None].into_iter().chain(targets.into_iter().map(Some)) {
                if draft.keep_if_valid(|s| (s.phase, s.oneoff, s.target) = (aiming, oneoff, target))
                {
                    break;
                }
            }
            if phase == Respond && draft.setup.phase == Choose {
                let second = u.choose(&draft.state.legal_moves())?.card();
                draft.keep_if_valid(|s| (s.phase, s.second_target) = (Respond, second));
            }
            let counters = counters.into_iter().collect();
            // With counters, a one-off may be under way although it has lost its need.
            draft.keep_if_valid(|s| (s.phase, s.oneoff, s.counters) = (phase, oneoff, counters));
        }
        Choose => {
            for left in [0, 1, mostly_up_to(u, 0, 2, 8)?] {
                draft.keep_if_valid(|s| {
                    (s.phase, s.oneoff, s.discards_left) = (phase, oneoff, left)
                });
            }
        }
        _ => {
            draft.keep_if_valid(|s| s.phase = phase);
        }
    }
    let passes = u.int_in_range(0..=rules.stalemate_passes())?;
    draft.keep_if_valid(|s| s.passes = passes);
    let holder = if draft.setup.phase == Trim { state.turn().opponent() } else { state.turn() };
    let frozen = state.hand(holder).iter().nth(mostly_up_to(u, 0, 8, 52)?.into());
    draft.keep_if_valid(|s| s.frozen = frozen);
    Ok(draft.state)
}

/// Gives `player` permanents and point cards. They stay short of their goal unless they `may_win`.
fn lay_out(
    setup: &mut Setup,
    player: Player,
    may_win: bool,
    rules: &Rules,
    deck: &mut Deck,
    u: &mut Unstructured<'_>,
) -> Result<()> {
    let (goals, mut kings) = (rules.goals_of(player), 0);
    let permanents = deck.take(mostly_up_to(u, 0, 3, 12)?, |card| match card.rank() {
        Rank::King if may_win || goals[kings + 1] > 0 => {
            kings += 1;
            true
        }
        rank => matches!(rank, Rank::Eight | Rank::Queen),
    });
    let (mut total, goal) = (0, goals[kings]);
    let points = deck.take(mostly_up_to(u, 0, 5, 40)?, |card| {
        let worth = card.rank().points();
        let fits = worth > 0 && total + if may_win { 0 } else { worth } < goal;
        total += if fits { worth } else { 0 };
        fits
    });
    setup.permanents[player] = permanents.into_iter().map(Into::into).collect();
    setup.points[player] = points.into_iter().map(Into::into).collect();
    Ok(())
}

/// Puts Jacks on cards in play, each as likely as not on the Jack before it.
fn stack_jacks(
    setup: &mut Setup,
    rules: &Rules,
    deck: &mut Deck,
    u: &mut Unstructured<'_>,
) -> Result<()> {
    let permanents = setup.permanents.iter_mut().filter(|_| rules.jacks_take_permanents());
    let mut hosts: Vec<_> = setup.points.iter_mut().chain(permanents).flatten().collect();
    if hosts.is_empty() {
        return Ok(());
    }
    let mut host = u.choose_index(hosts.len())?;
    for jack in deck.take(u.int_in_range(0..=4)?, |card| card.rank() == Rank::Jack) {
        hosts[host].jacks.push(jack);
        if u.arbitrary()? {
            host = u.choose_index(hosts.len())?;
        }
    }
    Ok(())
}

/// The cards that have no place yet.
struct Deck(Vec<Card>);

impl Deck {
    fn shuffled(u: &mut Unstructured<'_>) -> Result<Deck> {
        let mut cards = Card::ALL;
        for last in 1..cards.len() {
            cards.swap(last, u.choose_index(last + 1)?);
        }
        Ok(Deck(cards.into()))
    }

    /// Takes out the first `count` cards that are `wanted`, or as many as there are.
    fn take(&mut self, count: u8, mut wanted: impl FnMut(Card) -> bool) -> Vec<Card> {
        self.0.extract_if(.., |card| wanted(*card)).take(count.into()).collect()
    }
}

/// A valid position, in both of its forms.
struct Draft<'r> {
    setup: Setup,
    state: State<'r>,
}

impl Draft<'_> {
    fn keep_if_valid(&mut self, edit: impl FnOnce(&mut Setup)) -> bool {
        let mut setup = self.setup.clone();
        edit(&mut setup);
        let Ok(state) = setup.build(self.state.rules()) else { return false };
        *self = Draft { setup, state };
        true
    }
}

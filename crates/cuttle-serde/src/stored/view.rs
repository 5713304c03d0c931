//! A stored view is a plain object that a client can draw without knowing any rule.

use cuttle_rules::{
    Card, CardSet, Ending, Game, Move, Phase, Player, Prompt, Stack, Status, View, ViewSetup,
    Viewer,
};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Stored;
use super::packed::Packed;
use super::rules::RulesForm;

/// All that one viewer knows of a game.
// The fields that follow from the others are for clients, and are not read back.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "View"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ViewForm<Who = Viewer> {
    rules: RulesForm,
    viewer: Who,
    /// Who is to move, or else how the game came out.
    #[serde(skip_deserializing, default = "any_status")]
    #[cfg_attr(feature = "schemars1", schemars(transform = without_default))]
    status: Status,
    /// What the next move is for. Null once the game is over.
    #[serde(skip_deserializing)]
    prompt: Option<Prompt>,
    /// The viewer's legal moves. Empty unless it is their move.
    #[serde(skip_deserializing)]
    legal_moves: Vec<Move>,
    /// Whose turn it is. It stays the same while the other player answers.
    turn: Player,
    phase: Phase,
    /// Player 1, then player 2.
    players: [Side; 2],
    scrap: CardSet,
    stock_size: u8,
    /// The cards of the stock that the viewer knows, from the top down.
    stock: Vec<StockCard>,
    /// The cards of the stock that the one-off under way shows to the viewer.
    #[serde(skip_deserializing)]
    looked_at: CardSet,
    /// The passes in a row so far.
    passes: u8,
    /// The card that cannot be played as its holder's next turn move.
    frozen: Option<Card>,
    /// The one-off under way.
    oneoff: Option<Card>,
    /// The target of that one-off. Of two, it is the first.
    target: Option<Card>,
    /// The second target of a one-off that has two. It is left out until that is named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    second_target: Option<Card>,
    /// The counters of the open chain.
    counters: CardSet,
    /// How many of an effect's fixed number of discards are still to come.
    discards_left: u8,
    /// How the game ended. Null while it goes on.
    ending: Option<Ending>,
}

/// One player's side of the table.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
struct Side {
    /// How many cards the player holds, known or not.
    hand_size: u8,
    /// Those of them that the viewer knows.
    hand: CardSet,
    points: Vec<StackForm>,
    permanents: Vec<StackForm>,
    /// The sum of the point cards.
    #[serde(skip_deserializing)]
    total: u8,
    /// The total that wins, given the player's Kings.
    #[serde(skip_deserializing)]
    goal: u8,
}

/// A card in play.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "Stack"))]
struct StackForm {
    card: Card,
    /// The Jacks on it, from the bottom up.
    jacks: Vec<Card>,
}

/// A known card of the stock.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
struct StockCard {
    /// How many cards lie above it.
    depth: u8,
    card: Card,
}

/// For a field that is always written, and whose default only fills a gap while reading.
#[cfg(feature = "schemars1")]
fn without_default(schema: &mut schemars::Schema) {
    schema.remove("default");
}

const fn any_status() -> Status {
    Status::ToMove(cuttle_rules::Actor::Chance)
}

impl<Who> ViewForm<Who> {
    fn new(view: &View, viewer: Who) -> ViewForm<Who> {
        let stacks = |cards: CardSet| {
            let stack = |card| StackForm { card, jacks: view.jacks_on(card).collect() };
            cards.iter().map(stack).collect()
        };
        let known = |(depth, card): (u8, Option<Card>)| Some(StockCard { depth, card: card? });
        // A stored view lists them by `Move::index`, which is not the engine's order.
        let mut legal_moves = view.legal_moves().to_vec();
        legal_moves.sort_unstable();
        ViewForm {
            rules: RulesForm(*view.rules()),
            viewer,
            status: view.status(),
            prompt: view.prompt(),
            legal_moves,
            turn: view.turn(),
            phase: view.phase(),
            players: Player::ALL.map(|player| Side {
                hand_size: view.hand_size(player) as u8,
                hand: view.hand(player),
                points: stacks(view.points(player)),
                permanents: stacks(view.permanents(player)),
                total: view.total(player),
                goal: view.goal(player),
            }),
            scrap: view.scrap(),
            stock_size: view.stock().len() as u8,
            stock: (0..).zip(view.stock()).filter_map(known).collect(),
            looked_at: view.looked_at(),
            passes: view.passes(),
            frozen: view.frozen(),
            oneoff: view.oneoff(),
            target: view.target(),
            second_target: view.second_target(),
            counters: view.counters(),
            discards_left: view.discards_left(),
            ending: view.ending(),
        }
    }
}

impl ViewForm {
    fn validate<E: Error>(self) -> Result<View, E> {
        let mut parts = ViewSetup::new(self.viewer);
        parts.ending = self.ending;
        parts.stock = vec![None; self.stock_size.into()];
        for StockCard { depth, card } in self.stock {
            let free = parts.stock.get_mut(usize::from(depth)).filter(|place| place.is_none());
            let taken = || E::custom(format!("stock: there is no free place at depth {depth}"));
            *free.ok_or_else(taken)? = Some(card);
        }
        let stacks = |forms: Vec<StackForm>| {
            forms.into_iter().map(|StackForm { card, jacks }| Stack { card, jacks }).collect()
        };
        let known = &mut parts.known;
        for (player, side) in Player::ALL.into_iter().zip(self.players) {
            parts.hand_sizes[player] = side.hand_size.into();
            known.hands[player] = side.hand;
            known.points[player] = stacks(side.points);
            known.permanents[player] = stacks(side.permanents);
        }
        known.turn = self.turn;
        known.phase = self.phase;
        known.scrap = self.scrap;
        known.passes = self.passes;
        known.frozen = self.frozen;
        known.oneoff = self.oneoff;
        known.target = self.target;
        known.second_target = self.second_target;
        known.counters = self.counters;
        known.discards_left = self.discards_left;
        parts.build(&self.rules.0).map_err(E::custom)
    }
}

type BinaryForm = (RulesForm, Viewer, Packed, Option<Ending>);

impl Serialize for Stored<&View> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let view = self.0;
        if serializer.is_human_readable() {
            return ViewForm::new(view, view.viewer()).serialize(serializer);
        }
        let packed = Packed::from_view(&view.into());
        let form: BinaryForm = (RulesForm(*view.rules()), view.viewer(), packed, view.ending());
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stored<View> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return ViewForm::deserialize(deserializer)?.validate().map(Stored);
        }
        let (RulesForm(rules), viewer, packed, ending) = BinaryForm::deserialize(deserializer)?;
        let mut parts = packed.to_view(viewer).map_err(D::Error::custom)?;
        parts.ending = ending;
        parts.build(&rules).map(Stored).map_err(D::Error::custom)
    }
}

/// A game's position in the form of a stored view, with every card and the legal moves of whoever
/// is to move. Its `viewer` is `"referee"`, so that it is never read back as a [`View`].
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, State};
/// use cuttle_serde::RefereeView;
///
/// let game = Game::new(State::parse(&CLASSIC, "hand2=KS rest=stock")?);
/// let view = serde_json::to_value(RefereeView::from(&game))?;
/// assert_eq!(view["players"][1]["hand"][0], "KS");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RefereeView<'a>(&'a Game);

impl<'a> From<&'a Game> for RefereeView<'a> {
    fn from(game: &'a Game) -> RefereeView<'a> {
        RefereeView(game)
    }
}

impl Serialize for RefereeView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, state) = (self.0, self.0.state());
        let mut form = ViewForm::new(&game.view(Viewer::Spectator), "referee");
        for player in Player::ALL {
            form.players[player].hand = state.hand(player);
        }
        form.stock =
            (0..).zip(state.stock()).map(|(depth, card)| StockCard { depth, card }).collect();
        form.looked_at = state.looked_at();
        form.legal_moves = game.legal_moves().to_vec();
        form.legal_moves.sort_unstable();
        form.serialize(serializer)
    }
}

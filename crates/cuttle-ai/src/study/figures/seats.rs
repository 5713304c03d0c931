//! Which seat has the advantage, and which deal is the fairest.

use super::games::Games;
use crate::figure::{Cell, Figure};
use crate::stats::estimate::{Estimate, combine};
use crate::study::plan::{CHEAP, DEALS, DEFAULT, Players, REPLAYED, STRONG};
use crate::study::play::{CUT_OFF, FIRST_WON, SECOND_WON, STALEMATE, Tally, score};

const LEAD: &str = "player 1's wins less player 2's, % of games";

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    let by_strength = |mut figure: Figure, cell: &dyn Fn(&Tally) -> Cell| {
        let watched = [STRONG, DEFAULT].map(Players::Watched);
        for players in REPLAYED.map(Players::Replayed).into_iter().chain(watched) {
            figure.row(all, players.contenders()[0], |games| games.tally(players).map(cell));
        }
        figure
    };
    let figure = Figure::new(all, "seat-lead", "The first player's lead, in self-play", LEAD);
    let mut figures = vec![by_strength(figure.level(0.0), &lead)];
    for (id, title, end) in [
        ("first-wins", "Wins of player 1, who moves first", FIRST_WON),
        ("dealer-wins", "Wins of player 2, the dealer", SECOND_WON),
        ("stalemates", "Stalemates", STALEMATE),
        ("cut-off", "Games cut off at the limit of moves", CUT_OFF),
    ] {
        let share = |tally: &Tally| Cell::share(&tally.mean(|_, letter| f64::from(letter == end)));
        let figure = Figure { decimals: 2, ..Figure::new(all, id, title, "% of games") };
        figures.push(by_strength(figure, &share));
    }
    if !figures[0].rows.is_empty() {
        figures.push(published());
    }
    figures.extend([deals(all), causes(all)]);
    figures
}

fn lead(tally: &Tally) -> Cell {
    let ratio = tally.mean(|_, letter| score(letter));
    Cell::percent(ratio.share().map(|score| 2.0 * score - 1.0), ratio.count())
}

fn lead_with(games: &Games, deal: [u8; 2]) -> Option<Cell> {
    games.tally(Players::dealt(&games.rules, deal)).map(lead)
}

fn deal_name([one, two]: [u8; 2]) -> String {
    format!("{one}–{two}")
}

/// The deals that every study tries, and then the tables' own.
fn deals_of(all: &[Games]) -> Vec<[u8; 2]> {
    let mut deals = DEALS.to_vec();
    for own in all.iter().map(|games| games.rules.deal()) {
        if !deals.contains(&own) {
            deals.push(own);
        }
    }
    deals
}

fn deals(all: &[Games]) -> Figure {
    let title = format!("The first player's lead by the deal (player 1–dealer), at {CHEAP}");
    let mut figure = Figure::new(all, "deals", &title, LEAD).level(0.0);
    for deal in deals_of(all) {
        figure.row(all, deal_name(deal), |games| lead_with(games, deal));
    }
    figure.notes.extend(all.iter().filter_map(fairest));
    figure
}

fn fairest(games: &Games) -> Option<String> {
    let deals = deals_of(std::slice::from_ref(games));
    let leads = deals.into_iter().map(|deal| Some((deal_name(deal), lead_with(games, deal)?)));
    let leads: Vec<(String, Cell)> = leads.collect::<Option<_>>()?;
    let (best, _) =
        leads.iter().min_by(|(_, a), (_, b)| a.value.abs().total_cmp(&b.value.abs()))?;
    let even = leads.iter().filter(|(_, lead)| (lead.low..=lead.high).contains(&0.0));
    let even = Vec::from_iter(even.map(|(name, _)| &**name)).join(", ");
    let even = if even.is_empty() { "none" } else { &even };
    let name = games.rules.name();
    Some(format!("{name}: the smallest lead is at {best}. Intervals that include 0: {even}."))
}

fn causes(all: &[Games]) -> Figure {
    let title = format!("The first move and the sixth card, at {CHEAP}");
    let mut figure = Figure::new(all, "first-move", &title, LEAD).level(0.0);
    for (label, terms) in [
        ("first move (mean of 5–5, 6–6)", [(0.5, [5, 5]), (0.5, [6, 6])]),
        ("dealer's sixth card (5–6 less 5–5)", [(1.0, [5, 6]), (-1.0, [5, 5])]),
    ] {
        figure.row(all, label, |games| {
            let [a, b] = terms.map(|(weight, deal)| Some((weight, lead_with(games, deal)?)));
            let (a, b) = (a?, b?);
            let sum = combine(&[a, b].map(|(weight, lead)| (weight, lead.estimate())));
            Some(Cell::new(sum, a.1.n + b.1.n))
        });
    }
    figure
}

/// Public figures to set beside the bots'. They are not measured here.
fn published() -> Figure {
    const GAMES: u64 = 2333;
    let title = "Wins by seat among people on cuttle.cards (published, not measured here)";
    let mut figure = Figure::new(&["people"], "people-seats", title, "% of games");
    for (seat, share) in [("first mover", 0.409), ("dealer", 0.517)] {
        let cell = Cell::percent(Estimate::share(share, GAMES as f64), GAMES);
        figure.row(&["people"], seat, |_| Some(cell));
    }
    figure.notes.push(
        "Public data from the repository Avi-D-coder/cuttle-card-game-data-analysis, under the \
         site's rules of that time. The intervals take the games as independent."
            .into(),
    );
    figure
}

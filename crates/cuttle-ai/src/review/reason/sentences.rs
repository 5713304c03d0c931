//! A reason in words. Of all its figures, it tells those in which the two moves differ, the most
//! pressing first.

use std::cmp::Reverse;

use cuttle_rules::{CardSet, Narrator, Player, Rank};

use super::Reason;
use super::outlook::{CardUse, ExpectedReply, KeptCard, Outlook, Threat};
use super::phrases::{Phrase, either, how_often};
use super::sequel::is_counter;

/// Two chances that are closer than this do not set the moves apart.
const APART: f64 = 0.05;
/// Nor do two chances of a quick end, which says less of the cause.
const ENDS_APART: f64 = 0.1;
/// A counter, or the loss or the use of a card, that is rarer than this explains little.
const WORTH_TELLING: f64 = 0.15;
const PROVISO: &str = ", unless it is countered";

pub(super) fn tell(reason: &Reason, narrator: &Narrator) -> String {
    let Reason { player, chosen, alternative } = reason;
    let merit = |it: &Outlook| (it.rating.score, it.rating.win_in.map(Reverse));
    let is_best = alternative.is_none_or(|other| merit(chosen) >= merit(&other));
    let other = alternative.as_ref().unwrap_or(chosen);
    let first = Side { narrator, player: *player, own: chosen, other, is_best };
    let second = Side { own: other, other: chosen, is_best: !is_best, ..first };

    let mut sentences = first.sentences();
    sentences.extend(first.reply());
    if alternative.is_some() {
        sentences.extend(second.sentences());
    }
    sentences.join(" ")
}

/// One move, as it is set against the other.
#[derive(Clone, Copy)]
struct Side<'a> {
    narrator: &'a Narrator,
    player: Player,
    own: &'a Outlook,
    /// The move itself, if there is no other.
    other: &'a Outlook,
    is_best: bool,
}

impl Side<'_> {
    fn sentences(&self) -> Vec<String> {
        let mut clauses = Vec::from_iter(self.result());
        // Beside a forced win, nothing else about it matters but how it goes on.
        if self.own.rating.win_in.is_some() {
            clauses.extend(
                self.own.threat.filter(|_| self.is_best).map(|it| self.threatens(it.cards)),
            );
        } else {
            let facts = [
                self.danger(),
                self.countered(),
                self.threat(),
                self.ending(),
                self.lost(),
                self.kept(),
                self.standing(),
            ];
            clauses.extend(facts.into_iter().flatten());
        }
        if clauses.is_empty() {
            clauses.push(match self.own.rating.mv == self.other.rating.mv {
                true => "is the only real choice".into(),
                false => format!("gives {} a chance of {}", self.who(self.player), self.own.rating),
            });
        }
        if let [first, second, ..] = &mut clauses[..]
            && let Some((_, rest)) = first.strip_suffix(PROVISO).zip(second.strip_suffix(PROVISO))
        {
            *second = format!("then {rest}");
        }
        // Two clauses are enough for one move.
        let subjects = [Phrase::exact(self.own.rating.mv, self.narrator).subject(), "It".into()];
        let sentence = |(subject, clause): (&String, &String)| format!("{subject} {clause}.");
        subjects.iter().zip(&clauses).map(sentence).collect()
    }

    /// What is proven.
    fn result(&self) -> Option<String> {
        let (rating, opponent) = (self.own.rating, self.player.opponent());
        Some(match (rating.win_in, self.other.rating.win_in) {
            (Some(_), _) if self.own.line.moves().len() == 1 => "wins at once".into(),
            (Some(0), _) => "forces a win this turn".into(),
            (Some(turns), Some(fewer)) if fewer < turns => {
                format!("still forces a win, but takes {turns} {}", plural(turns, "turn"))
            }
            (Some(turns), Some(_)) if !self.is_best => format!("also wins in {turns}"),
            (Some(turns), _) => {
                let [holds, plays] = ["hold", "play"].map(|it| self.narrator.verb(opponent, it));
                format!("wins in {turns}, whatever {} {holds} or {plays}", self.who(opponent))
            }
            (None, _) if rating.proven => match rating.score {
                1.0 => "wins in the end, with best play".into(),
                0.0 => "loses against best play".into(),
                _ => "leads to a stalemate, with best play".into(),
            },
            (None, Some(0)) => "misses a win this turn".into(),
            (None, Some(turns)) => format!("misses a win in {turns}"),
            (None, None) => return None,
        })
    }

    /// Whether this move has more of a `bad` thing than the best, or as the best has less.
    fn differs_in(&self, bad: impl Fn(&Outlook) -> f64) -> bool {
        let (best, worse) =
            if self.is_best { (self.own, self.other) } else { (self.other, self.own) };
        bad(worse) - bad(best) >= APART
    }

    /// A likely loss at once is told even if the other move runs the same risk.
    fn tells_danger(&self) -> bool {
        let danger = |it: &Outlook| it.danger.map_or(0.0, |it| it.chance);
        self.differs_in(danger) || danger(self.own) >= 0.5
    }

    fn danger(&self) -> Option<String> {
        let (opponent, narrator) = (self.player.opponent(), self.narrator);
        let who = self.tells_danger().then(|| self.who(opponent))?;
        let holds = narrator.verb(opponent, "hold");
        Some(match self.own.danger {
            None if self.own.short.is_none() => return None,
            None => format!("leaves {who} no card that wins at once{}", self.proviso()),
            Some(Threat { cards, chance: 1.0 }) => {
                format!("lets {who} win at once with {}", self.cards(cards))
            }
            Some(Threat { cards, chance }) => {
                let has_rank = |&rank: &Rank| !(cards & CardSet::of_rank(rank)).is_empty();
                let ranks = Rank::ALL.into_iter().filter(has_rank);
                let ranks = either(ranks.map(|rank| rank.name().into()).collect());
                format!(
                    "lets {who} win with any {ranks}, and {who} {holds} one {}",
                    how_often(chance)
                )
            }
        })
    }

    fn tells_counter(&self) -> bool {
        let countered = |it: &Outlook| it.countered.unwrap_or(0.0);
        !self.is_best && countered(self.own) >= WORTH_TELLING && self.differs_in(countered)
    }

    fn countered(&self) -> Option<String> {
        let chance = self.own.countered.filter(|_| self.tells_counter())?;
        Some(format!("is countered {}", how_often(chance)))
    }

    fn threat(&self) -> Option<String> {
        let fails = |it: &Outlook| 1.0 - it.threat.map_or(0.0, |it| it.chance);
        // A threat that mostly fails is what tempted the player, so it is told too.
        let tempts = !self.is_best && fails(self.own) > 0.5;
        let threat = self.own.threat.filter(|_| tempts || self.differs_in(fails))?;
        Some(format!("{}, which works {}", self.threatens(threat.cards), how_often(threat.chance)))
    }

    fn threatens(&self, cards: CardSet) -> String {
        format!("threatens to win with {}", self.cards(cards))
    }

    /// A quick loss, or else a quick win. A danger says the same, and names the cards.
    fn ending(&self) -> Option<String> {
        let sign = if self.is_best { 1.0 } else { -1.0 };
        let lead = |player: Player| sign * (self.own.wins[player] - self.other.wins[player]);
        let (result, winner) = match (-lead(self.player.opponent()), lead(self.player)) {
            _ if self.tells_danger() || self.other.rating.win_in.is_some() => return None,
            (ENDS_APART.., _) => ("loss", self.player.opponent()),
            (_, ENDS_APART..) => ("win", self.player),
            _ => return None,
        };
        Some(format!("leads to a {result} within three turns {}", how_often(self.own.wins[winner])))
    }

    fn lost(&self) -> Option<String> {
        let lost = |it: &Outlook| it.lost.unwrap_or(0.0);
        let is_told = !self.is_best && lost(self.own) >= WORTH_TELLING && self.differs_in(lost);
        let mv = self.own.rating.mv;
        let card = self.narrator.card(mv.target().or(mv.card()).filter(|_| is_told)?);
        let (who, loses) = (self.who(self.player), self.narrator.verb(self.player, "lose"));
        let often = how_often(lost(self.own));
        Some(format!("risks {card}: {who} {loses} that card within three turns {often}"))
    }

    fn kept(&self) -> Option<String> {
        let KeptCard { card, used, chance } =
            self.own.kept.filter(|it| self.is_best && it.chance >= WORTH_TELLING)?;
        let how = match used {
            CardUse::Points => "for points",
            CardUse::Scuttle => "to scuttle",
            CardUse::Permanent => "as a permanent",
            CardUse::Jack => "to take a card",
            CardUse::OneOff => "as a one-off",
            CardUse::Counter => "to counter",
        };
        let (who, uses) = (self.who(self.player), self.narrator.verb(self.player, "use"));
        let (card, often) = (self.narrator.card(card), how_often(chance));
        Some(format!("keeps {card}, which {who} {uses} {how} within three turns {often}"))
    }

    /// The points and the hands, as far as they favour the best move.
    fn standing(&self) -> Option<String> {
        let figure = |of: fn(&Outlook) -> Option<[u8; 2]>, player: Player, less_is_better: bool| {
            let (own, other) = (of(self.own)?[player], of(self.other)?[player]);
            (own != other && (own < other) == (less_is_better == self.is_best)).then_some(own)
        };
        let of_player = |player| {
            let short = figure(|it| it.short, player, player == self.player)
                .map(|it| format!(" {it} {} short", plural(it, "point")));
            let hand = figure(|it| it.hands, player, player != self.player).map(|it| match it {
                0 => " with no card in hand".into(),
                _ => format!(" with {it} {} in hand", plural(it, "card")),
            });
            let figures = String::from_iter(short.into_iter().chain(hand));
            (!figures.is_empty()).then(|| self.who(player) + &figures)
        };
        let parts =
            Vec::from_iter([self.player, self.player.opponent()].into_iter().filter_map(of_player));
        (!parts.is_empty()).then(|| format!("leaves {}{}", parts.join(", and "), self.proviso()))
    }

    fn proviso(&self) -> &'static str {
        if self.own.countered.is_some() { PROVISO } else { "" }
    }

    /// Left out where the sentences on the move have told it already.
    fn reply(&self) -> Option<String> {
        let ExpectedReply { mv, chance } = self.own.reply?;
        let Some(chance) = chance else {
            let reply = Phrase::by_rank(mv, mv.card().into_iter().collect(), self.narrator).noun();
            let who = self.who(self.player.opponent());
            return Some(format!("The most stubborn reply by {who} would be {reply}."));
        };
        let wins = |it: Threat| mv.card().is_some_and(|card| it.cards.contains(card));
        let is_told = match is_counter(mv) {
            true => self.tells_counter(),
            false => self.tells_danger() && self.own.danger.is_some_and(wins),
        };
        let (reply, often) = (Phrase::guessed(mv, self.narrator).noun(), how_often(chance));
        let kind = if mv.card().is_some() { "A strong" } else { "A likely" };
        (!is_told).then(|| format!("{kind} reply is {reply}, which comes {often}."))
    }

    fn who(&self, player: Player) -> String {
        self.narrator.who(player)
    }

    fn cards(&self, cards: CardSet) -> String {
        either(cards.iter().map(|card| self.narrator.card(card)).collect())
    }
}

fn plural(count: u8, noun: &str) -> String {
    [noun, if count == 1 { "" } else { "s" }].concat()
}

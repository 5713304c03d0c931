//! The conversation with the person. All that it shows comes from their view.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context, Result, bail, ensure};
use cuttle_multiplayer::{Card, MonteCarlo, Move, Narrator, Record};

use super::Seating;
use crate::play::leaving::Saving;
use crate::play::randomness::Randomness;
use crate::play::request::Request;
use crate::play::screen::{NEWS, PLAIN, REFUSAL, STRONG, Screen, with_signs};
use crate::process::signals;

const COMMANDS: [(&str, &str); 10] = [
    ("3", "Make the move with this number."),
    ("joker xb kd", "Make a move by name. The Jokers are xb and xr. Some moves end with a seat."),
    ("7h", "List the moves of this card, or make its only one."),
    ("table", "Draw the cards again. In 7♥@1+J♣, player 1 gets the 7 back if the Jack leaves."),
    ("rules", "Show only the rules."),
    ("hint", "Ask what the bot would play, seeing only what you see."),
    ("undo", "Take back your last choice."),
    ("save [FILE]", "Save the game, to go on with `cuttle play --resume FILE`."),
    ("new", "Deal again after a game, and move on one seat."),
    ("quit", "Leave."),
];

struct Session {
    current: Seating,
    randomness: Randomness,
    screen: Screen,
    saving: Saving<Record>,
}

/// Plays until the person leaves. Any end but `quit` saves a game under way.
pub(crate) fn play(current: Seating, randomness: Randomness) -> Result<()> {
    let (saving, screen) = (current.saving(), Screen::new()?);
    signals::watch()?;
    let played = Session { current, randomness, screen, saving }.converse();
    signals::do_last_act().and(played)
}

impl Session {
    fn converse(&mut self) -> Result<()> {
        self.begin()?;
        while let Some(line) = self.screen.ask()? {
            match Request::parse(&line, &self.menu()).and_then(|request| self.obey(request)) {
                Ok(Continue(())) => self.prepare_to_leave(),
                Ok(Break(())) => break,
                Err(reason) => {
                    self.screen.say(REFUSAL, &with_signs(&format!("Sorry, {reason:#}.")))?
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, request: Request<'_, Move, Card>) -> Result<ControlFlow<()>> {
        match request {
            Request::Move(mv) => self.make(mv)?,
            Request::Card(card) => {
                let of_card = |mv: &Move| mv.card() == Some(card);
                match Vec::from_iter(self.menu().into_iter().filter(of_card))[..] {
                    [] => bail!("{card} has no move now"),
                    [only] => self.make(only)?,
                    _ => self.list(of_card)?,
                }
            }
            Request::Board => self.show()?,
            Request::Rules => self.rules()?,
            Request::Help => {
                self.rules()?;
                self.screen.entries("What you can type", COMMANDS)?;
            }
            Request::Hint => {
                let seed = self.current.game.moves().len() as u64;
                let hint = MonteCarlo::default().choose(&self.current.view(), seed);
                let hint = hint.context("the game is over")?;
                self.current.mark_assisted();
                self.screen.say(NEWS, "The bot would play:")?;
                self.list(|&mv| mv == hint)?;
            }
            Request::Undo => {
                let earlier = self.current.before_last_choice();
                self.current.game = earlier.context("you have made no choice to take back")?;
                self.current.mark_assisted();
                self.screen.say(NEWS, "Back to your previous choice.")?;
                self.show()?;
            }
            Request::Save(file) => {
                self.saving.save(self.current.record(), file, &mut self.screen)?
            }
            Request::New => self.deal_again()?,
            Request::Concede => {
                bail!("only a game for two can be conceded: `quit` leaves this one")
            }
            Request::Review => bail!("only a game for two can be reviewed"),
            Request::Quit => return self.quit(),
        }
        Ok(Continue(()))
    }

    fn begin(&mut self) -> Result<()> {
        let Seating { game, person, bot, .. } = &self.current;
        let rules = game.rules();
        let partner = rules.partner(*person).map(|it| format!(" Your partner is player {it}."));
        let title = format!("Cuttle, {} rules: {}.", rules.name(), rules.description());
        self.screen.say(STRONG, &title)?;
        let text = format!(
            "You are player {person}, and the bot {bot} has the other seats.{} The first to {} \
             points wins. Type a move's number, or `help`, `hint` or `quit`.",
            partner.unwrap_or_default(),
            rules.goals()[0]
        );
        self.screen.say(PLAIN, &text)?;
        self.let_bots_move()
    }

    fn make(&mut self, mv: Move) -> Result<()> {
        self.current.game.play_as(self.current.person, mv)?;
        self.let_bots_move()
    }

    fn let_bots_move(&mut self) -> Result<()> {
        self.prepare_to_leave();
        self.current.advance(self.randomness)?;
        self.prepare_to_leave();
        self.show()
    }

    fn deal_again(&mut self) -> Result<()> {
        let Seating { game, person, bot, .. } = &self.current;
        ensure!(game.outcome().is_some(), "this game is not over");
        self.randomness = self.randomness.for_next_game();
        let (start, [next, _]) =
            (self.randomness.deal_for_many(game.rules())?, game.rules().opponents(*person));
        self.current = Seating::new(start, next, Some(*bot))?;
        self.saving = self.current.saving();
        self.begin()
    }

    fn prepare_to_leave(&self) {
        let save = || self.saving.last_act(self.current.record());
        signals::set_last_act(self.current.is_under_way().then(save));
    }

    fn quit(&mut self) -> Result<ControlFlow<()>> {
        if self.current.is_under_way()
            && self.saving.warn(self.current.record(), &mut self.screen)?
        {
            return Ok(Continue(()));
        }
        signals::set_last_act(None);
        Ok(Break(()))
    }

    /// Draws the cards, tells what has happened, and asks for a move.
    fn show(&mut self) -> Result<()> {
        let view = self.current.view();
        self.screen.diagram(&with_signs(&view.diagram().to_string()))?;
        for passage in self.current.news()? {
            self.screen.say(NEWS, &with_signs(&passage))?;
        }
        let over = "The game is over. Type `new` for another, or `undo`, `save` or `quit`.";
        let question = Narrator::new(self.current.person).question(&view);
        self.screen.say(STRONG, &with_signs(question.as_deref().unwrap_or(over)))?;
        self.list(|_| true)
    }

    /// The legal moves in the order of their numbers: those of one card stand together.
    fn menu(&self) -> Vec<Move> {
        let mut moves = self.current.view().legal_moves().to_vec();
        moves.sort_by_key(|mv| mv.card());
        moves
    }

    /// Lists those moves of the menu that are `wanted`, with their labels.
    fn list(&mut self, wanted: impl Fn(&Move) -> bool) -> Result<()> {
        let view = self.current.view();
        for (number, mv) in (1..).zip(self.menu()).filter(|(_, mv)| wanted(mv)) {
            let (entry, label) =
                (format!("{number:>3}  {mv:16}"), view.label(mv).unwrap_or_default());
            self.screen.item(PLAIN, &with_signs(&entry), &with_signs(&label))?;
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<()> {
        Ok(self.screen.rules(self.current.game.rules().rule_card().entries())?)
    }
}

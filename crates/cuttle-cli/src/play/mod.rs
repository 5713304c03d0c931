//! A person against a bot.
//!
//! No hidden card is shown, because [`table`] and [`story`] are given only the person's view and
//! events.

mod files;
mod luck;
mod request;
mod screen;
mod sitting;
mod story;
mod table;

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use cuttle_ai::{Agent, Search};
use cuttle_rules::{Card, Event, Game, GameError, Move, MoveError};

pub(crate) use files::Folder;
pub(crate) use luck::Luck;
pub(crate) use sitting::Sitting;

use crate::text::for_shell;
use request::{COMMANDS, Request};
use screen::{NEWS, PLAIN, REFUSAL, STRONG, Screen, with_signs};

/// The games of one run of `cuttle play`.
pub(crate) struct Session {
    sitting: Sitting,
    luck: Luck,
    folder: Option<Folder>,
    screen: Screen,
    /// How many of the person's events have been told.
    told: usize,
    /// The game as it was when it was last saved, resumed, or nearly left.
    saved: Option<Game>,
}

/// What follows a request that was carried out.
enum Next {
    /// The game has changed: the bot replies, and the table is drawn.
    Table,
    Prompt,
    Quit,
}

impl Session {
    pub(crate) fn new(sitting: Sitting, luck: Luck, folder: Option<Folder>) -> Session {
        // A resumed game is told from the person's last turn on.
        let own_turn = Event::TurnBegan { player: sitting.person };
        let events = sitting.game.events(sitting.person);
        let before_now = &events[..events.len().saturating_sub(1)];
        let told = before_now.iter().rposition(|event| *event == own_turn).unwrap_or(0);
        let saved = Some(sitting.game.clone());
        Session { sitting, luck, folder, screen: Screen::new(), told, saved }
    }

    pub(crate) fn run(mut self) -> Result<()> {
        self.greet()?;
        self.keep(true)?;
        loop {
            self.sitting.advance(self.luck)?;
            self.keep(false)?;
            self.show()?;
            if self.converse()?.is_break() {
                return Ok(());
            }
        }
    }

    /// Answers the person until the table is to be drawn again, or they leave.
    fn converse(&mut self) -> Result<ControlFlow<()>> {
        while let Some(line) = self.screen.ask()? {
            let request = Request::parse(&line, &table::menu(&self.sitting.view()));
            match request.and_then(|request| self.obey(request)) {
                Ok(Next::Table) => return Ok(ControlFlow::Continue(())),
                Ok(Next::Prompt) => {}
                Ok(Next::Quit) => break,
                // If it was the screen that failed, it fails again here.
                Err(reason) => self.screen.say(REFUSAL, &format!("Sorry, {reason:#}."))?,
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn obey(&mut self, request: Request<'_>) -> Result<Next> {
        let person = self.sitting.person;
        match request {
            Request::Move(mv) => self.play(mv)?,
            Request::Card(card) => return self.pick(card),
            Request::Table => {}
            Request::Undo => {
                ensure!(self.sitting.undo(), "you have made no move to take back");
                self.told = self.sitting.game.events(person).len();
                self.screen.say(NEWS, "Back to your previous choice.")?;
            }
            Request::Concede => self.sitting.game.concede(person)?,
            Request::New => self.deal_again()?,
            Request::Rules => return self.rules().map(|()| Next::Prompt),
            Request::Help => return self.help().map(|()| Next::Prompt),
            Request::Hint => return self.hint().map(|()| Next::Prompt),
            Request::Save(file) => return self.save(file).map(|()| Next::Prompt),
            Request::Quit => return self.quit(),
        }
        Ok(Next::Table)
    }

    fn play(&mut self, mv: Move) -> Result<()> {
        let person = self.sitting.person;
        match self.sitting.game.play_as(person, mv) {
            Ok(()) => Ok(()),
            Err(GameError::Illegal(MoveError::NotHeld { card, holder })) if holder == person => {
                bail!("{card:#} is not in your hand")
            }
            Err(GameError::Illegal(MoveError::WrongPhase { mv, prompt })) => {
                bail!("`{mv:#}` is not possible now: {prompt}")
            }
            Err(reason) => bail!(with_signs(&reason.to_string())),
        }
    }

    fn pick(&mut self, card: Card) -> Result<Next> {
        let view = self.sitting.view();
        let of_card = |mv: Move| mv.card() == Some(card);
        match Vec::from_iter(view.legal_moves().iter().copied().filter(|&mv| of_card(mv)))[..] {
            [] => bail!("you have no move with {card:#} now"),
            [only] => self.play(only).map(|()| Next::Table),
            _ => Ok(table::list(&mut self.screen, &view, of_card).map(|()| Next::Prompt)?),
        }
    }

    fn hint(&mut self) -> Result<()> {
        let (view, seed) = (self.sitting.view(), self.luck.for_move(&self.sitting.game)?);
        let mut adviser = Search::default();
        adviser.observe(self.sitting.game.events(self.sitting.person));
        let best = adviser.choose(&view, seed).context("the game is over")?;
        self.sitting.mark_assisted();
        self.keep(false)?;
        self.screen.say(NEWS, "The adviser would play:")?;
        Ok(table::list(&mut self.screen, &view, |mv| mv == best)?)
    }

    fn save(&mut self, file: &str) -> Result<()> {
        let file = files::save(&mut self.sitting, file)?;
        self.saved = Some(self.sitting.game.clone());
        self.screen.say(NEWS, "Saved. To go on later:")?;
        Ok(self.screen.command(&format!("cuttle play --resume {}", for_shell(&file)))?)
    }

    /// A person at a terminal is warned once that they would lose a game under way.
    fn quit(&mut self) -> Result<Next> {
        let game = &self.sitting.game;
        let under_way = game.ending().is_none() && self.sitting.has_begun();
        let safe = self.folder.is_some() || self.saved.as_ref() == Some(game);
        if safe || !under_way || !self.screen.is_interactive() {
            return Ok(Next::Quit);
        }
        self.saved = Some(game.clone());
        self.screen.say(REFUSAL, "This game is not saved. Type `save`, or `quit` again.")?;
        Ok(Next::Prompt)
    }

    fn deal_again(&mut self) -> Result<()> {
        let Sitting { game, person, bot, .. } = &self.sitting;
        ensure!(game.ending().is_some(), "this game is not over: finish it, or `concede`");
        self.luck = self.luck.for_next_game();
        let game = self.luck.deal(game.rules())?;
        self.sitting = Sitting::new(game, person.opponent(), Some(bot.clone()))?;
        self.told = 0;
        self.folder.iter_mut().for_each(Folder::next_game);
        self.greet()
    }

    /// Writes the game to the folder, if there is one. A failure does not end the game.
    fn keep(&mut self, resumed: bool) -> Result<()> {
        let begun = || self.sitting.has_begun();
        let Some(folder) = self.folder.as_mut().filter(|folder| folder.has_game() || begun())
        else {
            return Ok(());
        };
        if let Err(cause) = folder.keep(&self.sitting.record(), resumed) {
            self.screen.say(REFUSAL, &format!("The game was not kept: {cause:#}."))?;
        }
        Ok(())
    }

    fn greet(&mut self) -> Result<()> {
        let Sitting { game, person, bot, .. } = &self.sitting;
        let rules = game.rules();
        let title =
            format!("Cuttle, {} rules. You are player {person}, against {bot}.", rules.name());
        self.screen.say(STRONG, &title)?;
        let goal = rules.goals()[0];
        let text = format!(
            "The first to {goal} points wins. Type a move's number, or `help`, `hint` or `quit`."
        );
        Ok(self.screen.say(PLAIN, &text)?)
    }

    fn rules(&mut self) -> Result<()> {
        let card = self.sitting.game.rules().rule_card();
        self.screen
            .say(STRONG, "The rules. A one-off is a card played for the effect beside its rank.")?;
        card.entries().try_for_each(|(topic, rule)| self.entry(topic, rule))
    }

    fn help(&mut self) -> Result<()> {
        self.rules()?;
        self.screen.say(STRONG, "What you can type")?;
        COMMANDS.into_iter().try_for_each(|(command, effect)| self.entry(command, effect))
    }

    fn entry(&mut self, topic: &str, text: &str) -> Result<()> {
        Ok(self.screen.item(PLAIN, &format!("  {topic:13}"), text)?)
    }

    /// Tells what has happened, draws the table, and asks for a move.
    fn show(&mut self) -> Result<()> {
        let Session { sitting, screen, .. } = self;
        let (view, person) = (sitting.view(), sitting.person);
        let events = sitting.game.events(person);
        let news = story::tell(&events[self.told..], person);
        self.told = events.len();
        table::draw(screen, &view, person.opponent(), sitting.bot.cheats())?;
        // The news stands next to the moves, where a short terminal still shows it.
        for paragraph in news {
            screen.say(NEWS, &paragraph)?;
        }
        if let Some(ending) = view.ending() {
            screen.say(STRONG, story::ending(ending, person))?;
        }
        screen.say(STRONG, &table::question(&view, person))?;
        Ok(table::list(screen, &view, |_| true)?)
    }
}

//! The conversation with the person, over one game or several.

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cuttle_ai::{Agent, Search, derive_seed};
use cuttle_rules::{Card, Event, Move, Player};
use cuttle_serde::Record;

use super::board;
use super::bot_game::BotGame;
use super::leaving::Saving;
use super::randomness::Randomness;
use super::request::{COMMANDS, Request};
use super::saves::Folder;
use super::screen::{NEWS, PLAIN, REFUSAL, STRONG, Screen, with_signs};
use crate::print::review::{self, ITERATIONS, SEED};
use crate::process::signals;

/// The games of one run of `cuttle play`.
pub(crate) struct Session {
    current: BotGame,
    randomness: Randomness,
    folder: Option<Folder>,
    screen: Screen,
    /// How many of the person's events have been told.
    told: usize,
    saving: Saving<Record>,
}

/// What follows a request that was carried out.
enum Next {
    /// The game has changed: the bot replies, and the board is drawn.
    Board,
    Prompt,
    Quit,
}

impl Session {
    pub(crate) fn new(
        current: BotGame,
        randomness: Randomness,
        folder: Option<Folder>,
    ) -> Result<Session> {
        // A resumed game is told from the person's last turn on.
        let own_turn = Event::TurnBegan { player: current.person };
        let events = current.game.events(current.person);
        let before_now = &events[..events.len().saturating_sub(1)];
        let told = before_now.iter().rposition(|event| *event == own_turn).unwrap_or(0);
        let saving = current.saving().kept_in(folder.as_ref());
        Ok(Session { current, randomness, folder, screen: Screen::new()?, told, saving })
    }

    pub(crate) fn run(mut self) -> Result<()> {
        signals::watch()?;
        let played = self.play_games();
        signals::do_last_act().and(played)
    }

    fn play_games(&mut self) -> Result<()> {
        self.begin()?;
        loop {
            self.prepare_to_leave();
            let advanced = self.current.advance(self.randomness);
            self.keep()?;
            // A bot's failure must not cost the person their game.
            if advanced.is_err() && self.current.has_begun() {
                match self.save("") {
                    Ok(()) => signals::set_last_act(None),
                    Err(cause) => {
                        self.screen.say(REFUSAL, &format!("The game was not saved: {cause:#}."))?
                    }
                }
            }
            advanced?;
            self.show()?;
            if self.converse()?.is_break() {
                return Ok(());
            }
        }
    }

    /// From now on, any end but `quit` saves the game as it stands.
    fn prepare_to_leave(&self) {
        let save = || self.saving.last_act(self.current.record());
        signals::set_last_act(self.current.is_under_way().then(save));
    }

    /// Answers the person until the board is to be drawn again, or they leave.
    fn converse(&mut self) -> Result<ControlFlow<()>> {
        while let Some(line) = self.screen.ask()? {
            let request = Request::parse(&line, &board::menu(&self.current.view()));
            match request.and_then(|request| self.obey(request)) {
                Ok(Next::Board) => return Ok(ControlFlow::Continue(())),
                Ok(Next::Prompt) => {}
                Ok(Next::Quit) => break,
                // If it was the screen that failed, it fails again here.
                Err(reason) => self.screen.say(REFUSAL, &format!("Sorry, {reason:#}."))?,
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn obey(&mut self, request: Request<'_>) -> Result<Next> {
        let person = self.current.person;
        match request {
            Request::Move(mv) => self.play(mv)?,
            Request::Card(card) => return self.pick(card),
            Request::Board => {}
            Request::Undo => {
                self.current.game.take_back(person)?;
                self.current.mark_assisted();
                self.told = self.current.game.events(person).len();
                self.screen.say(NEWS, "Back to your previous choice.")?;
            }
            Request::Concede => self.current.game.concede(person)?,
            Request::New => self.deal_again()?,
            Request::Rules => return self.rules().map(|()| Next::Prompt),
            Request::Help => return self.help().map(|()| Next::Prompt),
            Request::Hint => return self.hint().map(|()| Next::Prompt),
            Request::Review => return self.review().map(|()| Next::Prompt),
            Request::Save(file) => return self.save(file).map(|()| Next::Prompt),
            Request::Quit => return self.quit(),
        }
        Ok(Next::Board)
    }

    fn play(&mut self, mv: Move) -> Result<()> {
        let played = self.current.game.play_as(self.current.person, mv);
        played.map_err(|refusal| anyhow!(with_signs(&refusal.to_string())))
    }

    fn pick(&mut self, card: Card) -> Result<Next> {
        let view = self.current.view();
        let of_card = |mv: Move| mv.card() == Some(card);
        match Vec::from_iter(view.legal_moves().iter().copied().filter(|&mv| of_card(mv)))[..] {
            [] => bail!("you have no move with {card:#} now"),
            [only] => self.play(only).map(|()| Next::Board),
            _ => Ok(board::list(&mut self.screen, &view, of_card).map(|()| Next::Prompt)?),
        }
    }

    fn hint(&mut self) -> Result<()> {
        // The review's seed for this move, so that it never faults a person who took the hint.
        let seed = derive_seed(SEED, self.current.game.moves().len() as u64 + 1);
        let view = self.current.view();
        let mut adviser = Search::new(ITERATIONS);
        adviser.observe(self.current.game.events(self.current.person));
        let reason = adviser.hint(&view, seed).context("the game is over")?.reason;
        self.current.mark_assisted();
        self.keep()?;
        let moves = [
            ("The adviser would play", Some(reason.chosen)),
            ("The next best", reason.alternative),
        ];
        for (words, outlook) in moves {
            let Some(rating) = outlook.map(|it| it.rating) else { break };
            let unit = if rating.proven { "" } else { " to win" };
            self.screen.say(NEWS, &format!("{words} ({rating}{unit}):"))?;
            board::list(&mut self.screen, &view, |mv| mv == rating.mv)?;
        }
        let lines = review::advice(&reason, &self.current.narrator());
        Ok(lines.iter().try_for_each(|line| self.screen.say(PLAIN, line))?)
    }

    fn review(&mut self) -> Result<()> {
        let BotGame { game, person, .. } = &self.current;
        ensure!(
            game.ending().is_some(),
            "a review would show the bot's cards: finish the game first"
        );
        let names = Player::ALL.map(|it| if it == *person { "you" } else { "the bot" }.to_owned());
        let lines = review::summary(
            &review::analyse(game, ITERATIONS, SEED),
            &self.current.narrator(),
            &names,
            5,
        );
        Ok(lines.iter().try_for_each(|line| self.screen.say(PLAIN, &with_signs(line)))?)
    }

    fn save(&mut self, typed: &str) -> Result<()> {
        self.saving.save(self.current.record(), typed, &mut self.screen)?;
        self.prepare_to_leave();
        Ok(())
    }

    fn quit(&mut self) -> Result<Next> {
        let is_kept = self.folder.as_ref().is_some_and(Folder::has_game);
        let may_lose = self.current.is_under_way() && !is_kept;
        if may_lose && self.saving.warn(self.current.record(), &mut self.screen)? {
            return Ok(Next::Prompt);
        }
        signals::set_last_act(None);
        Ok(Next::Quit)
    }

    fn deal_again(&mut self) -> Result<()> {
        let BotGame { game, person, bot, .. } = &self.current;
        ensure!(game.ending().is_some(), "this game is not over: finish it, or `concede`");
        self.randomness = self.randomness.for_next_game();
        let game = self.randomness.deal(game.rules())?;
        self.current = BotGame::new(game, person.opponent(), Some(bot.clone()))?;
        (self.told, self.saving) = (0, self.current.saving().kept_in(self.folder.as_ref()));
        self.begin()
    }

    /// Writes the game to the folder, if there is one.
    fn keep(&mut self) -> Result<()> {
        self.prepare_to_leave();
        let Some(folder) = &mut self.folder else { return Ok(()) };
        folder.keep(&self.current.record(), self.current.has_begun(), &mut self.screen)
    }

    /// Opens a game, new or resumed.
    fn begin(&mut self) -> Result<()> {
        let record = self.current.record();
        let is_replayed = self.folder.as_mut().is_some_and(|folder| folder.begin(&record));
        let BotGame { game, person, bot, .. } = &self.current;
        let rules = game.rules();
        let title =
            format!("Cuttle, {} rules. You are player {person}, against {bot}.", rules.name());
        self.screen.say(STRONG, &title)?;
        if let Some(description) = cuttle_variants::description(rules) {
            self.screen.say(PLAIN, &format!("{}: {description}.", rules.name()))?;
        }
        let aim = match [*person, person.opponent()].map(|player| rules.goals_of(player)[0]) {
            [own, bots] if own == bots => format!("The first to {own} points wins."),
            [own, bots] => format!("You win with {own} points, and the bot with {bots}."),
        };
        let text = format!("{aim} Type a move's number, or `help`, `hint` or `quit`.");
        self.screen.say(PLAIN, &text)?;
        if is_replayed {
            self.current.mark_assisted();
            self.screen
                .say(NEWS, "You have played this deal before, so this game counts as assisted.")?;
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<()> {
        Ok(self.screen.rules(self.current.game.rules().rule_card().entries())?)
    }

    fn help(&mut self) -> Result<()> {
        self.rules()?;
        Ok(self.screen.entries("What you can type", COMMANDS)?)
    }

    /// Tells what has happened, draws the board, and asks for a move.
    fn show(&mut self) -> Result<()> {
        let Session { current, screen, .. } = self;
        let (view, person) = (current.view(), current.person);
        let (narrator, events) = (current.narrator(), current.game.events(person));
        let name = if current.bot.cheats() { "the bot, which cheats" } else { "the bot" };
        board::draw(screen, &view, &narrator.clone().calling(person.opponent(), name))?;
        // The news stands next to the moves, where a short terminal still shows it.
        let news = narrator.story(&events[std::mem::replace(&mut self.told, events.len())..]);
        for paragraph in news.iter().map(ToString::to_string).filter(|text| !text.is_empty()) {
            screen.say(NEWS, &paragraph)?;
        }
        if let Some(ending) = view.ending() {
            let bot = person.opponent();
            screen.say(NEWS, &narrator.hand(bot, current.game.state().hand(bot)))?;
            screen.say(STRONG, &narrator.event(Event::Ended { ending }))?;
        }
        Ok(board::ask(screen, &view, &narrator)?)
    }
}

//! Two people at one terminal, who take turns at the keyboard.
//!
//! The game is drawn on the terminal's alternate screen, which has no scrollback, and that is wiped
//! before each hand is shown. A [`Referee`] decides all that the two may do.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use cuttle_rules::{Actor, Event, Game, Move, Narrator, OfferKind, Player, Referee, Viewer};
use cuttle_serde::Record;

use super::board;
use super::bot_game::{FRIENDS, tag_of, today};
use super::leaving::Saving;
use super::randomness::Randomness;
use super::request::Request;
use super::saves::Folder;
use super::screen::{NEWS, PLAIN, REFUSAL, STRONG, Screen, with_signs};
use crate::files::output::control;
use crate::print::review;
use crate::process::signals::{self, LastAct};

const OPEN_SCREEN: &str = "\x1b[?1049h";
const WIPE: &str = "\x1b[H\x1b[2J";
const CLOSE_SCREEN: &str = "\x1b[?1049l";

const HELP: &str = "Type a move's number, or a move such as `points 7h`, or a card to list its \
                    moves. You can also type `offer stalemate`, `offer takeback`, `concede`, \
                    `rules`, `table`, `save [FILE]` or `quit`.";

pub(crate) struct Friends {
    referee: Referee,
    tags: BTreeMap<String, String>,
    randomness: Randomness,
    folder: Option<Folder>,
    screen: Screen,
    /// Whose cards are on the screen.
    holder: Option<Player>,
    /// How many moves each player has been told of.
    told: [usize; 2],
    saving: Saving<Record>,
}

impl Friends {
    pub(crate) fn played(record: &Record) -> bool {
        record.tags().contains_key(FRIENDS)
    }

    /// Plays `game`, which is new or is that of a `resumed` record.
    pub(crate) fn play(
        mut game: Game,
        resumed: Option<(&Record, &Path)>,
        names: &[String],
        randomness: Randomness,
        folder: Option<Folder>,
    ) -> Result<()> {
        let mut tags = resumed.map(|(record, _)| record.tags().clone()).unwrap_or_default();
        if tags.insert(FRIENDS.into(), true.to_string()).is_none() {
            tags.extend(Player::ALL.map(|player| (tag_of(player), format!("Player {player}"))));
        }
        tags.extend(Player::ALL.map(tag_of).into_iter().zip(names.iter().cloned()));
        tags.entry("date".into()).or_insert_with(today);
        game.settle_chance(generator(randomness, &game)?)?;
        // A game that others began keeps its own file.
        let saving = match resumed.filter(|(record, _)| Friends::played(record)) {
            Some((record, file)) => Saving::new(record.clone(), Some(file.into()), ""),
            None => Saving::new(Record::from(&game), None, ""),
        };
        let mut friends = Friends {
            told: [game.moves().len().saturating_sub(1); 2],
            referee: Referee::new(game)?,
            tags,
            saving: saving.kept_in(folder.as_ref()),
            randomness,
            folder,
            screen: Screen::new()?,
            holder: None,
        };
        signals::watch()?;
        let played = friends.converse();
        signals::do_last_act().and(played)
    }

    fn converse(&mut self) -> Result<()> {
        self.begin()?;
        control(OPEN_SCREEN)?;
        self.show()?;
        while let Some(line) = self.screen.ask()? {
            match self.obey(&line) {
                Ok(Continue(())) => {}
                Ok(Break(())) => break,
                Err(reason) => {
                    self.screen.say(REFUSAL, &with_signs(&format!("Sorry, {reason:#}.")))?
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>> {
        let due = self.due();
        // A word of its own uncovers a hand, so that a second press of Enter cannot.
        if line.trim().eq_ignore_ascii_case("ready") && self.holder != due {
            ensure!(self.holder.is_none(), "{}", self.instruction());
            self.holder = due;
            return self.show().map(Continue);
        }
        if let Ok(request) = line.parse() {
            return self.request(request).map(Continue);
        }
        let view = self.referee.game().view(self.viewer());
        let menu = board::menu(&view);
        let is_a_number = line.trim().parse::<usize>().is_ok();
        ensure!(!is_a_number || due.is_none() || !menu.is_empty(), "{}", self.instruction());
        match Request::parse(line, &menu)? {
            Request::Board => {
                self.holder = self.holder.filter(|&holder| Some(holder) == due);
                self.show()?;
            }
            Request::Move(mv) => self.request(mv.into())?,
            Request::Card(card) => {
                let of_card = |mv: Move| mv.card() == Some(card);
                match Vec::from_iter(menu.into_iter().filter(|&mv| of_card(mv)))[..] {
                    [] => bail!("you have no move with {card} now"),
                    [only] => self.request(only.into())?,
                    _ => board::list(&mut self.screen, &view, of_card)?,
                }
            }
            Request::Undo => self.request(cuttle_rules::Request::Offer(OfferKind::Takeback))?,
            Request::Concede => self.request(cuttle_rules::Request::Concede)?,
            Request::Help => self.screen.say(PLAIN, HELP)?,
            Request::Rules => self.screen.rules(view.rules().rule_card().entries())?,
            Request::Hint => bail!("there are no hints between friends"),
            Request::Review => self.review()?,
            Request::Save(file) => self.save(file)?,
            Request::New => self.deal_again()?,
            Request::Quit => return self.quit(),
        }
        Ok(Continue(()))
    }

    fn request(&mut self, request: cuttle_rules::Request) -> Result<()> {
        let player = self.holder.ok_or_else(|| anyhow!("{}", self.instruction()))?;
        let chance = generator(self.randomness, self.referee.game())?;
        self.referee.request_with(player, request, chance)?;
        let game = self.referee.game();
        self.told = self.told.map(|told| told.min(game.moves().len()));
        self.holder = self.holder.filter(|_| game.ending().is_none());
        self.show()?;
        self.keep()
    }

    /// Who should have the keyboard: whoever must answer an offer, or else move.
    fn due(&self) -> Option<Player> {
        let answerer = self.referee.open_offer().map(|offer| offer.by().opponent());
        answerer.or(self.referee.game().to_move().and_then(Actor::player))
    }

    fn viewer(&self) -> Viewer {
        self.holder.map_or(Viewer::Spectator, Viewer::from)
    }

    fn name(&self, player: Player) -> &str {
        self.tags.get(&tag_of(player)).map_or("", String::as_str)
    }

    fn narrator(&self) -> Narrator {
        let named = |narrator: Narrator, player| match self.name(player) {
            name if name == format!("Player {player}") => narrator,
            name => narrator.calling(player, name),
        };
        Player::ALL.into_iter().fold(Narrator::new(self.viewer()).with_suit_signs(), named)
    }

    /// What to do when there is no move to make.
    fn instruction(&self) -> String {
        match (self.holder, self.due()) {
            (_, None) => "the game is over: type `new`, `review`, `save` or `quit`".into(),
            (None, Some(due)) => format!("it is for {} to type `ready`", self.name(due)),
            (Some(holder), Some(due)) if holder == due => "answer the offer first".into(),
            (Some(_), Some(due)) => {
                format!("press Enter to hide your cards from {}", self.name(due))
            }
        }
    }

    /// Wipes the screen, and draws what the holder may see. With none, that is what both may.
    fn show(&mut self) -> Result<()> {
        control(WIPE)?;
        let (narrator, viewer, due) = (self.narrator(), self.viewer(), self.due());
        let (game, message) =
            (self.referee.game(), self.referee.message(viewer, Default::default()));
        let view = message.view();
        if let (None, Some(due)) = (self.holder, due) {
            let pass = format!("Pass the keyboard to {}.", self.name(due));
            self.screen.say(STRONG, &pass)?;
            return Ok(self
                .screen
                .say(PLAIN, "When only they can see the screen, they type `ready`.")?);
        }
        board::draw(&mut self.screen, view, &narrator)?;
        let story = narrator.story(game.events(viewer));
        let told = match self.holder {
            Some(holder) => std::mem::replace(&mut self.told[holder], story.len()),
            None => self.told[0].min(self.told[1]),
        };
        story
            .iter()
            .skip(told)
            .try_for_each(|passage| self.screen.say(NEWS, &passage.to_string()))?;

        if let Some(ending) = view.ending() {
            self.screen.say(STRONG, &narrator.event(Event::Ended { ending }))?;
            return Ok(self
                .screen
                .say(PLAIN, "Type `new` for another game, or `review`, `save` or `quit`.")?);
        }
        if let Some(offer) = message.offer() {
            self.screen.say(STRONG, &narrator.offer(offer))?;
        }
        if let Some(due) = due.filter(|&due| Some(due) != self.holder) {
            let hide = format!("{} is next. Press Enter to hide your cards.", self.name(due));
            return Ok(self.screen.say(STRONG, &hide)?);
        }
        if let Some(kind) = message.offer().map(|offer| offer.kind()) {
            self.screen.say(PLAIN, &format!("Type `accept {kind}` or `decline {kind}`."))?;
        }
        if let Some(question) = narrator.question(view) {
            self.screen.say(STRONG, &format!("{} {}", question.ask(), question.help()))?;
        }
        Ok(board::list(&mut self.screen, view, |_| true)?)
    }

    fn review(&mut self) -> Result<()> {
        let game = self.referee.game();
        ensure!(game.ending().is_some(), "a review would show both hands: finish the game first");
        let names = Player::ALL.map(|player| self.name(player).to_owned());
        let analysis = review::analyse(game, review::ITERATIONS, review::SEED);
        let lines = review::summary(&analysis, &self.narrator(), &names, 5);
        control(WIPE)?;
        Ok(lines.iter().try_for_each(|line| self.screen.say(PLAIN, &with_signs(line)))?)
    }

    fn deal_again(&mut self) -> Result<()> {
        let game = self.referee.game();
        ensure!(game.ending().is_some(), "this game is not over: finish it, or `concede`");
        self.randomness = self.randomness.for_next_game();
        self.referee = Referee::new(self.randomness.deal(game.rules())?)?;
        let swapped =
            Player::ALL.map(|player| (tag_of(player), self.name(player.opponent()).to_owned()));
        self.tags = swapped
            .into_iter()
            .chain([(FRIENDS.into(), true.to_string()), ("date".into(), today())])
            .collect();
        self.told = [0; 2];
        self.saving = Saving::new(self.record(), None, "").kept_in(self.folder.as_ref());
        self.begin()?;
        self.show()
    }

    fn record(&self) -> Record {
        let mut record = Record::from(self.referee.game());
        record.tags_mut().clone_from(&self.tags);
        record
    }

    fn begin(&mut self) -> Result<()> {
        let record = self.record();
        self.folder.iter_mut().for_each(|folder| _ = folder.begin(&record));
        self.keep()
    }

    fn is_under_way(&self) -> bool {
        let game = self.referee.game();
        game.ending().is_none() && !game.moves().is_empty()
    }

    /// Writes the game to the folder, if there is one. From now on, any end but `quit` saves it.
    fn keep(&mut self) -> Result<()> {
        let record = self.record();
        leave_with(self.is_under_way().then(|| self.saving.last_act(record.clone())));
        let Some(folder) = &mut self.folder else { return Ok(()) };
        folder.keep(&record, !record.moves().is_empty(), &mut self.screen)
    }

    fn save(&mut self, typed: &str) -> Result<()> {
        self.saving.save(self.record(), typed, &mut self.screen)?;
        self.keep()
    }

    fn quit(&mut self) -> Result<ControlFlow<()>> {
        let is_kept = self.folder.as_ref().is_some_and(Folder::has_game);
        if self.is_under_way() && !is_kept && self.saving.warn(self.record(), &mut self.screen)? {
            return Ok(Continue(()));
        }
        // The command that resumes a saved game is told again, since the screen that has it goes.
        if !self.saving.has(&self.record()) {
            leave_with(None);
        }
        Ok(Break(()))
    }
}

/// However the process ends, it gives the terminal back, and then does the `save`.
fn leave_with(save: Option<LastAct>) {
    signals::set_last_act(Some(Box::new(|| {
        // A terminal that has been closed takes nothing, and the game must still be saved.
        let _ = control(WIPE).and_then(|()| control(CLOSE_SCREEN));
        save.map_or(Ok(()), |save| save())
    })));
}

/// The generator for the moves of chance that follow the next move of `game`.
fn generator(randomness: Randomness, game: &Game) -> Result<impl FnMut(usize) -> usize + use<>> {
    randomness.for_move(game).map(cuttle_ai::generator)
}

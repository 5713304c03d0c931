//! The terminal: 80 columns, with colour where it is wanted.

use std::io::{self, BufRead, IsTerminal, Read, StdinLock, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use cuttle_rules::text::Escaped;
use cuttle_rules::{Card, MAX_TEXT_LEN};
use textwrap::{Options, WordSplitter};

use crate::files::input;
use crate::files::output::{self, Writer};

pub(super) const WIDTH: usize = 80;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const NEWS: Style = AnsiColor::Cyan.on_default();
pub(super) const REFUSAL: Style = AnsiColor::Yellow.on_default();
const RED_CARD: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Screen {
    input: StdinLock<'static>,
    out: Writer,
}

impl Screen {
    pub(super) fn new() -> Result<Screen> {
        Ok(Screen { input: input::stdin()?, out: output::terminal()? })
    }

    pub(super) fn say(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.item(style, "", text)
    }

    /// Prints `label`, and `text` wrapped beside it.
    pub(super) fn item(&mut self, style: Style, label: &str, text: &str) -> io::Result<()> {
        let indent = " ".repeat(label.chars().count());
        let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
        let options = options.word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&Escaped(text).to_string(), options) {
            writeln!(self.out, "{}", painted(style, line.trim_end()))?;
        }
        Ok(())
    }

    /// Prints a `title`, and below it each name with its text beside it.
    pub(super) fn entries<'a>(
        &mut self,
        title: &str,
        entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> io::Result<()> {
        self.say(STRONG, title)?;
        entries
            .into_iter()
            .try_for_each(|(name, text)| self.item(PLAIN, &format!("  {name:13}"), text))
    }

    pub(super) fn rules<'a>(
        &mut self,
        card: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> io::Result<()> {
        self.entries("The rules. A one-off is a card played for the effect beside its rank.", card)
    }

    /// Prints the cards. A line that is not indented heads a player's part, or divides two parts.
    pub(super) fn diagram(&mut self, diagram: &str) -> io::Result<()> {
        self.say(PLAIN, "")?;
        for line in diagram.lines() {
            self.say(if line.starts_with(char::is_alphanumeric) { STRONG } else { PLAIN }, line)?;
        }
        self.say(PLAIN, "")
    }

    /// Prints a line to be copied, which must not be wrapped.
    pub(super) fn command(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "  {}", Escaped(line))
    }

    pub(super) fn is_interactive(&self) -> bool {
        self.input.is_terminal() && output::is_terminal()
    }

    /// The next line that is typed, or `None` at the end of the input. Of a line past the limit
    /// of a move, only enough is kept to show that it is.
    pub(super) fn ask(&mut self) -> io::Result<Option<String>> {
        write!(self.out, "{STRONG}>{STRONG:#} ")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let len = self.input.by_ref().take(MAX_TEXT_LEN as u64 + 1).read_until(b'\n', &mut line)?;
        if len > MAX_TEXT_LEN && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        // Only a terminal has echoed the line's end.
        if len == 0 || !self.is_interactive() {
            writeln!(self.out)?;
        }
        Ok((len > 0).then(|| String::from_utf8_lossy(&line).into()))
    }
}

/// `line` in `style`, with each card in the colour of its suit.
fn painted(style: Style, line: &str) -> String {
    let mut painted = String::new();
    for part in line.split_inclusive(['♣', '♦', '♥', '♠']) {
        let start = part.char_indices().rev().nth(1).map_or(0, |(start, _)| start);
        let (before, card) = match part.ends_with(['♣', '♦', '♥', '♠']) {
            true => part.split_at(start),
            false => (part, ""),
        };
        let colour = if card.ends_with(['♦', '♥']) { RED_CARD } else { STRONG };
        for (style, text) in [(style, before), (colour, card)] {
            if !text.is_empty() {
                painted += &format!("{style}{text}{style:#}");
            }
        }
    }
    painted
}

/// `text` with suit signs in place of the notation's letters.
pub(super) fn with_signs(text: &str) -> String {
    let signed = |part: &str| {
        let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        match word.parse::<Card>() {
            Ok(card) if card.to_string() == word => format!("{card:#}{}", &part[word.len()..]),
            _ => part.into(),
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(signed).collect()
}

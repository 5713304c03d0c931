//! From a file as an editor saved it to text that is fit for the TOML parser.

use std::io::Read;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::error::TomlError;
use crate::file::decode;
use crate::rule_set::error::{Cause, MAX_DEPTH, MAX_FILE_LEN};

pub(super) fn prepare(file: &[u8]) -> Result<String, TomlError> {
    if file.len() > MAX_FILE_LEN {
        return Err(TomlError::new(None, Cause::TooLarge));
    }
    let mut bytes = Vec::new();
    decode(file).read_to_end(&mut bytes).map_err(|_| TomlError::new(None, Cause::NotText))?;
    // Every key and word is ASCII. So a byte of a legacy encoding does no harm in a comment, and
    // anywhere else its replacement is refused with its line.
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let mut text: String = text.chars().filter_map(plain).collect();
    if text.contains('\0') {
        return Err(TomlError::new(None, Cause::NotText));
    }
    check_depth(&text)?;
    lower_booleans(&mut text);
    Ok(text)
}

/// The line of the byte at `offset`, counted from 1.
pub(super) fn line_at(text: &str, offset: usize) -> u64 {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u64
}

/// What was meant by a character that an editor or a web page put in.
fn plain(character: char) -> Option<char> {
    Some(match character {
        // A byte-order mark, a space of no width, and DOS's end of file.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => return None,
        '\r' => '\n',
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{2010}'..='\u{2013}' => '-',
        other => other,
    })
}

/// The parser limits brackets and dotted keys each on their own, and their product is deep enough
/// to strain a thread's stack.
fn check_depth(text: &str) -> Result<(), TomlError> {
    let mut closers = Vec::new();
    let mut dots = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket => closers.push(TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => closers.push(TokenKind::RightCurlyBracket),
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            kind => _ = closers.pop_if(|closer| *closer == kind),
        }
        if closers.len() + dots > MAX_DEPTH {
            return Err(TomlError::new(Some(line_at(text, token.span().start())), Cause::TooDeep));
        }
    }
    Ok(())
}

/// TOML knows `true` and `false` only in lower case.
fn lower_booleans(text: &mut str) {
    let atoms = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Atom);
    for span in Vec::from_iter(atoms.map(|token| token.span())) {
        if let Some(atom) = text.get_mut(span.start()..span.end())
            && ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(atom))
        {
            atom.make_ascii_lowercase();
        }
    }
}

//! A place in the input: what counts as blank, and errors that name the line.

use std::fmt::Display;
use std::str;

/// How many characters of the input an error may quote.
const QUOTE_LENGTH: usize = 16;

/// One line that says where the input is wrong, and how.
#[derive(Debug)]
pub struct BadInput(pub String);

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    input: &'a [u8],
    /// The part of the input that is still unread.
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(input: &'a [u8]) -> Cursor<'a> {
        Cursor { input, rest: input }
    }

    pub fn advance(&mut self, count: usize) {
        self.rest = &self.rest[count..];
    }

    /// Passes the leading bytes that satisfy `wanted`, and returns them.
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let count = self.rest.iter().take_while(|&&byte| wanted(byte)).count();
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        taken
    }

    /// Passes blanks, but stays on the line. Says whether it moved.
    #[inline]
    pub fn skip_blanks(&mut self) -> bool {
        self.skip(|byte| byte == b' ' || byte == b'\t')
    }

    /// Passes blanks and line breaks. Says whether it moved.
    #[inline]
    pub fn skip_space(&mut self) -> bool {
        self.skip(|byte| byte.is_ascii_whitespace())
    }

    #[inline]
    fn skip(&mut self, is_ascii_space: impl Fn(u8) -> bool) -> bool {
        let unread = self.rest.len();
        while let [byte, after @ ..] = self.rest {
            self.rest = match *byte {
                b'!'..=b'~' => break,
                byte if is_ascii_space(byte) => after,
                0..=0x7f => break,
                _ => match after_wide_blank(self.rest) {
                    Some(after) => after,
                    None => break,
                },
            };
        }
        self.rest.len() < unread
    }

    pub fn at_digit(&self) -> bool {
        self.rest.first().is_some_and(u8::is_ascii_digit)
    }

    pub fn at_line_end(&self) -> bool {
        self.rest.first().is_none_or(|&byte| is_line_break(byte))
    }

    /// An error at the cursor's line. Lines are counted only here, so good
    /// input never pays for it.
    #[cold]
    pub fn error(self, message: impl Display) -> BadInput {
        let read = &self.input[..self.input.len() - self.rest.len()];
        let breaks = read.iter().filter(|&&byte| is_line_break(byte)).count();
        let crlfs = read.windows(2).filter(|pair| pair == b"\r\n").count();
        BadInput(format!("line {}: {message}", 1 + breaks - crlfs))
    }

    /// An error that sets what should be here against what is.
    #[cold]
    pub fn expected(self, wanted: impl Display) -> BadInput {
        self.error(format_args!("expected {wanted}, found {}", self.found()))
    }

    fn found(mut self) -> String {
        if self.rest.is_empty() {
            return "the end of the input".into();
        }
        if self.at_line_end() {
            return "the end of the line".into();
        }
        match str::from_utf8(self.take_while(|byte| !byte.is_ascii_whitespace())) {
            Ok("") => "a blank".into(),
            Ok(word) => match word.char_indices().nth(QUOTE_LENGTH) {
                Some((cut, _)) => format!("{:?}...", &word[..cut]),
                None => format!("{word:?}"),
            },
            Err(_) => "bytes that are not UTF-8 text".into(),
        }
    }
}

pub fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Editors add the byte order mark; web pages add no-break and zero-width spaces.
#[cold]
fn after_wide_blank(bytes: &[u8]) -> Option<&[u8]> {
    let is_blank = |c: &char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    first_char(bytes).filter(is_blank).map(|blank| &bytes[blank.len_utf8()..])
}

#[cold]
pub fn first_char(bytes: &[u8]) -> Option<char> {
    String::from_utf8_lossy(&bytes[..bytes.len().min(4)]).chars().next()
}

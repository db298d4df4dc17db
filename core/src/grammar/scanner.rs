//! A cursor over text as books print it.

use crate::grammar::TextError;

/// Each method passes over padding, then takes what it names or leaves the cursor where it was.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    rest: &'a str,
}

pub const fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' | '\u{FF0D}')
}

/// Spaces, invisible characters, and the marks for footnotes and bold.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '*' | '†' | '‡' | '\u{200B}' | '\u{FEFF}')
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn rest(self) -> &'a str {
        self.rest.trim_start_matches(is_padding)
    }

    pub fn is_done(self) -> bool {
        self.rest().is_empty()
    }

    fn advance(&mut self, rest: Option<&'a str>) -> bool {
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    pub fn one_of(&mut self, symbols: &[char]) -> bool {
        self.advance(self.rest().strip_prefix(symbols))
    }

    pub fn dash(&mut self) -> bool {
        self.advance(self.rest().strip_prefix(is_dash))
    }

    /// The first of `phrases` that is here as whole words, in any case.
    pub fn phrase(&mut self, phrases: &[&str]) -> bool {
        let after = |phrase: &&str| phrase.split(' ').try_fold(*self, Self::after_word);
        self.advance(phrases.iter().find_map(after).map(|scanner| scanner.rest))
    }

    fn after_word(self, word: &str) -> Option<Self> {
        let (head, rest) = self.rest().split_at_checked(word.len())?;
        (head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic))
            .then_some(Self { rest })
    }

    pub fn digits(&mut self) -> Result<i32, TextError> {
        let text = self.rest();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = text
            .strip_suffix(rest)
            .filter(|digits| !digits.is_empty())
            .ok_or(TextError::Unreadable)?;
        if rest.strip_prefix('.').is_some_and(starts_with_digit) {
            return Err(TextError::Decimal);
        }
        let number = digits.parse().map_err(|_| TextError::TooLarge)?;
        self.rest = rest;
        Ok(number)
    }

    /// A number, and whether it had a sign.
    pub(crate) fn integer(&mut self) -> Result<(i32, bool), TextError> {
        let mut ahead = *self;
        let negative = ahead.dash();
        // In `AC - 4` the dash may be only a separator.
        if negative && !starts_with_digit(ahead.rest) {
            return Err(TextError::Unreadable);
        }
        let signed = negative || ahead.one_of(&['+']);
        let number = ahead.digits()?;
        *self = ahead;
        Ok((if negative { -number } else { number }, signed))
    }

    /// The text inside a pair of parentheses, which may nest.
    pub(crate) fn parenthesis(&mut self) -> Option<&'a str> {
        let inner = self.rest().strip_prefix('(')?;
        let mut depth = 1_usize;
        let end = inner.find(|c| {
            depth = depth + usize::from(c == '(') - usize::from(c == ')');
            depth == 0
        })?;
        let (inside, rest) = inner.split_at_checked(end)?;
        self.advance(rest.strip_prefix(')')).then_some(inside)
    }

    /// Makes sure that nothing is left but closing punctuation.
    pub(crate) fn finish(self) -> Result<(), TextError> {
        let mut ahead = self;
        ahead.one_of(&[',', ';', '.']);
        if ahead.is_done() {
            return Ok(());
        }
        let mut ahead = self;
        let joined = ahead.one_of(&['/', ',', ';', '(', '[', '~', '+'])
            || ahead.dash()
            || ahead.phrase(&["or", "to", "and"])
            || starts_with_digit(ahead.rest());
        let offers_more =
            ahead.rest.contains(|c: char| c.is_ascii_digit()) || ahead.phrase(&["more", "less"]);
        Err(if joined && offers_more { TextError::Several } else { TextError::Unreadable })
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

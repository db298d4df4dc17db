//! A cursor over text as books print it.

use super::TextError;

/// Each method passes over padding, then takes what it names or leaves the cursor where it was.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    rest: &'a str,
}

pub const fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' | '\u{FF0D}')
}

/// Spaces, invisible characters, and the marks for footnotes and emphasis.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '*' | '_' | '†' | '‡' | '\u{200B}' | '\u{FEFF}')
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

    /// Whether nothing is left but closing punctuation.
    pub fn is_at_end_of_line(mut self) -> bool {
        self.one_of(&[',', ';', '.']);
        self.is_done()
    }

    /// What it has passed over since it stood at `earlier`, without padding.
    pub fn since(self, earlier: Self) -> &'a str {
        text_before(self.rest, earlier.rest).trim_matches(is_padding)
    }

    /// Passes over a word, or else one character.
    pub fn skip(&mut self) {
        let text = self.rest();
        let after_word = text.trim_start_matches(char::is_alphabetic);
        let mut characters = text.chars();
        characters.next();
        self.rest = if after_word.len() < text.len() { after_word } else { characters.as_str() };
    }

    /// Whether a letter or a digit follows, with no space.
    pub fn runs_on(self) -> bool {
        self.rest.starts_with(char::is_alphanumeric)
    }

    pub fn is_at_digit(self) -> bool {
        starts_with_digit(self.rest())
    }

    fn advance(&mut self, rest: Option<&'a str>) -> bool {
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Moves on only if `read` gives something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Moves on only if `read` says that it matched.
    pub fn take(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        self.attempt(|ahead| read(ahead).then_some(())).is_some()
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

    /// Whether one of `phrases` is here. The cursor stays.
    pub fn is_at(mut self, phrases: &[&str]) -> bool {
        self.phrase(phrases)
    }

    fn after_word(self, word: &str) -> Option<Self> {
        let (head, rest) = self.rest().split_at_checked(word.len())?;
        let runs_on = word != "/" && rest.starts_with(char::is_alphabetic);
        (head.eq_ignore_ascii_case(word) && !runs_on).then_some(Self { rest })
    }

    pub fn digits(&mut self) -> Result<i32, TextError> {
        let text = self.rest();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = Some(text_before(rest, text))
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
    pub fn integer(&mut self) -> Result<(i32, bool), TextError> {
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

    /// A fraction of one: `½`, `1/2`, `3/4`. Other pairs, such as `5/6`, are two values.
    pub fn fraction(&mut self) -> bool {
        let is_symbol = |c: char| matches!(c, '¼'..='¾' | '⅐'..='⅞');
        let in_digits = |ahead: &mut Self| {
            let above = ahead.digits().ok()?;
            let below = ahead.one_of(&['/', '⁄']).then(|| ahead.digits().ok())??;
            matches!((above, below), (1, 2..) | (2, 3) | (3, 4) | (3 | 5 | 7, 8)).then_some(())
        };
        self.advance(self.rest().strip_prefix(is_symbol)) || self.attempt(in_digits).is_some()
    }

    /// The text inside a pair of parentheses, which may nest.
    pub fn parenthesis(&mut self) -> Option<&'a str> {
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
    pub fn finish(self) -> Result<(), TextError> {
        if self.is_at_end_of_line() {
            return Ok(());
        }
        let mut ahead = self;
        let has_separator = ahead.one_of(&['/', ',', ';', '(', '[', '~', '+'])
            || ahead.dash()
            || ahead.phrase(&["or", "to", "and"])
            || ahead.is_at_digit();
        let offers_more =
            ahead.rest.contains(|c: char| c.is_ascii_digit()) || ahead.phrase(&["more", "less"]);
        Err(if has_separator && offers_more { TextError::Several } else { TextError::Unreadable })
    }
}

/// `text` without its suffix `end`. It goes by length, where `strip_suffix` would compare bytes.
fn text_before<'a>(end: &str, text: &'a str) -> &'a str {
    text.get(..text.len().saturating_sub(end.len())).unwrap_or("")
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

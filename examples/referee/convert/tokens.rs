//! A line as words, numbers and marks.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// A whole number, with any sign.
    Number,
    /// Something else with digits in it: `1d8`, `4.5`, `30'`, `3hp`.
    Measure,
    Mark,
}

#[derive(Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub range: Range<usize>,
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐' | '‑' | '‒' | '–' | '—' | '−')
}

impl Token<'_> {
    /// Whether it is one of `texts`, which are in lower case and parted by spaces.
    pub fn is(&self, texts: &str) -> bool {
        texts.split(' ').any(|text| text.eq_ignore_ascii_case(self.text))
    }

    pub fn is_signed(&self) -> bool {
        self.kind == Kind::Number && !self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_capitalized(&self) -> bool {
        self.text.starts_with(|c: char| c.is_uppercase() || c == '#')
    }
}

/// Spaces and the marks of emphasis are left out. A tab is a `|`, since both part cells.
pub fn split(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::<Token<'_>>::new(), 0);
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        let follows_digit = line[..start].ends_with(|c: char| c.is_ascii_digit() || c == ']');
        let unsigned =
            rest.strip_prefix(|c| (c == '+' || is_dash(c)) && !follows_digit).unwrap_or(rest);
        let (kind, length) = if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            let (kind, length) = number(unsigned);
            (kind, rest.len() - unsigned.len() + length)
        } else if first.is_alphabetic()
            || (first == '#' && rest[1..].starts_with(char::is_alphabetic))
        {
            (Kind::Word, word(rest))
        } else {
            (Kind::Mark, first.len_utf8())
        };
        let range = start..start + length;
        start = range.end;
        if first == '\t'
            || !(first.is_whitespace() || matches!(first, '*' | '_' | '\\' | '†' | '\u{FEFF}'))
        {
            tokens.push(Token {
                kind,
                text: if first == '\t' { "|" } else { &line[range.clone()] },
                range,
            });
        }
    }
    tokens
}

fn run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn number(text: &str) -> (Kind, usize) {
    let digits = run(text, |c| c.is_ascii_digit());
    let rest = &text[digits..];
    let is_decimal =
        rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let start = digits + usize::from(is_decimal);
    match start
        + run(&text[start..], |c| c.is_alphanumeric() || matches!(c, '\'' | '’' | '"' | '”' | '%'))
    {
        length if length == digits => (Kind::Number, digits),
        length => (Kind::Measure, length),
    }
}

/// A label may run straight into its number, as in `AC5`.
fn word(text: &str) -> usize {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let letters = first + run(&text[first..], char::is_alphabetic);
    match text[..letters].to_ascii_lowercase().as_str() {
        "thac" if text[letters..].starts_with('0') => letters + 1,
        "ac" | "aac" | "dac" | "ab" | "bab" | "thaco" => letters,
        _ => letters + run(&text[letters..], char::is_alphanumeric),
    }
}

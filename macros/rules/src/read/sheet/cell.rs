//! One cell, with its markup taken off.

use std::ops::Range;

use thac0_core::__private::is_dash;

/// How far to look for the end of a tag or a link. It keeps cleaning linear.
const LONGEST_MARKUP: usize = 256;

#[derive(Clone, Default)]
pub struct Cell {
    /// The result of [`clean`].
    pub text: String,
    /// Its bytes in the file.
    pub range: Range<usize>,
    /// Its columns on screen, in a table that is aligned with spaces.
    pub columns: Range<usize>,
}

impl Cell {
    pub fn new(raw: &str, range: Range<usize>) -> Self {
        Self { text: clean(raw), range, columns: 0..0 }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Takes in the word after it.
    pub fn absorb(&mut self, next: &Self) {
        if !self.is_empty() && !next.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(&next.text);
        self.range.end = next.range.end;
        self.columns.end = next.columns.end;
    }
}

/// What a cell says: lower case, plain dashes and single spaces, without HTML, Markdown or
/// footnote marks. Markup leaves a space behind, so that it never joins two numbers into one.
pub fn clean(raw: &str) -> String {
    if raw.bytes().all(|byte| byte.is_ascii_digit()) {
        return raw.to_owned();
    }
    let mut plain = String::with_capacity(raw.len());
    let mut rest = raw.trim().trim_matches('_');
    while let Some(first) = rest.chars().next() {
        let (c, length) = markup(rest).unwrap_or((first, first.len_utf8()));
        plain.extend(simplified(c).to_lowercase());
        rest = &rest[length..];
    }
    // `'1-3` and `="1-3"` are how people keep a spreadsheet from making a date.
    let unquoted =
        plain.trim().trim_start_matches(['\'', '=']).trim_matches('"').trim_end_matches(['.', ':']);
    let words =
        unquoted.split_whitespace().map(|word| if word == "thaco" { "thac0" } else { word });
    words.collect::<Vec<_>>().join(" ")
}

/// What the markup at the start of `text` stands for, and its length.
fn markup(text: &str) -> Option<(char, usize)> {
    if !text.starts_with(['<', '&', '[', ']']) {
        return None;
    }
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_MARKUP)];
    let through = |end: &[u8]| {
        bytes
            .windows(end.len())
            .position(|window| window.eq_ignore_ascii_case(end))
            .map(|at| at + end.len())
    };
    let length = match bytes {
        [b'<', ..] if bytes.len() > 4 && bytes[1..4].eq_ignore_ascii_case(b"sup") => {
            through(b"</sup>")
        }
        [b'<', b'/' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..] => through(b">"),
        [b'[', b'^', ..] => through(b"]"),
        [b'[', b'a'..=b'z' | b'A'..=b'Z', ..] => through(b"](").map(|_| 1),
        [b']', b'(', b'#' | b'.' | b'/' | b'h', ..] => through(b")"),
        [b'&', ..] => return through(b";").and_then(|end| Some((entity(&text[1..end - 1])?, end))),
        _ => None,
    };
    length.map(|length| (' ', length))
}

fn entity(name: &str) -> Option<char> {
    match name {
        "nbsp" | "thinsp" | "ensp" | "emsp" | "dagger" | "Dagger" => Some(' '),
        "ndash" | "mdash" | "minus" => Some('-'),
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "plus" => Some('+'),
        "frac12" => Some('½'),
        _ => {
            let number = name.strip_prefix('#')?;
            let code = number
                .strip_prefix(['x', 'X'])
                .map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16));
            char::from_u32(code.ok()?)
        }
    }
}

fn simplified(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '*' | '`' | '\\' | '†' | '‡' | '¹' | '²' | '³' | '⁴'..='⁹' | '\u{200B}' | '\u{FEFF}' => {
            ' '
        }
        '‘' | '’' => '\'',
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ if is_dash(c) => '-',
        _ => c,
    }
}

//! Whether text looks like a number, a row or prose. This only ever sorts lines and picks messages:
//! values are read by the core's grammar.

use std::ops::Range;

use thac0_core::__private::is_dash;

/// The first three letters of the months, in the commoner languages of spreadsheets.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez ene abr ago dic fév avr jui aoû déc gen mag giu lug set ott fev out";
/// The day numbers that a spreadsheet shows for dates from about 1980 to 2060.
const DATE_SERIALS: Range<i32> = 29_000..59_000;
/// The longer words that stand beside a number in a cell.
const NUMBER_WORDS: &str = "more less fewer than higher lower above below over under level levels through greater better least dice";
const JOINTS: &[&str] = &["to", "or", "and", "&", "than"];

/// Whether a cell's key was meant as a number or a range, readable or not.
pub fn is_numeric(key: &str) -> bool {
    let lead = ["up to ", "less than ", "more than ", "under ", "over ", "level ", "ac "];
    let rest = match key.as_bytes().first() {
        Some(b'a'..=b'z') if !key.ends_with(char::is_numeric) && !key.starts_with("level ") => {
            return false;
        }
        Some(b'a'..=b'z') => lead.iter().find_map(|lead| key.strip_prefix(lead)).unwrap_or(key),
        _ => key,
    };
    let is_long = |word: &str| {
        word.chars().count() > 3 && !NUMBER_WORDS.split(' ').any(|known| known == word)
    };
    (starts_with_number(rest) && !letter_runs(rest).any(is_long)) || is_date(key)
}

pub fn starts_with_number(text: &str) -> bool {
    let is_lead =
        |c: char| matches!(c, '+' | '<' | '>' | '=' | '≤' | '≥' | '×' | 'x' | 'd') || is_dash(c);
    text.strip_prefix(is_lead).unwrap_or(text).starts_with(char::is_numeric)
}

fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_date(key: &str) -> bool {
    let numbers = key.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let mut words = letter_runs(key);
    match (words.next(), words.next()) {
        (None, _) => {
            (numbers > 2 && key.matches(['/', '.', '-']).count() > 1)
                || (numbers == 2 && key.contains('/'))
                || key.parse().is_ok_and(|day| DATE_SERIALS.contains(&day))
        }
        (Some(word), None) => {
            let is_month =
                |month: &str| word.starts_with(month) && (word.len() < 5 || key.contains('-'));
            numbers > 0 && word.len() < 10 && MONTHS.split(' ').any(is_month)
        }
        _ => false,
    }
}

/// Whether two words are parts of one value, such as `17 [+2]` or `7 to 9`.
pub fn belong_together(left: &str, right: &str) -> bool {
    let is_range =
        |dash: &str, end: &str| matches!(dash, "-" | "–") && end.starts_with(char::is_numeric);
    is_range(left, right)
        || is_range(right, left)
        || JOINTS.contains(&left)
        || JOINTS.contains(&right)
        || right.is_empty()
        || right.starts_with('[')
}

/// A line of dashes and the like, which only decorates.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '─' | '━' | '═');
    let is_joint =
        |c: char| c.is_whitespace() || matches!(c, '|' | '+' | ':' | '>' | '\u{2500}'..='\u{257F}');
    line.chars().all(|c| is_stroke(c) || is_joint(c)) && line.contains(is_stroke)
}

/// A sentence, or a line of one that was wrapped.
pub fn is_prose(line: &str) -> bool {
    let (mut words, mut lower_case) = (0, 0);
    for word in line.split_whitespace() {
        words += 1;
        lower_case += usize::from(word.starts_with(char::is_lowercase));
    }
    let is_closed =
        line.trim_end().trim_end_matches(['*', '_', '"', ')']).ends_with(['.', '!', '?', ':']);
    (is_closed && words > 2 && lower_case > 0)
        || (lower_case > 1
            && line.split_whitespace().next().is_some_and(|first| first.ends_with(':')))
        || (lower_case > 4 && 2 * lower_case > words)
}

/// Prose, or a pointer to a page.
pub fn is_note(line: &str) -> bool {
    let cites = |word: &str| {
        matches!(word, "see" | "See" | "page" | "pages" | "p." | "pp." | "Table" | "TABLE")
    };
    is_prose(line)
        || (line.split_whitespace().any(cites) && line.contains(|c: char| c.is_ascii_digit()))
}

/// The cells of a line that are a tab or two spaces apart.
pub fn wide_cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t')
        .flat_map(|part| part.split("  "))
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
}

/// Whether a line that did not split into cells holds a row all the same.
pub fn is_row(line: &str) -> bool {
    let is_number =
        |word: &str| !word.ends_with([',', ';', '.']) && is_numeric(&word.to_lowercase());
    let (mut numbers, mut before) = (Vec::<bool>::new(), "");
    // A comma before a space is punctuation, and stays on its word.
    let words = line.split_whitespace().flat_map(|word| {
        word.split_inclusive([',', ';']).map(move |part| {
            if word.ends_with([',', ';']) { part } else { part.trim_end_matches([',', ';']) }
        })
    });
    for word in words.filter(|&word| word != "|") {
        if numbers.is_empty() || !belong_together(before, word) {
            numbers.push(is_number(word));
        }
        before = word;
    }
    let count = numbers.iter().filter(|&&is_number| is_number).count();
    let has_pair = numbers.windows(2).any(|pair| pair[0] && pair[1]);
    count > 1
        && ((wide_cells(line).count() > 1 && wide_cells(line).any(is_number))
            || (numbers[0] && has_pair)
            || (!is_note(line) && (numbers[0] || has_pair || 2 * count >= numbers.len())))
}

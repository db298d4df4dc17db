//! Text into plain tables. Each format has a parser that gives lines, and `bounds` groups those.

mod aligned;
mod blocks;
mod bounds;
mod csv;
mod html;
mod kinds;
mod markdown;
mod titles;
mod two_da;

use std::ops::Range;

use serde::Deserialize;

use self::bounds::Bounds;
use self::html::Piece;
use super::table::{Cell, Layout, Row, SheetError, Table};

/// The key `format`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Csv,
    Markdown,
    Html,
    #[serde(rename = "2da")]
    TwoDa,
    Aligned,
}

enum Line {
    Gap,
    Rule,
    /// Text that the format itself sets apart from the rows.
    Note(Cell),
    /// A row that the format marks as a header.
    Header(Row),
    Row(Row),
}

pub fn tables(text: &str, format: Option<Format>) -> Result<Vec<Table>, SheetError> {
    if format.map_or_else(|| two_da::is_signed(text), |format| format == Format::TwoDa) {
        return Ok(vec![two_da::table(text)]);
    }
    let uncommented = without_marks(text, true);
    let tables = parse(&uncommented, format)?;
    // A comment is not data, unless it holds all the data there is.
    if text.contains("<!--") && tables.iter().all(|table| table.rows.len() < 2) {
        return parse(&without_marks(text, false), format);
    }
    Ok(tables)
}

fn parse(text: &str, format: Option<Format>) -> Result<Vec<Table>, SheetError> {
    let mut bounds = Bounds::new(text);
    let pieces = match format {
        None | Some(Format::Html | Format::Markdown | Format::Aligned) => html::pieces(text)?,
        _ => vec![Piece::Text(0..text.len())],
    };
    for piece in pieces {
        match piece {
            Piece::Heading(depth, heading) => bounds.heading(depth, heading),
            Piece::Table(lines) => bounds.block(Layout::Html, lines),
            Piece::Text(_) if format == Some(Format::Html) => {}
            Piece::Text(range) => {
                for (layout, block) in blocks::split(text, range, format) {
                    let lines = match layout {
                        Layout::Markdown => markdown::lines(text, block),
                        Layout::Separated(separator) => csv::lines(text, block, separator),
                        _ => aligned::lines(text, block),
                    };
                    bounds.block(layout, lines);
                }
            }
        }
    }
    Ok(bounds.finish())
}

/// Each line in `range`, with where it starts.
fn lines_in(text: &str, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    text[range.clone()].split_terminator('\n').scan(range.start, |next, line| {
        Some((std::mem::replace(next, *next + line.len() + 1), line))
    })
}

/// Turns code fences and comments into spaces, or only the comments' marks. Offsets stay the same.
fn without_marks(text: &str, hides_comments: bool) -> String {
    let blank = |part: &str| -> String {
        part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
    };
    let (mut shown, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, after)) = rest.split_once("<!--")
        && let Some((comment, after)) = after.split_once("-->")
    {
        let comment = if hides_comments { blank(comment) } else { comment.to_owned() };
        shown.extend([before, "    ", &comment, "   "]);
        rest = after;
    }
    shown.push_str(rest);
    let is_fence =
        |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    let lines = shown.split_inclusive('\n');
    lines.map(|line| if is_fence(line) { blank(line) } else { line.to_owned() }).collect()
}

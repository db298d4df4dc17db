//! Whether a table is a part of the one before it.

use super::scene::Open;
use super::shape::Shape;
use crate::cell::Cell;
use crate::line::{Line, Mark};
use crate::table::Link;

/// `header` and `row` are the first of the `open` table. The other has the header `above`.
pub fn link(open: &Open, header: &Line, row: &Line, above: &Line, shape: &Shape) -> Link {
    let between = open.between;
    let is_repeated =
        |cell: &Cell| above.under(cell.column()).is_some_and(|it| it.key() == cell.key());
    let is_apart = open.is_opened || (between.has_title && between.has_gap());
    if above.layout != header.layout || between.has_heading || !shape.carries_on(row) {
        return Link::None;
    } else if header.has_tail_of(above) {
        // Guess *titled repeat*: the line over a repeated header may be a title or a subheading.
        return match (is_repeated(&header.cells[0]), shape.is_keyed()) {
            (true, true) if is_apart => Link::Doubt,
            _ if is_apart => Link::None,
            (true, false) if between.has_title => Link::Doubt,
            _ => Link::Continues,
        };
    }
    // Guess *titled*: a title starts a table, unless the line under it could as well be a name's row.
    let is_over_word = |cell: &Cell| row.under(cell.column()).is_some_and(Cell::is_word);
    let is_sure = if shape.is_keyed() {
        between.has_title
    } else {
        header.mark == Mark::Header || (is_apart && !header.cells[1..].iter().any(is_over_word))
    };
    // Guess *other shape*: so does a heading of the table above, or a row that is unlike its rows.
    let is_other = open.is_opened
        || is_sure
        || header.cells.iter().any(is_repeated)
        || !if shape.is_keyed() { shape.is_as_wide(row) } else { shape.is_like(row) };
    if is_other { Link::None } else { Link::Doubt }
}

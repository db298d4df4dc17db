//! Stage 3: every line of a part is a row, is passed over by a rule, or is refused.
//! [`Context::verdict`] has the rules in their order.

mod broken;
mod context;
mod doubts;
mod lone;
mod objection;

use std::borrow::Cow;
use std::rc::Rc;

use self::context::{Above, Context, contents, is_note};
pub use self::context::{RowKeys, Wanted};
pub use self::objection::Objection;
use crate::blocks::Sheet;
use crate::cell::Cell;
use crate::line::{Layout, Line, LineKind};
use crate::parts::Part;

pub const MOST_ROWS: usize = 1000;

/// How the lines of one part were taken, in their order. It stops where a list passes [`MOST_ROWS`].
#[derive(Default)]
pub struct Account<'a> {
    pub rows: Vec<Cow<'a, Line>>,
    pub faults: Vec<RefusedLine>,
    /// Lines that were passed over, but are faults if all their wanted cells can be read. Only the
    /// caller can tell, since it knows the types of the fields.
    pub possible_rows: Vec<RefusedLine>,
}

#[derive(Clone)]
pub struct RefusedLine {
    pub line: Line,
    pub objection: Objection,
    /// What the key `skip` would call the line.
    pub name: Cell,
}

enum Verdict {
    Row,
    /// A line that `is_held` is refused if a row follows it, since it may head another table.
    PassedOver {
        is_held: bool,
        unless_it_reads: Option<Objection>,
    },
    Refused(Objection),
}

impl Sheet {
    /// An account of each part, by what is `wanted` of it.
    pub fn account<'a, 'w>(
        &self,
        parts: &'a [Part<'_>],
        wanted: &dyn Fn(&Part<'_>) -> Wanted<'w>,
    ) -> Vec<Account<'a>> {
        let mut accounts = Vec::new();
        for run in parts.chunk_by(|above, part| {
            Rc::ptr_eq(&above.grid, &part.grid) && above.header.columns == part.header.columns
        }) {
            let above = &mut Above::default();
            for part in run {
                let header = part.grid.lines[part.header.lines.clone()].iter().map(|it| &*it.cells);
                above.repeats.extend(header.chain(part.own_titles.chunks(1)).map(contents));
                let (text, wanted, has_plain_names) =
                    (&self.text, &wanted(part), has_plain_names(part));
                let context =
                    Context { text, part, wanted, above, has_plain_names, follows_gap: false };
                accounts.push(context.go_down(part.lines()));
            }
        }
        accounts
    }
}

fn has_plain_names(part: &Part<'_>) -> bool {
    let headings = contents(&part.header.line.cells[1..]);
    !part.grid.lines[part.body.clone()].iter().any(|line| {
        let rest = &line.cells[1..];
        let is_row = || !rest.iter().all(Cell::is_blank) && contents(rest) != headings;
        line.is_emphasized && line.kind != LineKind::Header && is_row()
    })
}

impl Context<'_> {
    fn go_down<'l>(mut self, lines: impl Iterator<Item = Cow<'l, Line>>) -> Account<'l> {
        let (mut account, mut held) = (Account::default(), Vec::<RefusedLine>::new());
        if self.header().kind == LineKind::Unfit {
            account.faults.push(self.refuse(self.header(), Objection::HEADED_LABELS));
        }
        let has_bounds = matches!(self.layout(), Layout::Html | Layout::Markdown);
        for (line, index) in lines.zip(self.part.body.clone()) {
            self.follows_gap |= line.follows_empty_line;
            let is_gap = line.is_lone() && (self.follows_gap || !has_bounds);
            match self.verdict(&line, index) {
                Verdict::Refused(objection) => account.faults.push(self.refuse(&line, objection)),
                Verdict::PassedOver { is_held, unless_it_reads } => {
                    account.possible_rows.extend(unless_it_reads.map(|it| self.refuse(&line, it)));
                    if is_held && self.is_straight_under_header(&line) {
                        self.above.repeats.insert(contents(&line.cells));
                    } else if is_held && held.len() < MOST_ROWS {
                        held.push(self.refuse(&line, Objection::WORDS_ABOVE_ROWS));
                    }
                }
                Verdict::Row => {
                    account.faults.append(&mut held);
                    self.above.add_row(&line, self.has_names());
                    account.rows.push(line.clone());
                }
            }
            let Account { rows, faults, possible_rows } = &account;
            if rows.len().max(faults.len()).max(possible_rows.len()) > MOST_ROWS {
                break;
            }
            self.follows_gap = is_gap;
        }
        self.compare_rows(&mut account);
        account
    }

    fn verdict(&self, line: &Line, index: usize) -> Verdict {
        if self.is_dropped(line) || self.is_repeat(line) {
            Verdict::PassedOver { is_held: false, unless_it_reads: None }
        } else if line.kind == LineKind::Unfit
            || (line.is_lone() && (self.has_names() || !self.key_reads(line)))
        {
            self.lone_line(line, index)
        } else if let Some(verdict) = self.words(line) {
            verdict
        } else {
            self.broken_row(line)
                .or_else(|| self.doubt(line))
                .map_or(Verdict::Row, Verdict::Refused)
        }
    }

    /// It repeats the header or its title, or is marked as a header for more names.
    fn is_repeat(&self, line: &Line) -> bool {
        let heads_more_names = line.kind == LineKind::Header && !self.follows_gap;
        (heads_more_names && self.repeats_headings(line))
            || (!self.key(line).is_figure() && self.above.repeats.contains(&contents(&line.cells)))
    }

    /// `skip` names it, or it has another value under `where`.
    fn is_dropped(&self, line: &Line) -> bool {
        let has_other_value = |&(column, value): &(usize, &str)| {
            let cell = line.filled(column).filter(|cell| cell.key() != value);
            cell.is_some_and(|cell| !self.may_have_slid(line, cell, value))
        };
        let skips = |cell: &Cell| self.wanted.skip.contains(cell.key());
        (!line.is_lone() && self.wanted.filters.iter().any(has_other_value))
            || skips(&self.key(line))
            || (line.is_lone() && skips(&line.cells[0]))
    }

    /// Whether `cell` may be in the place of `value` only because the line has too few or too many.
    fn may_have_slid(&self, line: &Line, cell: &Cell, value: &str) -> bool {
        let is_elsewhere = || line.cells.iter().any(|other| other.key() == value);
        if line.width() < self.header().width() {
            is_elsewhere() || cell.is_figure() != Cell::new(value).is_figure()
        } else {
            self.has_extra_cell(line) && is_elsewhere()
        }
    }

    /// Words with no figure are held, if they are more of the header or are prose. `None`
    /// leaves the line to the next rule.
    fn words(&self, line: &Line) -> Option<Verdict> {
        let held = |unless_it_reads| Verdict::PassedOver { is_held: true, unless_it_reads };
        if self.has_figure(line) {
            None
        } else if self.key_reads(line) {
            let is_prose = self.has_names() && is_note(line) && self.may_be_prose(line);
            (is_prose && !self.wanted.has_lines).then(|| held(Some(Objection::PROSE)))
        } else if self.key(line).is_figure() {
            None
        } else if !line.cells.iter().any(|cell| self.is_wanted(cell)) {
            Some(held(None))
        } else {
            let is_text = self.is_straight_under_header(line) || self.is_spaced_as_prose(line);
            is_text.then(|| held(Some(Objection::UNREADABLE_KEY)))
        }
    }

    /// Moves to the faults each row that is odd beside the others.
    fn compare_rows(&self, account: &mut Account<'_>) {
        let (broken_row, odd_row) =
            (self.broken_among(&account.rows), self.odd_row_of_words(&account.rows));
        for (index, row) in std::mem::take(&mut account.rows).into_iter().enumerate() {
            match broken_row(&row).or((odd_row == Some(index)).then_some(Objection::FEW_WORDS)) {
                Some(objection) => account.faults.push(self.refuse(&row, objection)),
                None => account.rows.push(row),
            }
        }
        account.faults.sort_by_key(|fault| fault.line.bytes().start);
    }

    fn refuse(&self, line: &Line, objection: Objection) -> RefusedLine {
        let name = if line.is_lone() { line.cells[0].clone() } else { self.key(line) };
        RefusedLine { line: line.clone(), objection, name }
    }
}

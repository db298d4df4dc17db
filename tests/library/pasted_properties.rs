//! Two seeded properties of the table reader, over every format:
//!
//! 1. A valid row that is put anywhere under the header is read, or the file is refused.
//! 2. A table, a total or a footer that is put after the rows adds no row, or the file is refused.
//!
//! They leave out only what `docs/pasted.md` says that the text cannot tell.

use fastrand::Rng;
use thac0::DiceSum;
use thac0::dynamic::{self, Row, Table};

macro_rules! rows {
    ($($name:ident: $by:ident = $heading:literal { $($field:ident: $type:ty),* })*) => {$(
        #[derive(thac0::Table)]
        #[table(file = "tests/rules/one_row.csv", $by = $heading)]
        #[expect(dead_code, reason = "only the rows are counted")]
        struct $name { $($field: $type),* }
    )*};
}

rows! {
    Priced: by_name = "Weapon" { cost: u16, damage: DiceSum }
    Optional: by_name = "Weapon" { cost: Option<u16> }
    Noted: by_name = "Weapon" { notes: &'static str }
    Scored: by = "Score" { cost: Option<u16>, notes: &'static str }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Separated(&'static str),
    Markdown,
    BareMarkdown,
    Html,
    Left,
    Right,
    Spaces,
    TwoDa,
}
use Layout::{BareMarkdown, Html, Left, Markdown, Right, Separated, Spaces, TwoDa};

#[rustfmt::skip]
const LAYOUTS: [Layout; 11] = [
    Separated(","), Separated(", "), Separated(";"), Separated("\t"),
    Markdown, BareMarkdown, Html, Left, Right, Spaces, TwoDa,
];

/// A query, and the columns that its table has.
struct Kind {
    headings: &'static [&'static str],
    /// The columns that the query lets be blank.
    optional: &'static [&'static str],
    /// How many rows were read.
    count: fn(&str) -> Option<usize>,
}

const WEAPONS: &[&str] = &["Weapon", "Cost", "Damage", "Notes"];
const KINDS: [Kind; 6] = [
    Kind { headings: WEAPONS, optional: &["Notes"], count: rows_of::<Priced> },
    Kind { headings: WEAPONS, optional: &["Cost", "Damage", "Notes"], count: rows_of::<Optional> },
    Kind { headings: &["Weapon", "Notes"], optional: &[], count: rows_of::<Noted> },
    Kind { headings: &["Score", "Cost", "Notes"], optional: &["Cost"], count: rows_of::<Scored> },
    Kind {
        headings: &["Level", "Notes", "THAC0"],
        optional: &["Notes"],
        count: |text| levels_of("column = 'THAC0'", text),
    },
    Kind {
        headings: &["Level", "9", "8"],
        optional: &[],
        count: |text| levels_of("matrix = 'across'", text),
    },
];

fn rows_of<T: Row>(text: &str) -> Option<usize> {
    Some(Table::<T>::from_bytes("table", text.as_bytes()).ok()?.rows().len())
}

fn levels_of(keys: &str, text: &str) -> Option<usize> {
    let system = format!(
        "armor = {{ convention = 'descending', worst = 9, best = 8, unarmored = 9 }}
        attack = {{ worst = 20, best = 18 }}
        roll = {{ natural_1 = 'miss', natural_20 = 'hit' }}
        classes.hero = {{ file = 'table', {keys} }}"
    );
    let read = |path: &str| Ok(if path == "table" { text } else { &system }.into());
    let class = dynamic::load_with("system.toml", read).ok()?.class("hero").unwrap();
    Some((0..20).filter(|&level| class.at(level).is_ok()).count())
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn line(layout: Layout, cells: &[String]) -> String {
    let each =
        |write: &dyn Fn(&str) -> String| cells.iter().map(|it| write(it)).collect::<Vec<_>>();
    let quoted = |cell: &str, mark: &str| {
        if cell.contains(mark) { format!("\"{cell}\"") } else { cell.to_owned() }
    };
    match layout {
        Separated(mark) => each(&|cell| quoted(cell, &mark[..1])).join(mark),
        Markdown => format!("| {} |", cells.join(" | ")),
        BareMarkdown => cells.join(" | "),
        Html => format!("<tr><td>{}", cells.join("<td>")),
        Left => each(&|cell| format!("{cell:<18}")).concat().trim_end().to_owned(),
        Right => each(&|cell| format!("{cell:>18}")).concat().trim_end().to_owned(),
        Spaces => cells.join(" ").split_whitespace().collect::<Vec<_>>().join(" "),
        TwoDa => each(&|it| if it.is_empty() { "****".into() } else { quoted(it, " ") }).join(" "),
    }
}

/// The header and the rows, with the marks that their format needs. An HTML table is left open.
fn table(layout: Layout, rows: &[Vec<String>]) -> Vec<String> {
    let mut lines: Vec<String> = rows.iter().map(|row| line(layout, row)).collect();
    match layout {
        Markdown | BareMarkdown => lines.insert(1, line(layout, &vec!["-".into(); rows[0].len()])),
        Html => lines.insert(0, "<table>".into()),
        TwoDa => lines.insert(0, "2DA V2.0\n".into()),
        _ => {}
    }
    lines
}

struct Case {
    rng: Rng,
    kind: &'static Kind,
    layout: Layout,
    count: usize,
    lines: Vec<String>,
    /// The index of the first line under the header.
    body: usize,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (kind, layout) = (&KINDS[rng.usize(..KINDS.len())], pick(&mut rng, &LAYOUTS));
        let mut case = Self { count: rng.usize(2..6), rng, kind, layout, lines: vec![], body: 0 };
        let names = ["Club", "War pick", "Sling", "Staff, shod", "Darts (6)"];
        let mut rows =
            vec![case.labelled(kind.headings.iter().map(|&it| it.into()).collect(), true)];
        for (index, name) in names.into_iter().take(case.count).enumerate() {
            let key = if case.has_names() { name.into() } else { (index + 2).to_string() };
            rows.push(case.row(&key, None));
        }
        case.lines = table(layout, &rows);
        case.body = case.lines.len() - case.count;
        let subheading =
            [&["Rare ones".into()], &vec![String::new(); rows[0].len() - 1][..]].concat();
        for extra in [String::new(), line(layout, &subheading), line(layout, &rows[0])] {
            if case.rng.u8(..5) == 0 && layout != TwoDa {
                case.lines.insert(case.rng.usize(case.body + 1..=case.lines.len()), extra);
            }
        }
        case
    }

    fn has_names(&self) -> bool {
        self.kind.headings[0] == "Weapon"
    }

    /// A 2DA's rows start with a label, which has no heading. A matrix takes it for the level.
    fn labelled(&self, mut cells: Vec<String>, is_header: bool) -> Vec<String> {
        match (self.layout, self.kind.headings[1], is_header) {
            (TwoDa, "9", true) => drop(cells.remove(0)),
            (TwoDa, heading, false) if heading != "9" => cells.insert(0, "0".into()),
            _ => {}
        }
        cells
    }

    /// With `blank` in each cell that may be blank.
    fn row(&mut self, key: &str, blank: Option<&str>) -> Vec<String> {
        let cells = self.kind.headings[1..].iter().map(|heading| match (*heading, blank) {
            (_, Some(blank)) if self.kind.optional.contains(heading) => blank,
            ("Cost", _) => pick(&mut self.rng, &["2", "30", "125"]),
            ("Damage", _) => pick(&mut self.rng, &["1d4", "2d6"]),
            ("Notes", _) => pick(&mut self.rng, &["Slow", "Needs room", "Trips foes.", "Range 20"]),
            ("THAC0", _) => "19",
            ("9", _) => "10",
            _ => "11",
        });
        let cells = [key].into_iter().chain(cells).map(str::to_owned).collect();
        self.labelled(cells, false)
    }

    fn insert_row(&mut self) {
        let names = ["Pike", "Weapon", "Oil: lamp", "10-foot pole", "#2 pick", "Page", "Totem"];
        let next = (self.count + 2).to_string();
        let key = if self.has_names() { pick(&mut self.rng, &names) } else { &next };
        let blank = pick(&mut self.rng, &[None, None, Some("—"), Some("")]);
        // A name with a colon and nothing beside it is a note.
        let row = self.row(key, blank.filter(|_| !key.contains(':')));
        let mut retypings = vec![Separated(";"), Separated("\t"), Separated("   ")];
        // Between single spaces, a row with no digit may be a subheading, and another a note.
        let spaced = line(Spaces, &row);
        if spaced.contains(char::is_numeric) && !spaced.contains([':', '.']) {
            retypings.push(Spaces);
        }
        let is_retyped = self.rng.u8(..4) == 0 && ![Html, TwoDa].contains(&self.layout);
        let layout = if is_retyped { pick(&mut self.rng, &retypings) } else { self.layout };
        let mut at = self.rng.usize(self.body..=self.lines.len());
        let mut gap = pick(&mut self.rng, &["", "", "\n", "\n# A note\n\n"]);
        if is_retyped && [Markdown, BareMarkdown].contains(&self.layout) {
            // After an empty line, a line with no pipe is no part of a Markdown table.
            (at, gap) = (self.body, "");
        }
        gap = if layout == Html { "" } else { gap };
        self.lines.insert(at, gap.to_owned() + &line(layout, &row));
    }

    fn append(&mut self) {
        let (gap, width) =
            (pick(&mut self.rng, &["", "\n", "\nOther goods\n"]), self.rng.usize(2..5));
        let next = (self.count + 2).to_string();
        let appended = match self.rng.u8(..4) {
            0 => {
                let name = pick(&mut self.rng, &["Total", "TOTALS:", "Sum", "Sub-total"]);
                return {
                    let row = self.row(name, None);
                    self.lines.push(line(self.layout, &row));
                };
            }
            1 => {
                let footers = ["* Two hands", "Source: page 12", "See page 24.", "Page 12", &next];
                let footer = pick(&mut self.rng, &footers).to_owned();
                // In a 2DA, a space is the separator, so a footer of several words may be a row.
                if self.layout == TwoDa { format!("# {footer}") } else { footer }
            }
            _ => {
                let keys = pick(&mut self.rng, &[["Rope", "Lamp"], ["1", "2"], [&next, "19"]]);
                let header = ["Gear", "Price", "Load", "Use"].map(str::to_owned)[..width].to_vec();
                let rows =
                    keys.map(|key| [key, "10", "1d4", "19"].map(str::to_owned)[..width].to_vec());
                let layout =
                    if self.rng.bool() { self.layout } else { pick(&mut self.rng, &LAYOUTS[..10]) };
                let mut lines = table(layout, &[header, rows[0].clone(), rows[1].clone()]);
                lines.retain(|line| !line.starts_with("2DA"));
                // Where every field is text, a header with no gap above it is a row too.
                let is_all_text = self.kind.headings == ["Weapon", "Notes"];
                format!("{}{}", if is_all_text { "\n" } else { "" }, lines.join("\n"))
            }
        };
        let end = if self.layout == Html { "</table>\n" } else { "" };
        self.lines.push(format!("{end}{gap}{appended}"));
    }
}

/// Changes many tables, each of which must then have `more` rows or be refused.
fn check(change: fn(&mut Case), more: usize, least_read: usize) {
    let mut read = [0; LAYOUTS.len()];
    for seed in 0..2500 {
        let mut case = Case::new(seed);
        change(&mut case);
        let text = case.lines.join("\n") + "\n";
        if let Some(count) = (case.kind.count)(&text) {
            assert_eq!(count, case.count + more, "seed {seed}, {:?}:\n{text}", case.kind.headings);
            read[LAYOUTS.iter().position(|&layout| layout == case.layout).unwrap()] += 1;
        }
    }
    assert!(read.iter().all(|&count| count >= least_read), "too few were read: {read:?}");
}

#[test]
fn a_row_is_never_lost() {
    check(Case::insert_row, 1, 10);
}

#[test]
fn what_follows_a_table_adds_no_row() {
    check(Case::append, 0, 3);
}

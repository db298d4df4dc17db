//! A seeded property: a table among neighbours and notes is read truly, or refused.

use fastrand::Rng;

use super::{COLUMN, ROW, class, pick};

type Rows = Vec<Vec<String>>;

const NOTES: &[&str] = &[
    "See page 12.",
    "Veterans",
    "* Bonuses from Strength are not included.",
    "They gain a follower at levels 5 and 9.",
    "Second printing, page 31",
];
const TITLES: &[&str] = &["Hero", "# Hero", "Table 4: Attacks", "Hero, revised"];
const COLUMNS: &[(&str, &[&str])] = &[
    ("Title", &["Page", "Knight errant", "Lord of war", ""]),
    ("XP", &["0", "3,000", "12,500"]),
    ("Special", &["", "Cleave 1/day", "Aura, fear", "3rd level spells", "—"]),
    ("Will Save", &["+1", "+4"]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Separated(char),
    Markdown,
    OpenMarkdown,
    Html,
    Left,
    Right,
    /// One space between the columns, so a refusal is fair.
    Tight,
    Loose,
}

const LAYOUTS: &[Layout] = &[
    Layout::Separated(','),
    Layout::Separated(';'),
    Layout::Separated('\t'),
    Layout::Markdown,
    Layout::OpenMarkdown,
    Layout::Html,
    Layout::Left,
    Layout::Right,
    Layout::Tight,
    Layout::Loose,
];

fn lay_out(layout: Layout, rows: &Rows) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap();
    let cell = |(column, cell): (usize, &String)| match layout {
        Layout::Separated(separator) if cell.contains(separator) => format!("\"{cell}\""),
        Layout::Left | Layout::Tight => format!("{cell:<0$}", width(column)),
        Layout::Right => format!("{cell:>0$}", width(column)),
        _ => cell.clone(),
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<String> = row.iter().enumerate().map(cell).collect();
        match layout {
            Layout::Separated(separator) => cells.join(&separator.to_string()),
            Layout::Markdown => format!("| {} |", cells.join(" | ")),
            Layout::OpenMarkdown => cells.join(" | "),
            Layout::Html => format!("<tr><td>{}</td></tr>", cells.join("</td><td>")),
            Layout::Left | Layout::Right => cells.join("  "),
            Layout::Tight | Layout::Loose => cells.join(" "),
        }
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    match layout {
        Layout::Markdown | Layout::OpenMarkdown => {
            lines.insert(1, line(&vec!["---".to_owned(); rows[0].len()]));
        }
        Layout::Html => lines = vec![format!("<table>{}</table>", lines.join("\n"))],
        _ => {}
    }
    lines
}

fn neighbour(rng: &mut Rng, own: Layout) -> String {
    let rows = pick(
        rng,
        &[
            "Tier,Wands/1,33/2,32",
            "Level,Spells,Save/1,0,34/2,1,34",
            "Weapon,Damage,Cost/Great axe,1d12,40/Club,1d6,1",
            "Kin,Colour/Orc,green/Elf,pale",
        ],
    );
    let rows = rows.split('/').map(|row| row.split(',').map(str::to_owned).collect()).collect();
    let layout = if rng.bool() { own } else { pick(rng, &LAYOUTS[..8]) };
    lay_out(layout, &rows).join("\n")
}

/// The keys, the rows, and what they say.
fn any_table(rng: &mut Rng) -> (&'static str, Rows, String) {
    let (mut from, mut thac0, mut steps, mut truth) = (1, 19, Vec::new(), String::new());
    let (joint, has_brackets) = (pick(rng, &["-", "–", " to "]), rng.bool());
    for _ in 0..rng.usize(2..7) {
        let to = from + rng.i32(0..3);
        let level = if to == from { from.to_string() } else { format!("{from}{joint}{to}") };
        let value =
            if has_brackets { format!("{thac0} [{:+}]", 19 - thac0) } else { thac0.to_string() };
        steps.push([level, value]);
        truth = format!("{truth}{from}:{thac0} ");
        (from, thac0) = (to + 1, thac0 - rng.i32(1..3));
    }
    let truth = format!("{truth}..{}", from - 1);
    let line = |label: &str, cells: &mut dyn FnMut(&[String; 2]) -> String| -> Vec<String> {
        [label.to_owned()].into_iter().chain(steps.iter().map(cells)).collect()
    };
    let levels = line("Level", &mut |[level, _]| level.clone());
    if rng.u8(..4) == 0 {
        let other = line("Sage", &mut |_| rng.i32(10..21).to_string());
        return (ROW, vec![levels, other, line("Hero", &mut |[_, value]| value.clone())], truth);
    }
    let mut columns = vec![levels, line("THAC0", &mut |[_, value]| value.clone())];
    for (heading, cells) in COLUMNS {
        if rng.bool() {
            columns.push(line(heading, &mut |_| pick(rng, cells).to_owned()));
        }
    }
    let is_long = rng.u8(..4) == 0;
    columns.extend(is_long.then(|| line("Class", &mut |_| "Hero".to_owned())));
    rng.shuffle(&mut columns);
    let mut rows: Rows = (0..=steps.len())
        .map(|row| columns.iter().map(|column| column[row].clone()).collect())
        .collect();
    if is_long {
        rows.insert(
            pick(rng, &[1, rows.len()]),
            rows[1].iter().map(|cell| cell.replace("Hero", "Sage")).collect(),
        );
    }
    (if is_long { "column = 'THAC0'; where = { Class = 'Hero' }" } else { COLUMN }, rows, truth)
}

#[test]
fn a_table_on_a_page_is_read_truly_or_refused() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..250 {
        let (keys, rows, truth) = any_table(&mut rng);
        // Single spaces cannot show a blank cell or a heading of two words: a limit in the manual.
        let is_countable =
            !rows.concat().contains(&String::new()) && !rows[0].concat().contains("Will ");
        for &layout in LAYOUTS.iter().filter(|&&layout| is_countable || layout != Layout::Loose) {
            let mut lines = lay_out(layout, &rows);
            if rng.bool() && lines.len() > 2 {
                let note = pick(&mut rng, NOTES);
                lines.insert(
                    rng.usize(2..lines.len()),
                    pick(&mut rng, &["", note, &format!("\n{note}\n")]).to_owned(),
                );
            }
            let parts = [
                neighbour(&mut rng, layout) + "\n\n",
                pick(&mut rng, TITLES).to_owned() + pick(&mut rng, &["\n", "\n\n"]),
                lines.join("\n") + "\n",
                pick(&mut rng, NOTES).to_owned() + "\n",
                format!("\n{}\n", neighbour(&mut rng, layout)),
            ];
            let page: String = parts
                .into_iter()
                .enumerate()
                .filter(|&(index, _)| index == 2 || rng.bool())
                .map(|(_, part)| part)
                .collect();
            match class(keys, &page) {
                Err(_) if matches!(layout, Layout::Tight | Layout::Loose) => {}
                read => assert_eq!(read.as_ref(), Ok(&truth), "{layout:?}\n{page}"),
            }
        }
    }
}

//! A seeded property: a table among neighbours and notes is read truly, or refused.

use fastrand::Rng;

use super::layouts::{LAYOUTS, Layout, Rows, lay_out};
use super::records::derive;
use super::{COLUMN, ROW, class, pick};

const NOTES: &[&str] = &[
    "See page 12.",
    "Veterans",
    "* Bonuses from Strength are not included.",
    "They gain a follower at levels 5 and 9.",
    "Second printing, page 31",
];
const TITLES: &[&str] = &["Hero", "# Hero", "Table 4: Attacks", "Hero, revised"];
const NEIGHBOURS: &[&str] = &[
    "Tier,Wands/1,33/2,32",
    "Level,Spells,Save/1,0,34/2,1,34",
    "Weapon,Damage,Cost/Great axe,1d12,40/Club,1d6,1",
    "Kin,Colour/Orc,green/Elf,pale",
];
const COLUMNS: &[(&str, &[&str])] = &[
    ("Title", &["Page", "Knight errant", "Lord of war", ""]),
    ("XP", &["0", "3,000", "12,500"]),
    ("Special", &["", "Cleave 1/day", "Aura, fear", "3rd level spells", "—"]),
    ("Will Save", &["+1", "+4"]),
];

fn neighbour(rng: &mut Rng, own: Layout, tables: &[&str]) -> String {
    let rows = pick(rng, tables);
    let rows = rows.split('/').map(|row| row.split(',').map(str::to_owned).collect()).collect();
    let layout = if rng.bool() { own } else { pick(rng, &LAYOUTS[..8]) };
    lay_out(layout, &rows).join("\n")
}

/// The `lines` of a table, with or without a title, a note, and a neighbour on each side.
fn page(rng: &mut Rng, layout: Layout, lines: &[String], neighbours: &[&str]) -> String {
    let parts = [
        neighbour(rng, layout, neighbours) + "\n\n",
        pick(rng, TITLES).to_owned() + pick(rng, &["\n", "\n\n"]),
        lines.join("\n") + "\n",
        pick(rng, NOTES).to_owned() + "\n",
        format!("\n{}\n", neighbour(rng, layout, neighbours)),
    ];
    let kept = parts.into_iter().enumerate().filter(|&(index, _)| index == 2 || rng.bool());
    kept.map(|(_, part)| part).collect()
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
            let page = page(&mut rng, layout, &lines, NEIGHBOURS);
            match class(keys, &page) {
                Err(_) if matches!(layout, Layout::Tight | Layout::Loose) => {}
                read => assert_eq!(read.as_ref(), Ok(&truth), "{layout:?}\n{page}"),
            }
        }
    }
}

/// The keys, the rows, and what they say under `Bonus` and `Reach`.
fn any_records(rng: &mut Rng) -> (&'static str, Rows, String) {
    let (keys, heading, mut labels) = if rng.bool() {
        ("by = Score", "Score", vec!["3", "4-5", "6-8", "9-12", "13", "14-17"])
    } else {
        let mut names = vec!["Pike", "War flail", "Sling", "Dirk", "Staff, shod", "Net"];
        rng.shuffle(&mut names);
        ("by_name = Item", "Item", names)
    };
    labels.truncate(rng.usize(3..7));
    let mut rows = vec![vec![heading, "Bonus", "Reach", "Source"]];
    for label in labels {
        let (bonus, reach) = (pick(rng, &["-1", "0", "+2", "—"]), pick(rng, &["5", "10", "None"]));
        rows.push(vec![label, bonus, reach, pick(rng, &["Core", "Sea book", ""])]);
    }
    let truth: Vec<String> = rows[1..].iter().map(|row| row[..3].join(":")).collect();
    let mut order = vec![0, 1, 2];
    let first_moved = usize::from(rng.u8(..4) > 0);
    rng.shuffle(&mut order[first_moved..]);
    if rng.bool() {
        order.insert(rng.usize(..4), 3);
    }
    let arranged = |row: &Vec<&str>| order.iter().map(|&column| row[column].to_owned()).collect();
    (keys, rows.iter().map(arranged).collect(), truth.join(" "))
}

#[test]
fn records_on_a_page_are_read_truly_or_refused() {
    let (mut rng, mut read, mut refused) = (Rng::with_seed(4), 0, 0);
    for _ in 0..70 {
        let (keys, whole, truth) = any_records(&mut rng);
        for &layout in &LAYOUTS[..8] {
            let (mut rows, empty) = (whole.clone(), vec![String::new(); whole[0].len()]);
            let mut subheading = empty.clone();
            subheading[0].push_str(pick(&mut rng, &["Rare", "From overseas"]));
            let between = [empty, subheading, whole[0].clone()].into_iter();
            let at = rng.usize(2..rows.len());
            rows.splice(at..at, between.filter(|_| rng.u8(..3) == 0));
            // A table of words alone is not told from more names.
            let neighbours = if keys.contains("name") { &NEIGHBOURS[..3] } else { NEIGHBOURS };
            let page = page(&mut rng, layout, &lay_out(layout, &rows), neighbours);
            match derive(keys, "bonus reach", &page) {
                Ok(said) => {
                    assert_eq!(said, truth, "{layout:?}\n{page}");
                    read += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(read > 19 * refused, "read {read}, refused {refused}");
}

//! Rustdoc that shows an author what was understood.

use proc_macro2::TokenStream;
use quote::quote;
use thac0_core::__private::{Band, Convention, Role, Scale, Shape, Unit, Written};
use thac0_rules::check::{
    CheckedClass, CheckedMonsters, CheckedProgression, CheckedSystem, CheckedTable,
};
use thac0_rules::read::AttackRow;
use thac0_rules::tabulate::Lookups;

pub fn system(system: &CheckedSystem, lookups: &Lookups) -> TokenStream {
    let shape = &system.shape;
    let progressions =
        system.classes.iter().chain(&system.creatures).map(|variant| &variant.progression);
    let classes: String = progressions
        .map(|progression| section(progression, &on_scale(progression, shape)))
        .collect();
    let monsters = system.monsters.as_ref().map(|table| monsters(table, shape)).unwrap_or_default();
    let (name, matrix) = (escaped(&system.title), matrix(shape, lookups));
    let text = format!(
        "The rules of {name}, as its definition gives them.\n\n{classes}{monsters}{matrix}"
    );
    quote!(#[doc = #text])
}

fn monsters(monsters: &CheckedMonsters, shape: &Shape) -> String {
    let table = section(&monsters.progression, &on_scale(&monsters.progression, shape));
    let promotion = |plus: i32| format!(" A plus of {plus} or more counts as one more die.");
    let (covered, promotion) = (monsters.covered(), monsters.promote.map(promotion));
    format!("{table}Hit dice from {covered} are accepted.{}\n\n", promotion.unwrap_or_default())
}

fn matrix(shape: &Shape, lookups: &Lookups) -> String {
    let Shape { attack, armor, .. } = *shape;
    let armors: Vec<String> =
        (0..=armor.top()).map(|rank| armor.number(rank).to_string()).collect();
    let attacks = (0..).map(|rank| printed(attack, attack.number(rank).into()));
    let table = table("", &armors, attacks.zip(lookups.matrix.iter().map(Vec::as_slice)));
    let meaning = if shape.rolls_over() { "The number to reach" } else { "The faces that hit" };
    let (down, across) = (attack.name(), armor.name());
    format!("# Attack matrix\n\n{meaning}, by {down} (down) and {across} (across).\n\n{table}")
}

pub fn class(CheckedClass { name, progression }: &CheckedClass, shape: &Shape) -> String {
    let also: Vec<String> = name.also.iter().map(|name| escaped(name)).collect();
    let also =
        if also.is_empty() { String::new() } else { format!(", also called {}", also.join(", ")) };
    format!("The attacks of {}{also}.\n\n{}", escaped(&name.written), on_scale(progression, shape))
}

/// The derive cannot see the system's scale, so the numbers are shown as written.
pub fn progression(variants: &[CheckedClass]) -> TokenStream {
    let as_written = |row: &AttackRow| match (row.attack, row.gain) {
        (None, _) => "by matrix".to_owned(),
        (Some(Written::Dual(descending, ascending)), _) => {
            format!("{descending} \\[{ascending:+}\\]")
        }
        (Some(Written::In(Convention::Ascending, number)), gain) => format!("{:+}", number + gain),
        (Some(Written::Plain(number) | Written::In(_, number) | Written::Hinted(_, number)), 0) => {
            number.to_string()
        }
        (_, gain) => format!("{gain} better"),
    };
    let sections = variants.iter().map(|CheckedClass { progression, .. }| {
        let steps = progression.rows.iter().map(|row| (row.keys.from, as_written(row)));
        section(progression, &by_level(progression, "Attack", steps.collect()))
    });
    let text = format!("The attacks of each variant.\n\n{}", sections.collect::<String>());
    quote!(#[doc = #text])
}

pub fn derived_table(CheckedTable { by, labels, fields, .. }: &CheckedTable) -> String {
    let columns = || fields.iter().flat_map(|field| &field.columns);
    let headings: Vec<String> = columns().map(|column| escaped(&column.heading)).collect();
    let cells = |row: usize| columns().map(|column| escaped(column.shown(row))).collect();
    let rows: Vec<Vec<String>> = (0..labels.len()).map(cells).collect();
    let rows = labels.iter().map(|label| escaped(label)).zip(rows.iter().map(Vec::as_slice));
    format!("The table as it was understood.\n\n{}", table(&escaped(by), &headings, rows))
}

fn section(progression: &CheckedProgression, table: &str) -> String {
    format!("# {}\n\n{table}\n", escaped(&progression.name))
}

fn on_scale(progression: &CheckedProgression, shape: &Shape) -> String {
    let steps =
        progression.attacks().map(|(from, attack)| (from, printed(shape.attack, attack.into())));
    by_level(progression, shape.attack.name(), steps.collect())
}

fn printed(scale: Scale, number: i64) -> String {
    if Role::Attack.is_signed(scale.convention) {
        format!("{number:+}")
    } else {
        number.to_string()
    }
}

fn by_level(
    progression: &CheckedProgression,
    label: &str,
    mut steps: Vec<(i32, String)>,
) -> String {
    steps.dedup_by(|later, earlier| later.1 == earlier.1);
    let point = |point: i32| match progression.unit {
        Unit::Band => Band(point).lowest().to_string(),
        Unit::Level | Unit::Dice => point.to_string(),
    };
    let last = (!progression.holds).then_some(progression.last);
    let ends = steps.iter().skip(1).map(|&(next, _)| Some(next - 1)).chain([last]);
    let headings = steps.iter().zip(ends).map(|(&(from, _), end)| match end {
        Some(end) if end == from => point(from),
        Some(end) => format!("{}&nbsp;to&nbsp;{}", point(from), point(end)),
        None => format!("{}&nbsp;and&nbsp;up", point(from)),
    });
    let unit = if progression.unit == Unit::Level { "Level" } else { "Hit dice" };
    let attacks: Vec<String> = steps.iter().map(|(_, attack)| attack.clone()).collect();
    table(unit, &headings.collect::<Vec<_>>(), [(label.to_owned(), attacks.as_slice())])
}

/// A Markdown table. Each row is a label and its cells.
fn table<'a>(
    corner: &str,
    headings: &[String],
    rows: impl IntoIterator<Item = (String, &'a [String])>,
) -> String {
    let rule = "|--:".repeat(headings.len() + 1);
    let head = format!("| {corner} |{}|\n{rule}|\n", headings.join("|"));
    rows.into_iter()
        .fold(head, |text, (label, cells)| text + "|**" + &label + "**|" + &cells.join("|") + "|\n")
}

/// Keeps a name as text: neither Markdown nor HTML, nor a link for rustdoc to resolve.
pub fn escaped(name: &str) -> String {
    let escape = |c: char| {
        if c.is_alphanumeric() || c == ' ' { c.to_string() } else { format!("&#{};", u32::from(c)) }
    };
    name.trim().chars().map(escape).collect()
}

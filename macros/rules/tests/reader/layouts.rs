//! The ways to write rows of cells down, for the generated pages.

pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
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

pub const LAYOUTS: &[Layout] = &[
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

pub fn lay_out(layout: Layout, rows: &Rows) -> Vec<String> {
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

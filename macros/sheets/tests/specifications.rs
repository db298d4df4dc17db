//! HTML and Markdown tables are read as other parsers read them, but for the differences named here.

use std::collections::BTreeMap;
use std::fmt::Write;

use fastrand::Rng;
use html5ever::tendril::TendrilSink;
use markup5ever_rcdom::{Handle, NodeData, RcDom};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use thac0_sheets::{Cell, HeaderShape, Layout, Line, Search, Sheet, SheetError};

const PAGES: u64 = 500;

/// The column and the text of each filled cell.
type Row = Vec<(usize, String)>;

/// The lines of the blocks in one layout.
fn lines_in(layout: Layout, text: &str) -> Vec<Line> {
    let sheet = Sheet::read(text, 0..text.len(), None).unwrap();
    let grids = sheet.blocks.iter().flat_map(|block| sheet.grids(block));
    grids.filter(|grid| grid.layout == layout).flat_map(|grid| grid.lines.clone()).collect()
}

fn read(text: &str) -> Vec<Line> {
    lines_in(Layout::Html, text)
}

fn row(line: &Line) -> Row {
    line.cells.iter().map(|cell| (cell.column(), cell.text().to_owned())).collect()
}

/// A line, with `|` between its columns.
fn draw(line: &Line) -> String {
    let cells = (0..line.width()).map(|column| line.filled(column).map_or("", Cell::text));
    cells.collect::<Vec<_>>().join("|")
}

fn drawn(text: &str) -> Vec<String> {
    read(text).iter().map(draw).collect()
}

/// The lines under the heading `Hit`.
fn under_hit(text: &str) -> Vec<String> {
    let sheet = Sheet::read(text, 0..text.len(), None).unwrap();
    let search = Search::new(vec![Cell::new("Hit")], HeaderShape::NamedKey);
    sheet.find(&[search], None)[0].lines().map(|line| draw(&line)).collect()
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

const HTML_WORDS: &[&str] = &[
    "Level",
    "THAC0",
    "19",
    "+2",
    "1&ndash;3",
    "&#x2212;1",
    "1&#48;",
    "1&#48",
    "D&amp;D",
    "AD&D",
    "a&ampB",
    "&lt;td&gt;",
    "&amp;lt;",
    "3 < 4",
    "1&nbsp;HD",
    "Zwölf",
    "<b>Elf</b>",
    "<I>war</I>den",
    "<a href='x?a>b' title=\"</td>\">Thief</a>",
    "<span colspan=3>7</span>",
    "one<br>two",
    "<p>one</p><p>two</p>",
    "<h4>one</h4>two",
    "17<sup>2</sup>",
    "<img src=x.png>",
    "`tick`",
];

const UNSEEN: &[&str] = &[
    "<!-- <tr><td>é</td></tr> -->",
    "<!---->",
    "<script>if (a<b) write('<td>9</td></table>')</script>",
    "<STYLE>td > b { content: '<tr>' }</STYLE>",
    "<template><tr><td>9<template><td>8</template>7</td></tr></template>",
];

const COLSPANS: &[&str] = &[
    "2",
    "3",
    "'2'",
    "\"2;\"",
    "\" 2\"",
    "+2",
    "0",
    "-2",
    "x",
    "''",
    "2 colspan=3",
    "x colspan=2",
];
const ROWSPANS: &[&str] = &["2", "3", "0", "9", "\"2;\"", "02", "-1", "''", "70000", "2 rowspan=1"];

struct Html {
    rng: Rng,
    text: String,
}

impl Html {
    fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    fn tag(&mut self, tag: &str) {
        let tag = if self.one_in(5) { tag.to_uppercase() } else { tag.to_owned() };
        let unseen = if self.one_in(15) { pick(&mut self.rng, UNSEEN) } else { "" };
        let space = pick(&mut self.rng, &["", "", "", " ", "\n", "\n\n  "]);
        write!(self.text, "<{tag}>{unseen}{space}").unwrap();
    }

    fn optional_tag(&mut self, tag: &str) {
        if !self.one_in(4) {
            self.tag(tag);
        }
    }

    fn words(&mut self) {
        let words: Vec<_> =
            (0..self.rng.u8(..3)).map(|_| pick(&mut self.rng, HTML_WORDS)).collect();
        self.text += &words.join(" ");
    }

    fn cell(&mut self, may_nest: bool) {
        let name = pick(&mut self.rng, &["td", "td", "th"]);
        let mut tag = name.to_owned();
        for (attribute, values) in [("colspan", COLSPANS), ("rowspan", ROWSPANS)] {
            if self.one_in(5) {
                write!(tag, " {attribute}={}", pick(&mut self.rng, values)).unwrap();
            }
        }
        self.tag(&tag);
        self.words();
        if may_nest && self.one_in(30) {
            self.table(false);
        }
        self.optional_tag(&format!("/{name}"));
    }

    fn table(&mut self, may_nest: bool) {
        self.tag("table");
        if self.one_in(4) {
            self.tag("caption");
            self.words();
            self.optional_tag("/caption");
        }
        if self.one_in(6) {
            self.tag("colgroup");
            self.tag("col span=2");
        }
        for _ in 0..self.rng.u8(1..4) {
            let group = pick(&mut self.rng, &["thead", "tbody", "tfoot", ""]);
            if !group.is_empty() {
                self.tag(group);
            }
            for _ in 0..self.rng.u8(..5) {
                self.optional_tag("tr");
                (0..self.rng.u8(..5)).for_each(|_| self.cell(may_nest));
                self.optional_tag("/tr");
            }
            if !group.is_empty() {
                self.optional_tag(&format!("/{group}"));
            }
        }
        self.tag("/table");
    }
}

fn name(node: &Handle) -> &str {
    match &node.data {
        NodeData::Element { name, .. } => &name.local,
        _ => "",
    }
}

fn children(node: &Handle, names: &[&str]) -> Vec<Handle> {
    node.children.borrow().iter().filter(|child| names.contains(&name(child))).cloned().collect()
}

/// Unlike a browser, the reader takes `<sup>` for a footnote mark, and an inner table for its own.
fn seen(node: &Handle) -> String {
    let inside = || node.children.borrow().iter().map(seen).collect::<String>();
    match (&node.data, name(node)) {
        (NodeData::Text { contents }, _) => contents.borrow().to_string(),
        (_, "script" | "style" | "sup" | "table") => String::new(),
        (_, "br" | "p" | "h4") => format!(" {} ", inside()),
        _ => inside(),
    }
}

/// By the "rules for parsing non-negative integers".
fn span(cell: &Handle, attribute: &str) -> Option<usize> {
    let NodeData::Element { attrs, .. } = &cell.data else { return None };
    let value = attrs.borrow().iter().find(|it| &*it.name.local == attribute)?.value.to_string();
    let unsigned = value.trim_start().trim_start_matches('+');
    unsigned.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// By the "algorithm for processing row groups". Of two cells in one slot, the later shows.
fn group_rows(group: &Handle) -> Vec<Row> {
    let rows: Vec<_> =
        children(group, &["tr"]).iter().map(|tr| children(tr, &["td", "th"])).collect();
    let mut slots = vec![BTreeMap::<usize, &Handle>::new(); rows.len()];
    for (y, cells) in rows.iter().enumerate() {
        let mut x = 0;
        for cell in cells {
            while slots[y].contains_key(&x) {
                x += 1;
            }
            let width = span(cell, "colspan").unwrap_or(1).clamp(1, 1000);
            let height = match span(cell, "rowspan") {
                Some(0) => rows.len(),
                height => height.unwrap_or(1),
            };
            for covered in slots.iter_mut().skip(y).take(height) {
                covered.extend((x..x + width).map(|column| (column, cell)));
            }
            x += width;
        }
    }
    // The reader drops a row with no text of its own, and keeps once a cell that is alone in its row.
    let has_text = |cell: &Handle| !seen(cell).trim().is_empty();
    let kept = slots.into_iter().zip(&rows).filter(|(_, own)| own.iter().any(has_text));
    kept.map(|(mut slots, _)| {
        slots.retain(|_, cell| !seen(cell).trim().is_empty());
        let cells: Vec<&Handle> = slots.values().copied().collect();
        let is_alone = cells.windows(2).all(|pair| Handle::ptr_eq(pair[0], pair[1]));
        let filled = slots.iter().map(|(&column, cell)| (column, collapsed(&seen(cell))));
        filled.take(if is_alone { 1 } else { cells.len() }).collect()
    })
    .collect()
}

/// The rows of every table, an inner one before the one that holds it.
fn html_rows(node: &Handle) -> Vec<Row> {
    let mut rows: Vec<Row> = node.children.borrow().iter().flat_map(html_rows).collect();
    if name(node) == "table" {
        rows.extend(children(node, &["thead", "tbody", "tfoot"]).iter().flat_map(group_rows));
    }
    rows.retain(|row| row.iter().any(|(_, text)| !text.is_empty()));
    rows
}

#[test]
fn html_tables_have_the_cells_of_the_table_model() {
    let mut compared = 0;
    for seed in 0..PAGES {
        let mut page = Html { rng: Rng::with_seed(seed), text: "<!DOCTYPE html>\n".to_owned() };
        (0..page.rng.u8(1..3)).for_each(|_| page.table(true));
        let parser = html5ever::parse_document(RcDom::default(), html5ever::ParseOpts::default());
        let expected = html_rows(&parser.one(page.text.as_str()).document);
        let found: Vec<Row> = read(&page.text).iter().map(row).collect();
        assert_eq!(found, expected, "seed {seed}:\n{}", page.text);
        compared += expected.len() as u64;
    }
    assert!(compared > PAGES, "only {compared} rows");
}

const MARKDOWN_WORDS: &[&str] = &[
    "Level",
    "THAC0",
    "19",
    "+2",
    "1–3",
    "1,000",
    "D&amp;D",
    "a \\| b",
    "\\*5\\*",
    "\\<b>",
    "&#42;6&#42;",
    "2 * 3",
    "hit_dice_used",
    "*Elf*",
    "_Elf_",
    "**Dwarf lord**",
    "***Thief***",
    "**_Cleric_**",
    "*a **b** c*",
    "**a \\| b**",
    "a <b>Mage</b>",
    "`1d6`",
    "`a \\| b`",
    "`*a*`",
    "`&amp;`",
    "`<td>`",
    "`` a`b ``",
    "**`d20`**",
    "[Sword](arms.md#sword)",
    "[**Axe**](arms_and_armor.md \"Arms\")",
    "[12](#twelve)",
    "[19]",
];

const PROSE: &[&str] = &[
    "",
    "## Attacks\n\n",
    "Roll a die, add the bonus, and look it up.\n\n",
    "This was a `<table>` with a `<td>` once.\n\n",
    "Write ``<table><td>`x`</td>`` for that.\n\n",
    "One ` is no code, but ``<table><td>`` is.\n\n",
    "```text\nif a <table><td> then\n```\n\n",
    "<!-- | a | b | -->\n\n",
];

fn markdown_table(rng: &mut Rng) -> String {
    let (width, quote) = (rng.usize(2..6), pick(rng, &["", "", "", "> "]));
    let (has_outer_pipes, pad) = (rng.bool(), pick(rng, &["", " ", " ", "  "]));
    let mut text = String::new();
    for index in 0..rng.u8(3..8) {
        let count = if index > 1 && rng.u8(..5) == 0 { rng.usize(1..width) } else { width };
        let cell = |_| {
            if index == 1 {
                return pick(rng, &["---", ":--", "--:", ":-:", "-------"]).to_owned();
            }
            let count = [0, 1, 1, 1, 1, 2][rng.usize(..6)];
            (0..count).map(|_| pick(rng, MARKDOWN_WORDS)).collect::<Vec<_>>().join(" ")
        };
        let cells: Vec<String> = (0..count).map(cell).collect();
        let start = has_outer_pipes || cells[0].is_empty();
        let end = has_outer_pipes || cells[count - 1].is_empty() || count == 1;
        let start = if start { format!("|{pad}") } else { String::new() };
        let end = if end { format!("{pad}|") } else { String::new() };
        writeln!(text, "{quote}{start}{}{end}", cells.join(&format!("{pad}|{pad}"))).unwrap();
    }
    text + "\n"
}

/// Each row of a table, with the number of its line.
fn markdown_rows(text: &str) -> BTreeMap<usize, Row> {
    let (mut rows, mut cells) = (BTreeMap::new(), Vec::<String>::new());
    for (event, bytes) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => cells.clear(),
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::Text(piece) | Event::Code(piece) => {
                cells.last_mut().into_iter().for_each(|cell| cell.push_str(&piece));
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let cells = cells.iter().map(|cell| collapsed(cell)).enumerate();
                let filled = cells.filter(|(_, cell)| !cell.is_empty()).collect();
                rows.insert(line_number(text, bytes.start), filled);
            }
            _ => {}
        }
    }
    rows
}

fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count()
}

#[test]
fn pipe_tables_have_the_cells_of_github_markdown() {
    let mut compared = 0;
    for seed in 0..PAGES {
        let mut rng = Rng::with_seed(seed);
        let mut text = pick(&mut rng, PROSE).to_owned();
        for _ in 0..rng.u8(1..3) {
            text += &markdown_table(&mut rng);
            text += pick(&mut rng, PROSE);
        }
        let lines = lines_in(Layout::Markdown, &text);
        assert!(read(&text).is_empty(), "seed {seed}:\n{text}");
        for (number, expected) in markdown_rows(&text) {
            let line = lines.iter().find(|line| line_number(&text, line.bytes().start) == number);
            let found = line.map(row).unwrap_or_default();
            assert_eq!(found, expected, "seed {seed}, line {}:\n{text}", number + 1);
            compared += 1;
        }
    }
    assert!(compared > 4 * PAGES, "only {compared} rows");
}

#[test]
fn spans_may_fill_4_mib_and_no_more() {
    // A copy counts for its text and 32 bytes, so 512 of this fill 4 MiB.
    let long = "x".repeat(8192 - 32);
    let across = format!("<table><tr><td colspan=513>{long}");
    let down = format!("<table><tr><td rowspan=0>{long}{}", "<tr><td>1".repeat(512));
    for full in [across, down] {
        assert_eq!(read(&full)[0].cells[0].text(), long);
        // The limit is the file's, and an empty cell counts too.
        let over = format!("{full}</table><table><td colspan=2></table>");
        let error = Sheet::read(&over, 0..over.len(), None).err();
        assert_eq!(error, over.rfind("<td").map(SheetError::TooManyCopies));
    }
}

#[test]
fn a_cell_spans_at_most_1000_columns() {
    for (colspan, width) in [(999, 1000), (1000, 1001), (1001, 1001), (70_000, 1001)] {
        assert_eq!(read(&format!("<table><td colspan={colspan}>a<td>b"))[0].width(), width);
    }
}

#[test]
fn a_slot_that_two_cells_claim_goes_back_to_the_longer() {
    let page = "<table><tr><td>a<td rowspan=3>b<td>c<tr><td colspan=2>d<td>e<tr><td>f<td>g</table>";
    assert_eq!(drawn(page), ["a|b|c", "d|d|e", "f|b|g"]);
}

#[test]
fn inline_tags_part_no_text_but_a_footnote_joins_no_numbers() {
    let page = "<table><td><b>1</b><i>2</i><td><b>Hit</b>Dice<td><b>E</b>lf<td>1<sup>a</sup>2";
    assert_eq!(drawn(page), ["12|HitDice|Elf|1 2"]);
}

#[test]
fn a_raised_number_in_a_fraction_is_no_footnote_mark() {
    let page = "<table><td>1<sup>1</sup>/<sub>2</sub><td>2<sup>3</sup>&frasl;<sub>4</sub><td>2<sup>1⁄2</sup><td>6<sup>2</sup>/1";
    assert_eq!(drawn(page), ["1 1/2|2 3⁄4|2 1⁄2|6/1"]);
}

#[test]
fn asterisks_after_hit_dice_are_no_emphasis() {
    assert_eq!(
        under_hit("| Hit | XP |\n|---|---|\n| 3*-4* | 5** or 6** |\n"),
        ["3*-4*|5** or 6**"]
    );
}

#[test]
fn tags_and_entities_in_pre_take_no_columns() {
    let page = "<pre>
Level  Hit  Save  Spells
<a href=\"#first-levels\">1</a>      20         2
2&ndash;&#51;         14    3
<b>4</b>           <i>13</i>    4
</pre>";
    assert_eq!(under_hit(page), ["1|20||2", "2–3||14|3", "4||13|4"]);
}

#[test]
fn br_in_pre_ends_a_line() {
    let page = "<pre>Level  Hit<br>1      20<BR/>2      19</pre>";
    assert_eq!(under_hit(page), ["1|20", "2|19"]);
}

#[test]
fn an_unclosed_comment_hides_no_later_line() {
    let page = "<!-- <table><td>a</table> -->\n<!-- old\n<table><td>b<td>c</table>";
    assert_eq!(drawn(page), ["b|c"]);
}

#[test]
fn only_a_fence_that_starts_with_a_tag_holds_html() {
    let plain = "```\nRoll,Hit\n<td>,<script>\n<5,miss\n```\n<table><td>a<td>b</table>";
    assert_eq!(under_hit(plain), ["<td>|<script>", "<5|miss"]);
    assert_eq!(drawn(plain), ["a|b"]);
    assert_eq!(drawn("```html\n<table>\n\n<td>a<td>b</table>\n```"), ["a|b"]);
}

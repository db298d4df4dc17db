//! The rows that `derive(Table)` takes from a file.

use thac0_rules::check;
use thac0_rules::read::{Entry, Sources, Value};
use thac0_rules::report::{At, Report};

use super::{Folder, reads, refuses};

/// Each row of `table`, as `Axe:6`. The `keys` are joined by `;`, with no quotes, and a filter is
/// `where.Kind = x`. A field that starts with `=` has that `column`, with `_` for a space. One
/// that ends in `?` can read any cell of a line that was passed over, and the others only a number.
pub fn derive(keys: &str, fields: &str, table: &str) -> Result<String, Vec<String>> {
    let mut report = Report::default();
    let place = report.place_outside();
    let at = |text: &str| At { value: text.to_owned(), place };
    let text = |text: &str| Value::Text(text.to_owned()).at(place);
    let entry = |key: &str, node| Entry { key: at(key), node };
    let mut entries = vec![entry("file", text("table"))];
    let (mut skip, mut filters) = (Vec::new(), Vec::new());
    for (key, value) in keys.split("; ").map(|pair| pair.split_once(" = ").unwrap()) {
        match key.strip_prefix("where.") {
            Some(heading) => filters.push(entry(heading, text(value))),
            None if key == "skip" => skip.push(text(value)),
            None => entries.push(entry(key, text(value))),
        }
    }
    entries.extend((!skip.is_empty()).then(|| entry("skip", Value::List(skip).at(place))));
    entries.extend((!filters.is_empty()).then(|| entry("where", Value::Map(filters).at(place))));
    let field = |name: &str| {
        let column = |heading: &str| vec![entry("column", text(&heading.replace('_', " ")))];
        (at(name), name.strip_prefix('=').map(|heading| Value::Map(column(heading)).at(place)))
    };
    let fields: Vec<_> = fields.split(' ').map(field).collect();
    let (node, mut files) = (Value::Map(entries).at(place), &Folder::new("", table));
    let read = check::table(&node, &fields, &mut Sources::new(&mut files), &mut report);
    for (index, error) in read.iter().flat_map(|read| read.possible_rows.iter().enumerate()) {
        let mut fields = fields.iter().zip(&read.as_ref().unwrap().fields);
        if fields.all(|((name, _), field)| {
            let cell = &field.columns[0].texts[field.columns[0].possible_rows[index]].text;
            name.ends_with('?') || cell.starts_with(char::is_numeric)
        }) {
            report.error(error.place, error.as_str());
        }
    }
    let Some(read) = read.filter(|_| report.is_clean()) else {
        let errors: Vec<String> = report.errors().into_iter().map(|error| error.message).collect();
        assert!(!errors.is_empty(), "refused without an error");
        return Err(errors);
    };
    let rows = read.labels.iter().enumerate().map(|(row, label)| {
        let columns = read.fields.iter().flat_map(|field| &field.columns);
        let cells = columns.map(|column| column.texts[column.rows[row].text].text.as_str());
        [label.as_str()].into_iter().chain(cells).collect::<Vec<_>>().join(":")
    });
    Ok(rows.collect::<Vec<_>>().join(" "))
}

const ITEM: &str = "by_name = Item";
const SCORE: &str = "by = Score";
const IRON: &str = "by_name = Item; where.Kind = iron";

#[test]
fn scores_without_a_heading_beside_names() {
    let table = ",Item,Cost\n1,Axe,6\n2,Axe,7\n";
    assert_eq!(derive("by_name = Item; by = ", "cost", table).as_deref(), Ok("Axe 1:6 Axe 2:7"));
}

#[test]
fn rows_by_name() {
    for (keys, table) in [
        (ITEM, "Cost,Item\n6,Axe\n25,Bow\n"),
        (ITEM, "Item,Cost\nMelee,\nAxe,6\n,\nMissile,\nBow,25\n"),
        (ITEM, "Item,Cost\nAxe,6\n\nItem,Cost\nBow,25\n"),
        (ITEM, "Item,Weight\nAxe,3\n\nItem,Cost\nAxe,6\nBow,25\n"),
        (ITEM, "Made by,me\nItem,Cost\nAxe,6\nItem,Cost\nBow,25\n"),
        (ITEM, "Item,Cost,Note\nAxe,6\nBow,25,long,\n"),
        (IRON, "Kind,Item,Cost\nIron,Axe,6\nWood,Club,1,2,3\nCast iron,Pot,1,2\niron,Bow,25\n"),
        (IRON, "Item,Cost,Kind\nAxe,6,iron\nIron,1,ore\nBow,25,iron\n"),
        (
            "by_name = Item; where.Kind = iron; skip = Sum",
            "Kind,Item,Cost\niron,Axe,6\niron,Bow,25\n,Sum,31\n",
        ),
        ("by_name = Item; skip = sum; skip = Net", "Item,Cost\nAxe,6\nNet,1,2\nBow,25\nSUM,31\n"),
        (
            "by_name = Item; table = Town",
            "Port\nItem,Cost\nAxe,9\n\nTown\nItem,Cost\nAxe,6\nBow,25\n",
        ),
        ("by_name = Item; lines = 2-4", "Axe,1\nItem,Cost\nAxe,6\nBow,25\nNet,2\n"),
        ("by_name = Item; format = csv", "Item,Cost,a|b|c|d\nAxe,6,a|b|c|d\nBow,25,a|b|c|d\n"),
        ("by_name = ", ",Cost\nAxe,6\nBow,25\n"),
        ("by_name = ", "Age,,Cost,\nold,Axe,6,x\nnew,Bow,25,y\n"),
    ] {
        reads(derive(keys, "cost", table), "Axe:6 Bow:25", table);
    }
}

#[test]
fn rows_need_no_digits() {
    for (table, expected) in [
        ("Item,Cost\nAxe,low\nBow,high\n", "Axe:low Bow:high"),
        ("Item,Cost\nAxe,6\nNet,—\n", "Axe:6 Net:—"),
        ("| Item | Cost |\n|-|-|\n| Club | free |\n| Axe | 6 |\n", "Club:free Axe:6"),
    ] {
        reads(derive(ITEM, "cost", table), expected, table);
    }
}

#[test]
fn rows_by_score() {
    for (keys, table) in [
        (SCORE, "Score,Mod\n3-8,-1\nAverage,\n9-12,0\n"),
        (SCORE, "Score,Mod\n3-8,-1\n\nScore,Mod\n9-12,0\n"),
        ("by = ", ",Mod\n3-8,-1\n9-12,0\n"),
        ("by = ", "      Mod\n3-8   -1\n9-12  0\n"),
        ("by = Score; skip = High", "Score,Mod\n3-8,-1\nHigh,bonus\n9-12,0\n"),
    ] {
        reads(derive(keys, "mod", table), "3-8:-1 9-12:0", table);
    }
}

#[test]
fn headings() {
    let spanned = "<table><tr><th>Item<th colspan=2>Cost<th>Bulk<tr><td>Axe<td>6";
    for (fields, table, expected) in [
        ("cost_gp", "Item,Cost (gp)\nAxe,6\n", "Axe:6"),
        ("cost_gp", "Item,CostGP,Cost GP\nAxe,1,6\n", "Axe:6"),
        ("=2 =2*", "Item,One,2,2*\nAxe,1,6,7\n", "Axe:6:7"),
        ("=2", "Item,One,2*\nAxe,1,7\n", "Axe:7"),
        ("=Long_range", "Item,Short,Long\n,range,range\nBow,5,15\n", "Bow:15"),
        ("bulk cost", "Item,Cost,Gear\n,,Bulk\nAxe,6,2\n", "Axe:2:6"),
        ("cost", &format!("{spanned}<td>6<td>2</table>"), "Axe:6"),
    ] {
        reads(derive(ITEM, fields, table), expected, table);
    }
    refuses(derive(ITEM, "cost", &format!("{spanned}<td>7<td>2</table>")), "1:", "two columns");
    refuses(
        derive(ITEM, "cost", "Item,Cost,Cost\nAxe,6,7\n"),
        "1:11",
        "headed `Cost`, and they differ",
    );
    refuses(derive(ITEM, "=12", "Item,1/2\nAxe,6\n"), "1:1", "no column is headed `12`");
    // The first row is no second line of the header.
    refuses(derive(ITEM, "=1 =2", "Item,1,3\nAxe,5,2\nBow,1,1\n"), "1:1", "headed `2`");
    refuses(derive(ITEM, "bulk", "Item,Cost\n\n,Bulk\nAxe,6\n"), "1:1", "headed `bulk`");
    assert!(derive(ITEM, "=", "Item,\nAxe,6\n").unwrap_err()[0].contains("this is blank"));
}

#[test]
fn doubtful_records() {
    for (keys, table, position, says) in [
        (ITEM, "", "1:1", "found no header with `Item` and `cost`"),
        (ITEM, "Item,Cost\n", "1:1", "has no row"),
        (ITEM, "Item,Price\nAxe,6\n", "1:1", "headed `cost`; the columns are `Item` and `Price`"),
        (ITEM, "Foe,HD\nOrc,1\n\nName,Cost\nAxe,6\nBow,25\n", "4:1", "are `Name` and `Cost`"),
        (ITEM, "Item,Cost,Item\nAxe,6,Bow\n", "1:11", "two columns"),
        (ITEM, "Item,Cost\nAxe,6\nBow,2,5\n", "3:1", "more cells"),
        (ITEM, "Item,Cost\nAxe,6\nBow,long,yew\n", "3:1", "more cells"),
        (ITEM, "Item,Cost\nAxe,6\n\nItem,Cost\nAxe,7\n", "4:1", "give `lines = \"4-5\"`"),
        (SCORE, "3,1\n4,2\n", "1:1", "the columns are `3` and `1`"),
        (SCORE, "Score,Cost\n3,1\n4,2,2\n5,3\n", "3:1", "more cells"),
        ("by_name = ", "Item,Cost\nAxe,6\n", "1:1", "the columns are `Item` and `Cost`"),
        ("by_name = Item; lines = 3-5", "x\n\nItem,Cost\nAxe,6\nBow,2,5\n", "5:1", "more cells"),
        ("by_name = Item; format = html", "Item,Cost\nAxe,6\n", "1:1", "found no header"),
        ("by_name = Item; table = Town", "Item,Cost\nAxe,6\n", "1:1", "no table under `Town`"),
        (IRON, "Item,Cost\nAxe,6\n", "1:1", "headed `Kind`"),
        (IRON, "Kind,Item,Cost\nwood,Bow,25\n", "1:1", "no row with `iron`"),
        (IRON, "Kind,Item,Cost\niron,Axe,6\niron,Pot,1,2\n", "3:1", "more cells"),
        (IRON, "Kind,Item,Cost\niron,Axe,6\niron,\"Pot,1\nwood,Bow,2\n", "3:1", "a quote opens"),
        (IRON, "Kind,Item,Cost\n,Pot,1\niron,Axe,6\n", "2:1", "whose line"),
    ] {
        refuses(derive(keys, "cost", table), position, says);
    }
}

#[test]
fn the_header_that_lacks_fewest_columns_is_blamed() {
    let table = "Item,Age\nAxe,1\n\nItem,Cost\nAxe,6\n";
    refuses(derive(ITEM, "cost bulk", table), "4:1", "`bulk`");
}

#[test]
fn number_of_rows() {
    // The first 600 rows are under one header, and the rest under `second`.
    let read = |count: usize, second: &str| {
        let mut lines: Vec<String> = (0..count).map(|index| format!("a{index},1\n")).collect();
        lines.insert(600, second.to_owned());
        derive(ITEM, "cost", &format!("Item,Cost\n{}", lines.concat()))
    };
    for (second, position) in [("", "1:1"), ("Item,Cost\n", "602:1")] {
        assert_eq!(read(1000, second).unwrap().split(' ').count(), 1000);
        refuses(read(1001, second), position, "limit of 1000 rows");
    }
}

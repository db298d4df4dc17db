//! The keys that pick a file, a part of it, a table and its rows for a class.

use std::io;
use std::path::{Path, PathBuf};

use thac0_rules::check;
use thac0_rules::read::{Files, Origin};

use super::{COLUMN, HEAD, ROW, class, reads, refuses};

const BOTH: &str = "1:19 4:17 ..6";
const OWN: &str = "Level,THAC0\n1-3,19\n4-6,17\n";
const OTHER: &str = "Level,THAC0\n1-6,20\n";
const HERO: &str = "column = 'THAC0'; where = { Class = 'Hero' }";

fn column(key: &str, table: &str) -> Result<String, Vec<String>> {
    class(&format!("{COLUMN}; {key}"), table)
}

#[test]
fn lines_pick_a_part_of_the_file() {
    let table = format!("{OTHER}{OWN}7,?");
    for (lines, expected) in [("1-2", "1:20 ..6"), ("3-4", "1:19 ..3"), ("3 – 5", BOTH)] {
        for table in [&table, &table.replace('\n', "\r\n")] {
            reads(column(&format!("lines = '{lines}'"), table), expected, lines);
        }
    }
    refuses(column("lines = '3-6'", &table), "6:3", "`?`");
    refuses(column("lines = '3-3'", &table), "3:1", "has no row");
}

#[test]
fn a_faulty_key_is_the_only_error() {
    for (key, says) in [
        ("lines = '2'", "`2` is not a range of lines"),
        ("lines = '0-2'", "from 1"),
        ("lines = '1-x'", "not a range"),
        ("lines = '2-1'", "`2-1` runs backwards"),
        ("lines = '1-3'", "past the end of `table`; its last line is 2"),
        ("lines = true", "expected"),
        ("format = 'scroll'", "`scroll`"),
        ("table = ' '", "this is blank"),
        ("level_column = ''", "this is blank"),
        ("where = { Level = '' }", "this is blank"),
        ("where = { '' = '1' }", "this is blank"),
        ("where = true", "expected"),
        ("skip = true", "expected"),
    ] {
        let errors = column(key, "Level,THAC0\n1,?\n").unwrap_err();
        let is_right = |error: &str| error.contains("system.toml:7:") && error.contains(says);
        assert!(errors.len() == 1 && is_right(&errors[0]), "{key}: {errors:#?}");
    }
}

#[test]
fn number_of_parts() {
    for (keys, part) in [(COLUMN, "Level,THAC0\n1,19\n\n"), (ROW, "# A\nLevel,1,2\nHero,19,18\n")] {
        refuses(class(keys, part.repeat(1000)), "", "several tables fit");
        refuses(class(keys, part.repeat(1001)), "", "limit of 1000 times");
    }
}

#[test]
fn headers_and_filters() {
    for (keys, table) in [
        (COLUMN, "Name,Hero\nSpeed,9\nLevel,THAC0\n1-3,19\n4-6,17\n"),
        (COLUMN, "Name,Hero\nBy,Ann\nLevel,THAC0\nNovice,\n1-3,19\n4-6,17\n"),
        (COLUMN, "Level\tTHAC0\t\tGold\n1-3\t19\t1\t2\n4-6\t17\n"),
        (
            "column = 'Attack roll'; values = 'descending'",
            "Level,Attack,Damage\n,roll,roll\n1-3,19,1\n4-6,17,2\n",
        ),
        (HERO, "Class,Level,THAC0\nHero,1-3,19\nHero,4-6,17\n7,1,2,3\n"),
        (HERO, "Class,Level,THAC0\nHero,1-3,19\nHero,4-6,17\nSage,\"1\n"),
        ("row = 'THAC0'; where = { Class = 'Hero' }", "Stat,1-3,4-6,Class\nTHAC0,19,17,Hero\n"),
    ] {
        reads(class(keys, table), BOTH, table);
    }
    for (keys, table, position, says) in [
        (COLUMN, "Level,Gold,THAC0,Age\n1,5,,9\n", "2:5", "attack for `1` is blank"),
        (COLUMN, "Level,Gold,Age,THAC0\n1,5,7,19\n2,6,,\n", "3:6", "blank"),
        (COLUMN, "Level,Gold,THAC0\n1,5,19\n2,6\n", "3:4", "blank"),
        (COLUMN, "Level THAC0 Gold\n1-3 19 5\n4-6 17 5\n7-10 15\n", "4:1", "do not fit"),
        (HERO, "Class Level THAC0\nHero 1-3 19\nHero 4-6 17\nOld Hero 7 15\n", "4:1", "do not fit"),
        (HERO, "Class,Level,THAC0\nHero,1,19\n2,18\n", "3:1", "whose line"),
        (HERO, "Level,XP,Class,THAC0\n1,0,Hero,19\n2,2,500,Hero,18\n", "3:1", "more cells"),
        (HERO, "Level,XP,Title,Class,THAC0\n1,0,Page,Hero,19\n2,9,Hero,x\n", "3:1", "whose line"),
        (HERO, "Class,Level,THAC0\nSage,1,20\n,1-2,19\nHero,3,18\n", "3:1", "whose line this is"),
        (
            "row = 'THAC0'; where = { Class = 'Hero' }",
            "Class,Stat,1,2\nSage,THAC0,20,19\n",
            "1:1",
            "no row with `Hero`",
        ),
        (
            "row = 'THAC0'; where = { Class = 'Hero' }",
            "Kin,Stat,1,2\nHero,THAC0,20,19\n",
            "1:1",
            "no column is headed `Class`",
        ),
    ] {
        refuses(class(keys, table), position, says);
    }
}

/// Files by name.
struct Shelf<'a>(&'a [(&'a str, &'a str)]);

impl Files for Shelf<'_> {
    fn find(&mut self, written: &str, _: Origin<'_>) -> Result<PathBuf, String> {
        Ok(written.into())
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let file = self.0.iter().find(|(name, _)| path == Path::new(name));
        Ok(file.ok_or(io::ErrorKind::NotFound)?.1.into())
    }
}

#[test]
fn classes_that_share_files_keep_their_own_tables_and_their_order() {
    // Each class differs from another in one key alone, and `a` is as long as `b`.
    let classes = [
        ("file = 'b'", 18),
        ("file = 'a'", 19),
        ("file = 'b'", 18),
        ("file = 'd', format = 'html'", 14),
        ("file = 'c', lines = '3-4'", 16),
        ("file = 'd', format = 'csv'", 15),
        ("file = 'c', lines = '1-2'", 17),
        ("file = 'a'", 19),
    ];
    let lines = classes
        .iter()
        .enumerate()
        .map(|(index, (keys, _))| format!("classes.c{index} = {{ {keys}, {COLUMN} }}"));
    let definition = format!("{HEAD}{}", lines.collect::<Vec<_>>().join("\n"));
    let files = [
        ("system.toml", definition.as_str()),
        ("a", "Level,THAC0\n1,19\n"),
        ("b", "Level,THAC0\n1,18\n"),
        ("c", "Level,THAC0\n1,17\nLevel,THAC0\n1,16\n"),
        ("d", "Level,THAC0\n1,15\n\n<table><tr><th>Level<th>THAC0<tr><td>1<td>14</table>"),
    ];
    let system = check::system_file(
        "system.toml",
        "Game",
        &mut thac0_rules::read::Sources::new(&mut Shelf(&files)),
    )
    .unwrap_or_else(|errors| panic!("{}", errors[0].message));
    let read: Vec<_> =
        system.classes.iter().map(|class| class.progression.attacks().next().unwrap().1).collect();
    assert_eq!(read, classes.map(|(_, thac0)| thac0));
}

#[test]
fn a_title_keeps_its_comma_over_another_separator() {
    // `\u003B` is a semicolon, which would otherwise end the key.
    for (title, key) in [
        ("Hero, revised", "Hero, revised"),
        ("Hero,new", "Hero,new"),
        ("Hero; new", r"Hero\u003B new"),
    ] {
        let table = format!("{title}\n{}", OWN.replace(',', "\t"));
        reads(column(&format!("table = \"{key}\""), &table), BOTH, &table);
    }
}

#[test]
fn a_title_picks_its_table() {
    let page = |titles: &str, rows: &str| format!("{titles}\n\n|Level|THAC0|\n|-|-|\n{rows}\n\n");
    let (own, other) = ("|1-3|19|\n|4-6|17|", "|1-6|20|");
    for table in [
        format!("Hero\n{OWN}\nHero henchmen\n{OTHER}"),
        format!("Superhero\n{OTHER}\nTable 2: The hero\n{OWN}"),
        format!("Sage\n{OTHER}\nHero\nLevel,THAC0\n1-3,19\nLevel,THAC0\n4-6,17\n"),
        page("# Hero\n## Attacks", own) + &page("# Sage\n## Hero lore", other),
        page("## Hero", "|1-3|19|") + &page("", "|4-6|17|") + &page("## Sage", other),
        page("## Classes\n**Hero**", own) + &page("**Sage**", other),
        page("", own) + ": Hero\n\n" + &page("", other),
        page("# Sage", other)
            + "<h1>Hero</h1><table><tr><td>Level<td>THAC0<tr><td>1-3<td>19<tr><td>4-6<td>17",
    ] {
        reads(column("table = 'Hero'", &table), BOTH, &table);
    }
    let table = format!("# Hero\n\n|Level|Gold|\n|-|-|\n|1|5|\n\n{}", page("# Hero henchmen", own));
    refuses(column("table = 'Hero'", &table), "9:1", "are under `Hero henchmen`");
}

#[test]
fn a_title_over_a_repeated_header_does_not_cut_the_table() {
    let table = "Hero\nLevel,THAC0\n1-3,19\n\nThe Grey Book\nLevel,THAC0\n4-6,17\n";
    let says = "give `lines = \"2-7\"` in place of `table`. To read one table alone, give `lines = \"2-3\"`";
    refuses(column("table = 'Hero'", table), "6:1", says);
    reads(column("lines = '2-7'", table), BOTH, table);
    let broken = table.replace("4-6,17", "4-6,17,9");
    refuses(column("table = 'Hero'", &broken), "6:1", "may carry the table on");
    let across = "Hero\nLevel,1-3\nHero,19\n\nThe Grey Book\nLevel,4-6\nHero,17\n";
    refuses(class("row = 'Hero'; table = 'Hero'", across), "6:1", "may carry the table on");
}

#[test]
fn overlapping_tables_are_named_with_their_remedies() {
    let table = format!("Hero\n{OWN}\nSage\n{OTHER}");
    let says = "give `lines = \"2-4\"` or `table = \"Hero\"`; or give `lines = \"7-8\"` or `table = \"Sage\"`";
    refuses(class(COLUMN, &table), "7:1", says);
    let shared = table.replace("Hero\n", "Hero\nSpells\n").replace("Sage\n", "Sage\nSpells\n");
    refuses(class(COLUMN, shared), "9:1", "`table = \"Hero\"`; or");
    for first in ["1-4", "4", "1 or more"] {
        let table = format!("Level,THAC0\n{first},19\n\nLevel,THAC0\n4,17\n");
        refuses(class(COLUMN, table), "4:1", "several tables fit");
    }
    let table = "Foe,THAC0\nOrc,12\n\nRank,THAC0\n1-3,19\n";
    refuses(class(COLUMN, table), "2:1", "To read one table alone, give `lines = \"4-5\"`");
}

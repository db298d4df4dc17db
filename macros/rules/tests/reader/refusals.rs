//! What is doubtful is refused once, with its place and its likely cause.

use super::{COLUMN, ROW, class, pasted, refuses};

#[test]
fn doubtful_cells() {
    for (row, column, says) in [
        ("4-6,17 [+3]", 5, "adds up to 20"),
        ("06-Apr,17", 1, "a date"),
        ("4/6/2025,17", 1, "a date"),
        ("2025-04-06,17", 1, "a date"),
        ("45753,17", 1, "a date"),
        ("4-6,16.5", 5, "decimal"),
        ("4-6,\"16,5\"", 5, "decimal"),
        ("4.5,17", 1, "decimal"),
        ("4-6,17.000", 5, "decimal"),
        ("4-6,17 or 15", 5, "several values"),
        ("4-6,1*7", 5, "several values"),
        ("4-6,(1)", 5, "cannot be read"),
        ("4-6,#REF!", 5, "cannot be read"),
        ("4-6,", 5, "blank"),
        (",17", 1, "may be a row"),
        ("Total,17", 1, "`skip = [\"total\"]`"),
        ("4-4000000000,17", 1, "limit of 255"),
        ("5-6,17", 1, "no row covers level 4"),
        ("3-6,17", 1, "two rows cover level 3"),
        ("4-6,20", 5, "gets worse"),
        ("4-6,-21", 5, "off the scale"),
        ("4-6,16,5", 1, "more cells than the header"),
        ("4-6;17", 1, "may be a row"),
    ] {
        refuses(
            class(COLUMN, format!("Level,THAC0\n1-3,19\n{row}\n")),
            &format!("3:{column}"),
            says,
        );
    }
}

#[test]
fn doubtful_tables() {
    for (keys, table, position, says) in [
        (COLUMN, "Level,THAC0\n1,+0\n2,+1\n3,+1\n", "2:3", "its heading says THAC0"),
        (COLUMN, "Level,THAC0\n1,0\n2,1\n3,2\n", "3:3", "`values`"),
        (
            "column = 'Attack Bonus'",
            "Level,Attack Bonus\n1,1\n2,1\n",
            "2:3",
            "values = \"ascending\"",
        ),
        (COLUMN, "Heroes\nLevel;XP;Attack\n1;0;19\n", "2:1", "`Level`, `XP` and `Attack`"),
        (COLUMN, "Level,THAC0,thac0\n1,19,18\n", "1:13", "two columns"),
        (COLUMN, "Level,THAC0,thac0\n1,19,19\n2,18,\n", "1:13", "differ on line 3"),
        (COLUMN, "Level,THAC0,Note\n1,19,\"open,thin\n", "2:1", "a quote opens"),
        (COLUMN, "Level,THAC0\nNM,THAC0 20\n1,19\n", "2:1", "not a level"),
        (COLUMN, "Level Hit Dice THAC0 Save Gift\n1 1d8 19 12 Keen eye\n", "2:1", "single spaces"),
        (ROW, "Level,1,2\nHero,20,19\nLevel,3,4\nHeor,18,17\n", "3:1", "`lines = \"1-2\"`"),
        (COLUMN, "Level,THAC0\n", "1:1", "has no row"),
        (COLUMN, "", "1:1", "found no header"),
        (COLUMN, "Level,XP,THAC0,Note\n1,0,19\n2,2,000,19\n", "3:1", "may split a number"),
        (COLUMN, "Level,THAC0,Note\n1,19,\"open\n2,18,\n3,17,\n", "2:1", "a quote opens"),
        (COLUMN, "Level\tTHAC0 \tSave\n1\t\t12\n", "2:", "blank"),
        (
            COLUMN,
            "Level   XP   THAC0   Save\n1       0    19      12\n22 2 000 18 11\n",
            "3:1",
            "do not fit",
        ),
        (
            "column = 'THAC0'; where = { Class = 'Hero' }",
            "Class,Level,THAC0\nHero,1,19\n,2,18\n",
            "3:1",
            "whose line",
        ),
        (
            "column = 'THAC0'; where = { Class = 'Hiro' }",
            "Class,Level,THAC0\nHero,1,19\n",
            "1:1",
            "no row with `Hiro`",
        ),
        (
            "column = 'THAC0'; level_column = 'Rank'",
            "Level,THAC0\n1,19\n",
            "1:1",
            "no column is headed `Rank`",
        ),
        (ROW, "Class,1,2\nMage,20,20\nThief,20,19\n", "1:1", "no row is headed `Hero`"),
        (ROW, "Class,1,2\nHero,20,20\nhero,20,19\n", "3:1", "two rows"),
        (ROW, "Class,03-Jan,4-6\nMage,19,20\nHero,19,17\n", "1:7", "a date"),
        (ROW, "Mage,20,19\nHero,17,19\n", "1:1", "do not rise"),
        (ROW, "Class,1,2,3\nHero,20,19\n", "2:1", "blank"),
    ] {
        refuses(class(keys, table), position, says);
    }
}

#[test]
fn doubtful_bands() {
    for (row, says) in [
        ("3-4,17", "no row covers 1+1 hit dice to 2+1"),
        ("1 to 2,17", "two rows"),
        ("1+3 to 2,17", "`promote`"),
    ] {
        refuses(pasted("monsters", COLUMN, format!("HD,THAC0\nUp to 1,19\n{row}\n")), "3:1", says);
    }
}

#[test]
fn a_page_of_prose_is_not_offered_to_skip() {
    let advice = |words: usize| {
        let table = format!("Level,THAC0\n1,19\n{},18\n2,17\n", "note ".repeat(words));
        class(COLUMN, table).unwrap_err().concat()
    };
    assert!(advice(2).contains("`skip = [\"note note\"]`"), "{}", advice(2));
    assert!(!advice(300).contains("`skip"), "{}", advice(300));
}

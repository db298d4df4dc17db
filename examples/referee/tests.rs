use clap::Parser;

use super::{Command, run};

/// Whether all went well, then standard output and standard error.
fn referee(words: &str, input: &[u8]) -> (bool, Vec<u8>, String) {
    let command = Command::try_parse_from(["referee"].into_iter().chain(words.split(' '))).unwrap();
    let (mut out, mut log) = (Vec::new(), Vec::new());
    match run(&command, &mut { input }, &mut out, &mut log) {
        Ok(is_whole) => (is_whole, out, String::from_utf8(log).unwrap()),
        Err(error) => (false, out, error.to_string()),
    }
}

fn output(words: &str, input: &str) -> String {
    let (is_whole, out, log) = referee(words, input.as_bytes());
    assert!(is_whole, "{words}: {input}: {log}");
    String::from_utf8(out).unwrap()
}

#[test]
fn converts_fields_and_leaves_the_rest_alone() {
    for (trip, before, after) in [
        ("bx --to dnd35", "Goblin: AC 6, HD 1-1, THAC0 19", "Goblin: AC 13, HD 1-1, AB +0"),
        (
            "bx --to dnd35",
            "**AC** 5 [14], **THACO** 17 [+2], MV 90’ (30’)\r\n",
            "**AC** 14, **AB** +2, MV 90’ (30’)\r\n",
        ),
        ("bx --to dnd35", "Dragon AC –1 HD 10 THAC0 11 #AT 3", "Dragon AC 20 HD 10 AB +8 #AT 3"),
        (
            "bx --to dnd35",
            "AC: 0 (plate); sword +1 to hit; 2 sacks",
            "AC: 19 (plate); sword +1 to hit; 2 sacks",
        ),
        (
            "bx --to dnd35",
            "A low AC is good. Jack 5, crab 3.\n\n",
            "A low AC is good. Jack 5, crab 3.\n\n",
        ),
        ("bx --convention both", "AC 6, THAC0 19", "AC 6 [13], THAC0 19 [+0]"),
        ("bx --from-convention ascending", "AC 13, AB +1", "AC 6, THAC0 18"),
        ("bx --to adnd2e", "AC 5, THAC0 19", "AC 6, THAC0 20"),
        ("bx --to adnd2e --keep descending", "AC 5, THAC0 19", "AC 5, THAC0 19"),
        ("bx --to target20", "AC 5, THAC0 19", "AC 5, AB +1"),
        ("bx --to bx-between", "AC 5, THAC0 19", "AC 4, Roll under 11"),
        (
            "dnd35 --to adnd2e",
            "AC 16 (–2 size, +8 natural), BAB +6/+1",
            "AC 4 (–2 size, +8 natural), THAC0 14/19",
        ),
        (
            "dnd5e --to bx",
            "Melee Weapon Attack: +4 to hit, reach 5 ft.",
            "Melee Weapon Attack: THAC0 15, reach 5 ft.",
        ),
        ("bx --to dnd35", "AC 7 [12] (leather) or 5 [14]", "AC 12 (leather) or 14"),
        ("bx --to dnd35", "AC 0/2/7, THAC0 19/17", "AC 19/17/12, AB +0/+2"),
        ("bx --to dnd35", "AC 7 (5 with shield), 2 attacks", "AC 12 (14 with shield), 2 attacks"),
        (
            "bx --to dnd35",
            "AC 2 (head), 7 (belly); +1 to AC in water",
            "AC 17 (head), 12 (belly); +1 to AC in water",
        ),
        ("bx --to dnd35", "AC4 fore/6 aft THACØ 18 hp 9", "AC15 fore/13 aft AB +1 hp 9"),
        ("bx --to dnd35", "Special Attack: +4 to hit", "Special Attack: +4 to hit"),
        (
            "basic-fantasy --to bx",
            "| **Armor Class:** | 17 (m) | — | 13 |",
            "| **Armor Class:** | 3 (m) | — | 7 |",
        ),
        ("basic-fantasy --to bx", "| AB | +1 | HD | 2 |", "| THAC0 | 19 | HD | 2 |"),
        ("basic-fantasy --to bx", "It has an Armor Class of 15.", "It has an Armor Class of 5."),
        (
            "bx --to dnd35",
            "| Foe | AC | HD | THAC0 |\n|---|:-:|---|---|\n| Orc | 6 [13] | 1 | 19 |\n\n| a | 6 |",
            "| Foe | AC | HD | AB |\n|---|:-:|---|---|\n| Orc | 13 | 1 | +0 |\n\n| a | 6 |",
        ),
        (
            "dnd35 --to adnd2e",
            "Armor Class: 15 (+2 Dex, +3 hide), touch 12, flat-footed 13",
            "Armor Class: 5 (+2 Dex, +3 hide), touch 12, flat-footed 13",
        ),
        (
            "dnd35 --to adnd2e",
            "| Base Attack/Grapple: | +3/+8 | +5/— |",
            "| THAC0/Grapple: | 17/+8 | 15/— |",
        ),
        (
            "dnd35 --to adnd2e",
            "Full Attack: +1 axe +9/+4 melee (1d8+4/×3) or sling +2 ranged (1d4)",
            "Full Attack: +1 axe THAC0 11/16 melee (1d8+4/×3) or sling THAC0 18 ranged (1d4)",
        ),
        (
            "dnd5e --to adnd2e",
            "_Ranged Attack Roll:_ +5, range 30 ft. Hit: 4 (1d4 + 2)",
            "_Ranged THAC0:_ 15, range 30 ft. Hit: 4 (1d4 + 2)",
        ),
        (
            "dnd5e --to adnd2e",
            "*Melee Weapon Attack:* +2 to hit (+4 to hit with magic)",
            "*Melee Weapon Attack:* THAC0 18 (THAC0 16 with magic)",
        ),
        (
            "dnd5e --to adnd2e",
            "Armor Class 11 in human form, 13 (hide) in wolf form",
            "Armor Class 9 in human form, 7 (hide) in wolf form",
        ),
    ] {
        assert_eq!(output(&format!("convert --from {trip}"), before), after);
    }
}

#[test]
fn a_doubtful_line_is_reported_and_passed_through() {
    let doubtful: [&[u8]; 14] = [
        b"AC 4 [16], THAC0 19",
        b"Ring: AC +2",
        b"AC 5, 2 claws",
        b"AC 5 or 40",
        b"AC 2 (-1 head)",
        b"| AC | 5 | varies | 3 |",
        b"| HD | THAC0 | 9 | 8 |",
        b"AC 3 (10)",
        b"BAB +1/+5",
        b"AC 3-5",
        b"AC 4.5",
        b"AC 6, THAC0 99",
        b"AC varies, HD 2",
        b"Caf\xE9: AC 6",
    ];
    for line in doubtful {
        let (is_whole, out, log) =
            referee("convert --from bx --to dnd35", &[b"AC 9\n", line, b"\nAC 8"].concat());
        assert!(!is_whole && log.starts_with("line 2 "), "{}: {log}", line.escape_ascii());
        assert!(log.ends_with("\n2 lines converted, 1 reported\n"), "{log}");
        assert_eq!(out, [b"AC 10\n", line, b"\nAC 11"].concat());
    }
}

#[test]
fn prints_a_matrix_in_each_format() {
    let matrix = |format| {
        output(
            &format!("matrix bx-matrix --class halfling --worst -1 --best -2 --format {format}"),
            "",
        )
    };
    assert_eq!(
        matrix("csv"),
        "Level,Attack \\ AC,-1,-2\n1-3,19,20,20\n4-6,17,18,19\n7-8,14,15,16\n"
    );
    assert_eq!(matrix("table").lines().last(), Some("  7-8           14  15  16"));
    assert_eq!(matrix("markdown").lines().nth(1), Some("|------:|------------:|---:|---:|"));
    let monsters = output("matrix adnd1e --monsters --worst 0 --best 0 --format csv", "");
    assert!(
        monsters.contains("\nfrom 1/2,21,20\n") && monsters.ends_with("\nfrom 16,7,7\n"),
        "{monsters}"
    );
    assert!(
        output("matrix bx-between --class fighter --worst 4 --best 4 --format csv", "")
            .contains("\n1-3,11,5-11\n")
    );
    assert!(
        output("matrix dnd35 --creature undead --worst 10 --best 10 --format csv", "")
            .contains("\n4-5,+2,8\n")
    );
}

#[test]
fn explains_an_attack_and_gives_its_odds() {
    let told = output("attack dnd35 --attack +8 --ac 18 --threat 19 --roll 19,10", "");
    assert!(
        told.starts_with(
            "rolled 19 + 8 (attack) = 27 vs AC 18; threat confirmed by 10: critical\n"
        ),
        "{told}"
    );
    assert!(told.contains("11/200"), "{told}");
    let told = output("attack bx --hd 2+1 --ac -1 --modifier -2 --roll 19 --form ascending", "");
    assert!(told.starts_with("rolled 19 + 2 (attack) - 2 = 19 vs AC 20: miss by 1\n"), "{told}");
}

#[test]
fn asking_for_what_a_game_lacks_is_an_error() {
    for (words, says) in [
        ("attack bx --attack 19 --ac 5 --threat 19", "Bx has no threat ranges"),
        ("attack bx --class elf --level 11 --ac 5", "from 1 to 10"),
        ("attack bx --attack 19 --ac 5 --roll 21", "d20 face 21"),
        ("matrix dnd35 --monsters", "--creature"),
        ("matrix bx --class ninja", "magic_user"),
        ("convert --from bx --to dnd35 --convention both", "Dnd35 has no descending numbers"),
    ] {
        let (is_whole, _, log) = referee(words, b"");
        assert!(!is_whole && log.contains(says), "{words}: {log}");
    }
}

#[test]
fn a_system_file_stands_for_a_game() {
    let told =
        output("attack examples/games/acks.toml --class fighter --level 1 --ac 1 --roll 9", "");
    assert!(told.starts_with("rolled 9, needs 11 (throw 10+ vs AC 1): miss by 2\n"), "{told}");
    assert_eq!(output("convert --from bx --to examples/games/acks.toml", "AC 5"), "AC 4");
    assert!(
        output("games", "").contains("Adnd2e        AD&D 2nd edition\n  classes: fighter, priest,")
    );
    let (is_sound, _, log) = referee("check tests/ui/files/many_mistakes.toml", b"");
    assert!(
        !is_sound && log.matches("error: tests/ui/files/many_mistakes.toml:").count() > 3,
        "{log}"
    );
}

#[test]
fn converts_files() {
    let path = std::env::temp_dir().join(format!("referee-{}.txt", std::process::id()));
    std::fs::write(&path, "Orc: AC 6\nWisp: AC ?, HD 1\n").unwrap();
    let (is_whole, out, log) =
        referee(&format!("convert --from bx --to dnd35 {}", path.display()), b"AC 9");
    std::fs::remove_file(&path).unwrap();
    assert_eq!((is_whole, out.as_slice()), (false, &b"Orc: AC 13\nWisp: AC ?, HD 1\n"[..]));
    assert!(log.contains(".txt: line 2 is unchanged"), "{log}");
    assert!(referee("convert --from bx gone.txt", b"").2.contains("cannot read gone.txt"));
}

#[test]
fn any_line_is_converted_or_passed_through() {
    let pieces: Vec<&str> =
        "AC~THAC0~BAB~/Grapple~Attack:~ to hit~ melee~touch~5~+2~-1~[~]~(~)~|~,~/~ or ~ ~é~\n"
            .split('~')
            .collect();
    let (mut rng, mut converted) = (fastrand::Rng::with_seed(1), 0);
    let command =
        Command::try_parse_from("referee convert --from basic-fantasy --to bx".split(' ')).unwrap();
    for _ in 0..5000 {
        let text: String =
            (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let mut out = Vec::new();
        let is_whole = run(&command, &mut text.as_bytes(), &mut out, &mut Vec::new()).unwrap();
        assert!(is_whole || text.contains('\n') || out == text.as_bytes(), "{text}");
        converted += usize::from(out != text.as_bytes());
    }
    assert!(converted > 20);
}

#[test]
fn the_manual_shows_what_is_printed() {
    let page = include_str!("../../docs/referee.md");
    let console = page.split("```console\n").nth(1).unwrap().split("```").next().unwrap();
    let runs: Vec<&str> = console.split("$ referee ").skip(1).collect();
    assert_eq!(runs.len(), 4);
    for run in runs {
        let (command, shown) = run.split_once('\n').unwrap();
        // A quoted stat line goes in through standard input.
        let (words, line) = command.split_once(" \"").unwrap_or((command, ""));
        assert_eq!(output(words, line.trim_end_matches('"')).trim_end(), shown.trim_end());
    }
}

#[test]
fn tables_shows_how_a_page_is_read() {
    let page = "# Hero\nLevel,THAC0\n1,19\nVeterans,\n2,18\n3,\"17\n\nTier,Wands\n4,13\n\n\
                # Gear\n|Item|Cost|\n|-|-|\n|Axe|6|\n|Arrows|Cost|\n|Quiver|1|\n";
    let shown = [
        "line 1: title: Hero",
        "lines 2-6: table, commas, 3 rows",
        "    titles: \"Hero\"",
        "    headings: \"Level\", \"THAC0\"",
        "line 4: subheading: Veterans",
        "line 6: faulty row: a quote opens",
        "lines 8-9: table, commas, 1 row",
        "    titles: \"Hero\"",
        "    headings: \"Tier\", \"Wands\"",
        "    doubt: it may be a part of the table above",
        "line 11: title: Gear",
        "lines 12-14: table, pipes, 1 row",
        "    titles: \"Gear\"",
        "    headings: \"Item\", \"Cost\"",
        "line 13: rule: |-|-|",
        "lines 15-16: table, pipes, 1 row",
        "    titles: \"Gear\"",
        "    headings: \"Arrows\", \"Cost\"",
        "    continues the table above, if its keys follow on",
    ];
    // The path may hold a space, so it does not go through `referee`.
    let path = std::env::temp_dir().join(format!("referee-tables-{}.txt", std::process::id()));
    let command = Command::try_parse_from(["referee", "tables", path.to_str().unwrap()]).unwrap();
    let tables = |page: &str| {
        std::fs::write(&path, page).unwrap();
        let mut out = Vec::new();
        let result = run(&command, &mut &b""[..], &mut out, &mut Vec::new());
        std::fs::remove_file(&path).unwrap();
        assert!(result.unwrap());
        String::from_utf8(out).unwrap()
    };
    let out = tables(page);
    // The words of a flaw are the reader's to test.
    let lines: Vec<&str> =
        out.lines().map(|line| line.split_inclusive("a quote opens").next().unwrap()).collect();
    assert_eq!(lines, shown);
    assert_eq!(tables("Nothing here.\n"), "line 1: note: Nothing here.\nfound no table\n");
}

#[test]
fn tables_names_a_missing_file() {
    let (is_whole, out, log) = referee("tables no-such-page.csv", b"");
    assert!(!is_whole && out.is_empty());
    assert!(log.starts_with("cannot read `no-such-page.csv`: "), "{log}");
}

use clap::Parser;

use super::{Command, run};

/// Whether all went well, then standard output and standard error.
pub fn referee(words: &str, input: &[u8]) -> (bool, Vec<u8>, String) {
    // The last of the words may be in quotes.
    let (words, quoted) = words
        .split_once(" \"")
        .map_or((words, None), |(words, last)| (words, last.strip_suffix('"')));
    let command =
        Command::try_parse_from(["referee"].into_iter().chain(words.split(' ')).chain(quoted))
            .unwrap();
    let (mut out, mut log) = (Vec::new(), Vec::new());
    match run(&command, &mut { input }, &mut out, &mut log) {
        Ok(succeeded) => (succeeded, out, String::from_utf8(log).unwrap()),
        Err(error) => (false, out, error.to_string()),
    }
}

pub fn output(words: &str, input: &str) -> String {
    let (succeeded, out, log) = referee(words, input.as_bytes());
    assert!(succeeded, "{words}: {input}: {log}");
    String::from_utf8(out).unwrap()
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
    let printed = output("attack dnd35 --attack +8 --ac 18 --threat 19 --roll 19,10", "");
    assert!(
        printed.starts_with(
            "rolled 19 + 8 (attack) = 27 vs AC 18; threat confirmed by 10: critical\n"
        ),
        "{printed}"
    );
    assert!(printed.contains("11/200"), "{printed}");
    let printed = output("attack bx --hd 2+1 --ac -1 --modifier -2 --roll 19 --form ascending", "");
    assert!(
        printed.starts_with("rolled 19 + 2 (attack) - 2 = 19 vs AC 20: miss by 1\n"),
        "{printed}"
    );
}

#[test]
fn gives_the_odds_of_printed_attacks() {
    // THAC0 19 hits AC 9 on 11 faces. The claws deal 4 only if both hit, and both show a 2.
    let printed = output(
        "attack bx --hd 1 --ac 9 --hp 4 --line \"2 × claw (1d2 + fear) or 1 × gaze (sleep)\"",
        "",
    );
    let lines = [
        "2 × claw (1d2 + fear)",
        "  claw (1d2): hits 55.00%, critical 0.00%, mean 0.83; note: fear",
        "  claw (1d2): hits 55.00%, critical 0.00%, mean 0.83; note: fear",
        "  a round: mean 1.65, 4 or more 7.56%",
        "1 × gaze (sleep)",
        "  gaze: hits 55.00%, critical 0.00%, mean 0.00; note: sleep",
        "  a round: mean 0.00, 4 or more 0.00%",
    ];
    assert_eq!(printed.lines().collect::<Vec<_>>(), lines);
    let printed = output(
        "attack dnd35 --ac 30 --touch-ac 11 --line \"ray +0 ranged touch and rock +0 ranged\"",
        "",
    );
    assert!(
        printed.contains("ray +0: hits 50.00%") && printed.contains("rock +0: hits 5.00%"),
        "{printed}"
    );
    let twice = referee("attack bx --hd 9 --ac 9 --line \"sword +1 (1d8)\"", b"").2;
    assert!(twice.contains("its own attack bonuses"), "{twice}");
}

#[test]
fn asking_for_what_a_game_lacks_is_an_error() {
    for (words, says) in [
        ("attack bx --attack 19 --ac 5 --threat 19", "Bx has no threat ranges"),
        ("attack bx --class elf --level 11 --ac 5", "from 1 to 10"),
        ("attack bx --attack 19 --ac 5 --roll 21", "d20 face 21"),
        ("attack bx --ac 5 --line \"1 × bite (1d6)\"", "--hd"),
        ("attack dnd35 --attack +6/+1 --ac 9 --line \"axe (1d6)\"", "\"+6/+1\" is several attacks"),
        (
            "attack dnd35 --class fighter --level 6 --ac 9 --line \"axe (1d6)\"",
            "\"+6/+1\" is several",
        ),
        ("matrix dnd35 --monsters", "--creature"),
        ("matrix bx --class ninja", "magic_user"),
        ("convert --from bx --to dnd35 --convention both", "Dnd35 has no descending numbers"),
    ] {
        let (succeeded, _, log) = referee(words, b"");
        assert!(!succeeded && log.contains(says), "{words}: {log}");
    }
}

#[test]
fn a_system_file_stands_for_a_game() {
    let printed = output("attack ../games/acks.toml --class fighter --level 1 --ac 1 --roll 9", "");
    assert!(
        printed.starts_with("rolled 9, needs 11 (throw 10+ vs AC 1): miss by 2\n"),
        "{printed}"
    );
    assert_eq!(output("convert --from bx --to ../games/acks.toml", "AC 5"), "AC 4");
    assert!(
        output("games", "").contains("Adnd2e        AD&D 2nd edition\n  classes: fighter, priest,")
    );
    let (succeeded, _, log) =
        referee("check ../../tests/compiler/ui/files/many_mistakes.toml", b"");
    assert!(
        !succeeded
            && log.matches("error: ../../tests/compiler/ui/files/many_mistakes.toml:").count() > 3,
        "{log}"
    );
}

#[test]
fn the_manual_shows_what_is_printed() {
    let page = include_str!("../../../docs/referee.md");
    let console = page.split("```console\n").nth(1).unwrap().split("```").next().unwrap();
    let runs: Vec<&str> = console.split("$ referee ").skip(1).collect();
    assert_eq!(runs.len(), 5);
    for run in runs {
        let (command, shown) = run.split_once('\n').unwrap();
        assert_eq!(output(&command.replace("examples/", "../"), "").trim_end(), shown.trim_end());
    }
}

#[test]
fn tables_shows_how_a_page_is_read() {
    let path = std::env::temp_dir().join(format!("referee-tables-{}.txt", std::process::id()));
    let tables = |page: &[u8], headings: &str| {
        std::fs::write(&path, page).unwrap();
        // The path may hold a space, so it does not go through `referee`.
        let words = ["referee", "tables", path.to_str().unwrap()];
        let command = Command::parse_from(words.into_iter().chain(headings.split_whitespace()));
        let mut out = Vec::new();
        let result = run(&command, &mut &b""[..], &mut out, &mut Vec::new());
        std::fs::remove_file(&path).unwrap();
        result.map_or_else(|error| error.to_string(), |_| String::from_utf8(out).unwrap())
    };
    let page = b"# Gear\n|Item|Cost|\n|-|-|\n|Axe|6|\n|Bows||\n|Total|6|\n\n```\nLevel;Hit\n1;19\nHigh;\n2;18\n```\n";
    let blocks = "lines 2-6: Markdown, under \"Gear\"\nlines 9-12: plain text, under \"Gear\"\n";
    assert_eq!(tables(page, ""), format!("{blocks}lines 1-6: the text between the tables\n"));
    let names = [
        "line 2: header in Markdown, under \"Gear\": Item | Cost",
        "line 4: row: Axe | 6",
        "line 5: passed over, or refused if every field can read it (this may be a subheading, or a row of blanks): Bows |",
        "line 6: refused (this may be a total): Total | 6",
    ];
    assert_eq!(tables(page, "item cost").lines().collect::<Vec<_>>(), names);
    assert!(tables(page, "level").contains("line 11: passed over: High |\nline 12: row: 2 | 18"));
    assert!(tables(page, "rank").starts_with("no line has these headings"));
    assert!(tables(b"a\n\xE9", "").contains("line 2: this line is not UTF-8"));
}

#[test]
fn tables_names_a_missing_file() {
    let (succeeded, out, log) = referee("tables no-such-page.csv", b"");
    assert!(!succeeded && out.is_empty());
    assert!(log.starts_with("cannot read `no-such-page.csv`: "), "{log}");
}

#[test]
fn refuses_a_round_that_it_cannot_work_out() {
    for (line, says) in
        [("255 arms +5 (50d100)", "limit of 20000"), ("ray +2 ranged touch", "--touch-ac")]
    {
        let (succeeded, _, log) =
            referee(&format!("attack dnd35 --ac 15 --hp 9 --line \"{line}\""), b"");
        assert!(!succeeded && log.contains(says), "{log}");
    }
}

#[test]
fn fights_by_the_best_routine() {
    let fight = |game: &str, first: &str, second: &str| {
        let command = Command::try_parse_from(["referee", "fight", game, first, second]).unwrap();
        let mut out = Vec::new();
        let result = run(&command, &mut &[][..], &mut out, &mut Vec::new());
        result.map_or_else(|error| error.to_string(), |_| String::from_utf8(out).unwrap())
    };
    // Each fells the other with any hit, half of the time, so whoever starts wins 2 in 3.
    let (even, dummy) =
        ("AC 8; HP 1; THAC0 19; 1 × bite (1d2); or 1 × rock (1d6 + stun)", "AC 15; hp 1; net +1");
    let ray = "AC 15; hp 1; ray +0 ranged touch (2)";
    for (game, first, second, says) in [
        ("bx", even, even, "66.67% of the time when it strikes first, and 33.33% when"),
        ("bx", even, even, "1 × rock (1d6 + stun)\n  chosen from 2 routines"),
        ("bx", even, even, "not counted: stun\n  deals 1.75 a round, and needs 2.00 rounds"),
        ("bx", even, even, "        2  18.75% ##########\n"),
        ("dnd35", dummy, dummy, "never ends"),
        ("dnd35", ray, "AC 30, touch 11; hp 2000; net +1", "needs 1904.8"),
        ("dnd35", ray, "AC 30 (Touch 11); hp 2000 (9d8); net +1", "1801-2000"),
        ("dnd35", ray, dummy, "its foe needs"),
        ("dnd35", dummy, "AC 15; hp 0; net +1", "second fighter: number of hit points 0 is"),
        (
            "bx",
            even,
            "AC 8; 9; bite (1d6)",
            "the second fighter: \"9\" is not `hp` and a number\nA fighter has",
        ),
        ("bx", "AC 8; hp 9; bite (1d6)", even, "it has no THAC0"),
        ("bx", "AC 8; hp 9; THAC0 19; bite +1 (1d6)", even, "it has both"),
        ("dnd35", "AC 15; hp 9; BAB +6/+1; axe (1d6)", dummy, "\"BAB +6/+1\" is several attacks"),
        ("dnd35", "AC 15; hp 9; BAB +6 (left/right); axe (1d6)", dummy, "First: axe"),
        ("bx", "AC 8; hp 9; THAC0 99; bite (1d6)", even, "99 is out of range"),
    ] {
        let printed = fight(game, first, second);
        assert!(printed.contains(says), "{says}: {printed}");
    }
}

//! Tables as they are printed, both derived and loaded.

use thac0::dynamic::{self, Row};
use thac0::{CriticalHit, DiceSum, ErrorKind, Field, Ratio, Table, checked};

#[derive(Clone, Copy, Debug, PartialEq, Field)]
enum Coin {
    Cp,
    Sp,
    #[field(text = "gp")]
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Field)]
enum Grip {
    OneHanded,
    TwoHanded,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Field)]
enum Turning {
    #[field(text = "T")]
    Turned,
    D,
    #[field(text = "D*")]
    DestroyedMore,
    #[field(text = "D+")]
    DestroyedAll,
    Roll {
        least: u8,
    },
}

type Price = (u32, Coin);
type Perhaps<T> = Option<T>;

#[derive(Debug, PartialEq, Table)]
#[table(file = "tests/rules/armoury.md", by_name = "Name")]
struct Gear {
    cost: Price,
    damage: Perhaps<(DiceSum, Option<&'static str>)>,
    #[table(unit = "lb.")]
    weight: f32,
    #[table(split = "/", unit = "ft")]
    range: Option<[Option<u16>; 2]>,
    #[table(split = "/")]
    versatile: [Option<DiceSum>; 2],
    #[table(blank = false)]
    light: bool,
    grip: Option<Grip>,
    #[table(column = "Grip", blank = "one handed")]
    usual_grip: Grip,
    #[table(unit = "'")]
    r#move: (u8, Option<u8>),
}

#[derive(Debug, PartialEq, Table)]
#[table(file = "tests/rules/priests.csv", by_name = "Order", by = "Level")]
struct Priest {
    #[table(columns = ["Bones", "Ghoul"])]
    undead: [Option<Turning>; 2],
    mask: (u8, Option<&'static str>),
    edge: CriticalHit,
    #[table(negate, blank = 0.5)]
    burden: f64,
    #[table(split = "–")]
    band: [Option<u8>; 2],
}

#[derive(Debug, PartialEq, Table)]
#[table(file = "tests/rules/priests.csv", by = "XP", thresholds, skip = ["0", "3 000"])]
struct ByExperience {
    level: &'static str,
}

#[derive(Debug, PartialEq, Table)]
#[table(file = "tests/rules/priests.csv", by_name = "Order", by = "XP", thresholds)]
struct Rank {
    level: &'static str,
}

#[derive(Debug, PartialEq, Table)]
#[table(file = "tests/rules/priests.csv", by = "Level", where(Order = "Cleric"), lines = "1-2")]
struct Chance {
    chance: (Ratio, &'static str),
}

fn dice(text: &str) -> DiceSum {
    text.parse().unwrap()
}

fn column<T, U>(rows: &[T], field: impl Fn(&T) -> U) -> Vec<U> {
    rows.iter().map(field).collect()
}

fn loaded<T: Row>(text: &str) -> dynamic::Table<T> {
    dynamic::Table::from_bytes("mod.csv", text.as_bytes()).unwrap()
}

fn errors<T: Row>(text: &str) -> Vec<String> {
    let error = dynamic::Table::<T>::from_bytes("mod.csv", text.as_bytes()).unwrap_err();
    error.messages().map(|message| message.lines().next().unwrap().to_owned()).collect()
}

#[test]
fn values_words_and_units() {
    const ARROWS: &Gear = Gear::of(GearName::_20Arrows);
    let rows = Gear::ROWS;
    assert_eq!((rows.len(), ARROWS), (4, &rows[2]));
    assert_eq!(
        column(rows, |row| row.cost),
        [(1, Coin::Sp), (1, Coin::Gold), (1500, Coin::Cp), (2, Coin::Sp)]
    );
    assert_eq!(
        column(rows, |row| row.damage),
        [
            Some((dice("1d4"), Some("blunt"))),
            Some((dice("1d6+1"), Some("Piercing"))),
            None,
            Some((dice("0"), None))
        ]
    );
    assert_eq!(column(rows, |row| row.weight), [0.25, 1.5, 0.25, 3.0]);
    assert_eq!(
        column(rows, |row| row.r#move),
        [(120, Some(40)), (90, Some(30)), (0, None), (5, Some(1))]
    );
    assert_eq!(column(rows, |row| row.light), [true, false, false, true]);
    assert_eq!(Chance::ROWS[0].chance, (Ratio::new(1, 6).unwrap(), "or so"));
}

#[test]
fn pieces() {
    let ranges =
        [Some([Some(30), Some(120)]), Some([Some(20), Some(60)]), None, Some([Some(5), None])];
    assert_eq!(column(Gear::ROWS, |row| row.range), ranges);
    let (small, large) = (Some(dice("1d6")), Some(dice("1d8")));
    assert_eq!(
        column(Gear::ROWS, |row| row.versatile),
        [[None; 2], [small, large], [None; 2], [Some(dice("1d2")), None]]
    );
    assert_eq!(
        column(Priest::ROWS, |row| row.band),
        [[Some(1), Some(3)], [Some(4), Some(6)], [Some(7), Some(9)], [Some(10), None]]
    );
}

#[test]
fn a_variant_wins_over_a_blank_and_its_marks_count() {
    use Turning::{D, DestroyedAll, DestroyedMore, Roll, Turned};
    let [one, two, none] = [Grip::OneHanded, Grip::TwoHanded, Grip::None];
    assert_eq!(column(Gear::ROWS, |row| row.grip), [Some(one), Some(two), Some(none), None]);
    assert_eq!(column(Gear::ROWS, |row| row.usual_grip), [one, two, none, one]);
    assert_eq!(
        column(Priest::ROWS, |row| row.undead),
        [
            [Some(Roll { least: 7 }), None],
            [Some(Turned), Some(DestroyedMore)],
            [Some(D), Some(Roll { least: 11 })],
            [Some(DestroyedAll), Some(Turned)]
        ]
    );
}

#[test]
fn numbers_as_cells_write_them() {
    assert_eq!(
        column(Priest::ROWS, |row| row.mask),
        [(31, Some("bits")), (255, None), (7, None), (0, None)]
    );
    assert_eq!(
        column(Priest::ROWS, |row| row.edge.to_string()),
        ["19-20/x2", "x2", "x3", "18-20/x4"]
    );
    assert_eq!(column(Priest::ROWS, |row| row.burden), [1.5, 0.0, -2.0, -1.0]);
    assert!("19-20".parse::<CriticalHit>().is_err() && "1-in-6".parse::<Ratio>().is_err());
}

#[derive(Debug, Table)]
#[table(file = "tests/rules/priests.csv", by_name = "XP")]
struct Number {
    burden: f64,
}

#[test]
fn floats() {
    let read = |text: &str, separator: &str| {
        let file = format!("XP{separator}Burden\nx{separator}\"{text}\"\n");
        dynamic::Table::<Number>::from_bytes("", file.as_bytes())
            .ok()
            .map(|table| table.rows()[0].burden)
    };
    for (text, number) in [
        ("0.1", 0.1),
        (".5", 0.5),
        ("+2.25", 2.25),
        ("−1/8", -0.125),
        ("2 1/2", 2.5),
        ("1¾", 1.75),
        ("1,200.5", 1200.5),
        ("1,500", 1500.0),
        ("1,5", 1.5),
        ("12.5%", 12.5),
        ("1.500", 1.5),
        ("2 in 8", 0.25),
    ] {
        assert_eq!(read(text, ","), Some(number), "{text}");
    }
    for text in ["inf", "NaN", "1/0", "1-3", "1.2.3", "1,2,3", "1,200,5", "--1.5", "2 3/2", "0x1.5"]
    {
        assert_eq!(read(text, ","), None, "{text}");
    }
    assert_eq!(errors::<Number>("XP\tBurden\na\t2,5\nb\t1,125\n").len(), 1);
    assert_eq!(["1,500", "1.500", "0,250"].map(|text| read(text, ";")), [None, None, Some(0.25)]);
}

#[test]
fn two_keys_and_thresholds() {
    const HIGH: &Priest = checked!(Priest::at(PriestName::Cleric, i32::MAX));
    let row = |name, level| Priest::at(name, level).ok();
    assert_eq!(
        [0, 1, 2, 3].map(|level| row(PriestName::Cleric, level)),
        [None, Some(&Priest::ROWS[0]), Some(&Priest::ROWS[0]), Some(HIGH)]
    );
    assert_eq!(
        [i32::MIN, 9, 10].map(|level| row(PriestName::Druid, level)),
        [Some(&Priest::ROWS[2]), Some(&Priest::ROWS[3]), None]
    );
    assert_eq!(
        Priest::at(PriestName::Druid, 10).unwrap_err().to_string(),
        "Druid Level 10 is out of range: it must be at most 9"
    );

    let level = |points| ByExperience::at(points).ok().map(|row| row.level);
    let (low, high) = (Some("2 or less"), Some("3–9"));
    assert_eq!(
        [-6, -5, 1_999_999_999, 2_000_000_000, i32::MAX].map(level),
        [None, low, low, high, high]
    );
    assert_eq!(
        [2999, 3000].map(|points| Rank::at(RankName::Cleric, points).unwrap().level),
        ["1–2", "3+"]
    );
}

#[test]
fn a_loaded_table_equals_the_derived_one() {
    let (gear, priests) =
        (include_str!("../rules/armoury.md"), include_str!("../rules/priests.csv"));
    for table in [loaded::<Gear>(gear), dynamic::Table::compiled()] {
        assert_eq!((table.rows(), table.find("20-ARROWS")), (Gear::ROWS, Ok(&Gear::ROWS[2])));
        assert!(table.names().eq(GearName::ALL.iter().map(|name| name.name())));
        assert_eq!(table.find("axe").unwrap_err().kind(), ErrorKind::UnknownName);
        assert!(
            table.at(1).is_err()
                && table.find_at("net", 1).is_err()
                && table.at_percentile(18, 1).is_err()
        );
    }
    for score in [i32::MIN, -6, -5, 0, 1, 2, 3, 9, 10, 2999, 3000, i32::MAX] {
        for table in [loaded::<Priest>(priests), dynamic::Table::compiled()] {
            for &name in PriestName::ALL {
                assert_eq!(table.find_at(name.name(), score).ok(), Priest::at(name, score).ok());
            }
            assert!(table.find("cleric").is_err() && table.at(score).is_err());
        }
        assert_eq!(loaded::<ByExperience>(priests).at(score).ok(), ByExperience::at(score).ok());
    }
}

#[derive(Debug, Table)]
#[table(file = "tests/rules/page.md", by_name = "Item", table = "Tools", where(Metal = "iron"), skip = ["Total"], format = "markdown")]
struct Tool {
    cost: u8,
}

#[test]
fn keys_apply_to_a_mod_where_they_fit() {
    let costs = |text| column(loaded::<Tool>(text).rows(), |row| row.cost);
    assert_eq!(costs("Item,Cost\nSelf,1\nAxe +1,2\nAxe -1,3\n+2 axe,4\nTotal,10\n"), [1, 2, 3, 4]);
    assert_eq!(costs("Item,Metal,Cost\nPick,iron,1\nCup,tin,2\n"), [1]);
    assert_eq!(costs("Food\nItem,Cost\nPick,1\n\nTools\nItem,Cost\nPick,2\n"), [2]);
    assert_eq!(
        column(loaded::<Chance>("\n\nLevel,Chance\n1,1 a\n2,2 b\n").rows(), |row| row.chance.1),
        ["a", "b"]
    );
}

#[test]
fn a_modder_is_told_the_cell_and_only_what_a_file_can_mend() {
    let header = "Name,Cost,Damage,Weight,Range,Versatile,Light,Grip,Move\n";
    let rows =
        "Axe,5 zz,fire,3 kg,1/2/3,/1d4,maybe,left,300\nBow,5,1d0,,-,-,,-,1\nbow,,-,1,-,-,,-,1\n";
    let found = errors::<Gear>(&format!("{header}{rows}"));
    let expected = [
        "mod.csv:2:5: `5 zz` under `cost`: `zz` is not `Cp`, `Sp` or `gp`; correct it",
        "mod.csv:2:10: `fire` under `damage` has no value before its words; correct it",
        "mod.csv:2:15: `3 kg` under `weight` is not a number, such as 1.5 or 1/4; correct it",
        "mod.csv:2:20: `1/2/3` under `range` has more than 2 pieces; correct it",
        "mod.csv:2:31: `maybe` under `light` is not yes or no; correct it",
        "mod.csv:2:37: `left` under `grip` is not `OneHanded`, `TwoHanded` or `None`; correct it",
        "mod.csv:2:37: `left` under `Grip` is not `OneHanded`, `TwoHanded` or `None`; correct it",
        "mod.csv:2:42: `300` under `move` is out of range: it must be from 0 to 255; correct it",
        "mod.csv:3:5: `5` under `cost` has no words after its value; correct it",
        "mod.csv:3:7: `1d0` under `damage`: number of sides 0 is out of range: it must be from 1 to 1000; correct it",
        "mod.csv:3:11: the cell under `weight` is a blank; fill it in",
        "mod.csv:4:1: `bow` and `Bow` differ only in case, spaces, `-` or `_`, which parsing ignores; rename one",
        "mod.csv:4:5: the cell under `cost` is a blank; fill it in",
    ];
    assert_eq!(found, expected);

    let many: String =
        (0..1001).flat_map(|row| ["x".to_owned(), row.to_string(), ",1\n".into()]).collect();
    let messages = [
        errors::<Tool>("Item,Price\nAxe,1\n"),
        errors::<Tool>("nothing here"),
        errors::<Tool>("Item,Metal,Cost\nCup,tin,2\n"),
        errors::<Tool>("Item,Cost\nAxe,1\n\nMore\nItem,Cost\nAxe,2\n"),
        errors::<Tool>("Item,Cost\nAxe,\"1\nBow,2\nCup,3\n"),
        errors::<Tool>(&format!("Item,Cost\n{many}")),
        errors::<Rank>("Order,XP,Level\nMonk,1-5,a\nMonk,7,b\nMonk,7,c\n"),
        errors::<Rank>("Order,XP,Level\nMonk,0,a\n,9,b\n"),
        errors::<Chance>("Level,Chance\n1-2,1 a\n2,1 b\n3 or so,1 c\n"),
    ];
    for message in messages.concat() {
        let words =
            ["`skip`", "`where`", "`lines", "`table", "`format`", "field", "derive", "variant"];
        assert!(
            message.starts_with("mod.csv:") && !words.iter().any(|word| message.contains(word)),
            "{message}"
        );
    }
    assert_eq!(messages.map(|messages| messages.len()), [1, 1, 1, 1, 1, 1, 2, 1, 2]);
    let missing = dynamic::Table::<Tool>::load("no/such.csv").unwrap_err();
    assert!(missing.to_string().starts_with("cannot read `no/such.csv`"), "{missing}");
}

#[derive(Debug, Table)]
#[table(file = "tests/rules/armoury.md", by_name = "Name")]
struct Odd {
    #[table(column = "Move", unit = "'")]
    reach: (u16, Option<&'static str>),
    #[table(column = "Grip", split = "/")]
    grips: Option<[Option<Grip>; 40]>,
}

#[derive(Debug, Table)]
#[table(file = "tests/rules/armoury.md", by_name = "Name")]
struct Repeated {
    #[table(columns = [
        "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip",
        "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip", "Grip",
    ])]
    _grips: [Option<&'static str>; 20],
}

#[test]
fn near_misses_are_refused() {
    let refused = |reach: &str, grips: &str| {
        let file = format!("|Name|Move|Grip|\n|-|-|-|\n|Axe|{reach}|{grips}|\n");
        dynamic::Table::<Odd>::from_bytes("", file.as_bytes())
            .map(|table| (table.rows()[0].reach, table.rows()[0].grips.is_some()))
            .ok()
    };
    assert_eq!(
        [refused("0xp", "None"), refused("5'", &"/".repeat(31))],
        [Some(((0, Some("xp")), true)), Some(((5, None), true))]
    );
    for (reach, grips) in [("5'10\"", "-"), ("12\"", "-"), ("5", "none-"), ("5", &"/".repeat(32))] {
        assert_eq!(refused(reach, grips), None, "{reach} {grips}");
    }
    let header = "Order,Level,Bones,Ghoul,Mask,Edge,Burden,Band\n";
    assert_eq!(
        loaded::<Priest>(&format!("{header}Monk,1,D,-,1,x2,1,1\nMONK,1,d,,1,x2,1,1\n"))
            .rows()
            .len(),
        1
    );
    for rows in [
        "Monk,1,D,-,1,x2,1,1\nMonk,1,D*,-,1,x2,1,1\n",
        "Monk,18,D,-,1,x2,1,1\nMonk,18/01-00,D,-,1,x2,1,1\n",
    ] {
        assert_eq!(errors::<Priest>(&format!("{header}{rows}")).len(), 1, "{rows}");
    }
    let long = format!("Name,Move,Grip\nAxe,1,{}\n", "x".repeat(900_000));
    assert!(errors::<Repeated>(&long)[0].contains("limit of 16 MiB"));
    let rows: Vec<String> = (0..900).map(|row| format!("{row} x{row}\n")).collect();
    let vast =
        format!("2DA V1.0\n{}\nItem Cost\n0 y 1\n{}", "9".repeat(20_000), rows[1..].concat());
    let found = errors::<Tool>(&vast);
    assert!(found[0].contains("limit of 4 MiB"), "{}", found[0]);
}

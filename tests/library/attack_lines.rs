//! Attacks as bestiaries print them.

use fastrand::Rng;
use thac0::AttackLine;
use thac0::damage::{PrintedAttack, Routine};

/// `, ` parts attacks and ` | ` routines. A `t` marks a touch, and a note stands in braces.
fn read(text: &str) -> Result<String, String> {
    let shown = |attack: PrintedAttack<'_>| {
        let touch = if attack.is_touch() { " t" } else { "" };
        format!("{attack}{touch} {{{}}}", attack.note()).replace(" {}", "")
    };
    let line = AttackLine::from_stat_line(text).map_err(|error| error.to_string())?;
    let routines =
        line.routines().map(|routine| routine.attacks().map(shown).collect::<Vec<_>>().join(", "));
    Ok(routines.collect::<Vec<_>>().join(" | "))
}

#[track_caller]
fn assert_reads(text: &str, attacks: &str) {
    assert_eq!(read(text).as_deref(), Ok(attacks), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    assert!(read(text).is_err_and(|error| error.contains(words)), "{text}: {:?}", read(text));
}

#[test]
fn lists() {
    for (text, attacks) in [
        (
            "Full Attack: 2 hooks +7 melee (1d6+5), and beak –1 melee (1d4–2); or stone +3 ranged",
            "hooks +7 (1d6+5), hooks +7 (1d6+5), beak -1 (1d4-2) | stone +3",
        ),
        (
            "+1 bow (+4 Str bonus) +9/+4 ranged (1d8+5/19–20/×3 plus 1d6 fire)",
            "+1 bow (+4 Str bonus) +9 (1d8+5/19-20/x3 plus 1d6 fire), +1 bow (+4 Str bonus) +4 (1d8+5/19-20/x3 plus 1d6 fire)",
        ),
        ("Huge +2 ball-and-chain +12 melee* (2d6*).", "Huge +2 ball-and-chain +12 (2d6)"),
        (
            "**Melee** maw+9 (1d8+4/19–20 plus grab and 1 acid), tail +8",
            "maw +9 (1d8+4/19-20/x2 plus 1 acid) {grab}, tail +8",
        ),
        (
            "ray +4 ranged touch (1d4 Wis drain) or Icy touch +2 (2d6 cold) or jab +1 touch (0)",
            "ray +4 t {1d4 Wis drain} | Icy touch +2 (2d6 cold) t | jab +1 t",
        ),
        (
            "lance +5 (1d8 plus 2d6 if charging, and mounted plus 1d4 holy)",
            "lance +5 (1d8 plus 1d4) {2d6 if charging, and mounted}",
        ),
        ("sting +2 (venom (DC 12, Fort) plus 1d3)", "sting +2 (0 plus 1d3) {venom (DC 12, Fort)}"),
        ("jab +1 (0/19-20 & 1d6 fire)", "jab +1 (0/19-20/x2 fire plus 1d6)"),
        ("Two-handed axe +1 (1d8 or 1d6 + venom)", "Two-handed axe +1 (1d8) {or 1d6 + venom}"),
        ("+7 melee (1d6)", "+7 (1d6)"),
        ("2 x hooves +5 melee (1d4)", "hooves +5 (1d4), hooves +5 (1d4)"),
        ("1 × pike (+2 damage) (1d6)", "pike (+2 damage) (1d6)"),
        ("1 × maw (1d6 + gulp on 19-20)", "maw (1d6) {gulp on 19-20}"),
        (
            "axe +5 (1d6 plus 1d4 fire or cold plus 1d4)",
            "axe +5 (1d6 plus 1d4 plus 1d4 fire) {or cold}",
        ),
        ("axe +5 (1d6 plus 1d4 or 1d8 if wet plus 1d4)", "axe +5 (1d6 plus 2d4) {or 1d8 if wet}"),
        (
            "maw +41 (3d6+9) melee, eye +35 (2d6 cold) ranged touch; or hoof +38 (2d8)melee",
            "maw +41 (3d6+9), eye +35 (2d6 cold) t | hoof +38 (2d8)",
        ),
        ("Swarm (2d6, nausea)", "Swarm (2d6) {nausea}"),
        (
            "[2 × hoof (1d4 + 1), 1 x horn (1hp + sleep)] or 1 × axe +1 (1d8 or by weapon + 1) or song",
            "hoof (1d4+1), hoof (1d4+1), horn (1) {sleep} | axe +1 (1d8) {or by weapon + 1} | song",
        ),
        ("1 × touch (1d4), 1 × wail", "touch (1d4), wail"),
        (
            "4x Sabre (By weapon) Horn (2d6)",
            "Sabre {By weapon}, Sabre {By weapon}, Sabre {By weapon}, Sabre {By weapon}, Horn (2d6)",
        ),
        (
            "1 nip (1 point) 2x kicks (1d4) Touch (rot)",
            "nip (1), kicks (1d4), kicks (1d4), Touch {rot}",
        ),
        ("pike +6 melee (1d6+2+1d6 fire)", "pike +6 (1d6+2 plus 1d6 fire)"),
        ("brand (2d6 + d6 fire + 3 cold)", "brand (2d6 plus 1d6 fire plus 3 cold)"),
        ("maul +2 (1d8+1d6+2)", "maul +2 (1d8+1d6+2)"),
        ("maw +5 (1d6+1d4 Con)", "maw +5 (1d6) {1d4 Con}"),
        ("maw +5 (1d6+3+1 Con)", "maw +5 (1d6+3) {1 Con}"),
        ("maw +5 (1d6–1+1d4+1 Str)", "maw +5 (1d6-1) {1d4+1 Str}"),
        (
            "2 paws (1d4, if both land then crush)",
            "paws (1d4) {if both land then crush}, paws (1d4) {if both land then crush}",
        ),
        ("paw (1d4, if it holds 2d6 plus 1 acid)", "paw (1d4) {if it holds 2d6 plus 1 acid}"),
        ("Cleaver +5 melee (1d8+2, critical x3)", "Cleaver +5 (1d8+2/x3)"),
        ("pick +5 (1d6 plus 1 cold; crit. 19–20/×4)", "pick +5 (1d6/19-20/x4 plus 1 cold)"),
        ("2 handed mattock (1d10)", "2 handed mattock (1d10)"),
        ("2-handed axe +3 or 10 ft pole +1", "2-handed axe +3 | 10 ft pole +1"),
        ("2 barbed tails (1d4)", "barbed tails (1d4), barbed tails (1d4)"),
        ("gaff +4 (1d6 plus 1d4 bleed)", "gaff +4 (1d6) {1d4 bleed}"),
        (
            "cosh +1 (1d6 nonlethal) or mace +1 (1d8 blunt)",
            "cosh +1 (1d6) | mace +1 (1d8 bludgeoning)",
        ),
        ("+1 dirk (1d4+1)", "+1 dirk (1d4+1)"),
        ("2 icy touches +3 (1d4)", "icy touches +3 (1d4) t, icy touches +3 (1d4) t"),
    ] {
        assert_reads(text, attacks);
    }
}

#[test]
fn sentences() {
    let head = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit:";
    for (hit, attack) in [
        (
            "13 (2d8 + 4) slashing damage plus 3 (1d6) fire damage.",
            "+7 (2d8+4 slashing plus 1d6 fire)",
        ),
        ("1 piercing damage. It then flies off.", "+7 (1 piercing) {It then flies off.}"),
        (
            "4 (1d8) cold damage, or 5 (1d10) cold damage if within 5 ft. of ice, plus 2 (1d4) acid damage",
            "+7 (1d8 cold plus 1d4 acid) {or 5 (1d10) cold damage if within 5 ft. of ice}",
        ),
        (
            "4 (1d8) Cold damage—or 9 (2d8) Cold damage if wet—plus 2 (1d4) Acid damage.",
            "+7 (1d8 cold plus 1d4 acid) {or 9 (2d8) Cold damage if wet}",
        ),
        ("4 (1d8) cold damage and, if wet, it slips.", "+7 (1d8 cold) {if wet, it slips.}"),
        ("4 (1d8) cold damage, if it is wet it slips.", "+7 (1d8 cold) {if it is wet it slips.}"),
        ("4 (1d8) cold damage and an extra 2 (1d4) acid damage", "+7 (1d8 cold plus 1d4 acid)"),
        (
            "4 (1d8) cold damage, and it must save or take 7 (2d6) fire damage plus 1 acid damage.",
            "+7 (1d8 cold) {it must save or take 7 (2d6) fire damage plus 1 acid damage.}",
        ),
        ("4 (1d8) cold damage; if it is wet it slips.", "+7 (1d8 cold) {if it is wet it slips.}"),
        ("4 (1d8) cold damage. if it is wet it slips.", "+7 (1d8 cold) {if it is wet it slips.}"),
        (
            "4 (1d8) cold damage, plus an extra 3 (1d6) if wet, plus 2 (1d4) acid damage",
            "+7 (1d8 cold plus 1d4 acid) {an extra 3 (1d6) if wet}",
        ),
        (
            "4 (1d8) cold damage plus 3 (1d6) Strength damage",
            "+7 (1d8 cold) {3 (1d6) Strength damage}",
        ),
        (
            "4 (1d8) magical cold, fire, or acid damage plus 3 (1d6) force damage",
            "+7 (1d8 cold plus 1d6 force) {fire, or acid damage}",
        ),
        ("The target is stuck (escape DC 12).", "+7 {The target is stuck (escape DC 12).}"),
    ] {
        assert_eq!(read(&format!("{head} {hit}")).as_deref(), Ok(attack), "{hit}");
    }
    assert_eq!(read("255 maws +7").unwrap().matches("maws").count(), 255);
    let second_bonus = read("+1 to hit (+4 at night). Hit: 2");
    assert_eq!(second_bonus.as_deref(), Ok("+1 (2) {(+4 at night). Hit: 2}"));
    let marked = "**_Jaws._** _Melee Attack Roll:_ −1 (with Advantage at night), reach 5 ft. _Hit:_ 2 (1d6 − 1) Piercing damage.";
    assert_eq!(read(marked).as_deref(), Ok("-1 (1d6-1 piercing)"));
}

#[test]
fn a_refusal_shows_where_reading_stopped() {
    for (text, place) in [
        ("", "ends too soon"),
        ("maw +7 melee (1d6) and", "(1d6) and\" ends too soon"),
        ("maw +7 melee (1d6", "\"(1d6\""),
        ("maw +7 (1d6) tail +2 (1d4)", "\"tail +2"),
        ("maw +7 (1d6) and 1d4 spines +2", "\"1d4 spines"),
        ("maw +7 melee (1d6) ranged", "\"ranged\""),
        ("maw +7 (1d6) and venom", "\"venom\""),
        ("Two maws +7 (1d6)", "count in digits"),
        ("0 maws +7", "from 1 to 255"),
        ("256 maws +7", "from 1 to 255"),
        ("1-4 maws +7", "from 1 to 255"),
        ("maws (x2) +7 (1d6)", "a count before the name"),
        ("maw +7 to hit (1d6)", "\"+7 to hit"),
        ("maw +7 (1d6) and swarm (2d6)", "\"swarm"),
        ("1 × hoof (1d6) or song or 1 × horn", "\"song"),
        ("maw +3 (1d6) Attack: +5 to hit. Hit: 1", "only one attack"),
        ("Attack: +5 to hit. Hit:", "and its damage"),
        ("Attack: +5 to hit. Hit: 1 plus 3 (1d6) fire damage (undead only)", "\"3 (1d6)"),
        ("2 axes +7/+2", "not both"),
        ("2 or 4 × axe (1d6)", "\"2 or 4"),
        ("2 to 4 × axe (1d6)", "\"4 × axe"),
        ("1 × hoof or horn (1d6)", "\"horn (1d6)\""),
        ("[1 × hoof (1d6) or song", "`]`"),
        ("1 × maw (1d6) plus venom", "\"plus venom\""),
        ("1 × horn (1hp) each", "\"each\""),
        ("2 × hoof (1d3 per HD) maw (1d6)", "\"1d3 per HD\""),
        ("Maw (+3)", "\"+3\""),
        ("maw +7 (1d6, x3)", "\"x3\""),
        ("maw +7 (1d6/x3, crit ×4)", "\"crit ×4\""),
        ("maw +7 (1d6 plus venom x3)", "\"venom x3\""),
        ("maw +7 (1d6, crit 19–20)", "\"crit 19–20\""),
        ("pair of arms +5 (1d4)", "count in digits"),
        ("eleven arms +5 (1d4)", "count in digits"),
        ("twelve arms +5 (1d4)", "count in digits"),
        ("None", "\"None\""),
        ("2 axes +7 (1d6+2, 1d6+1)", "\"1d6+1\""),
        ("maw +7 (1d6 per HD)", "\"1d6 per HD\""),
        ("maw +7 (1d6 plus bleed 1d4)", "\"bleed 1d4\""),
        ("maw +7 (1d6 plus venom/19-20)", "\"venom/19-20\""),
        ("maw +7 (1d6 plus 1d6/x3)", "\"1d6/x3\""),
        ("maw +7 (1d6+1d6+2 fire)", "\"1d6+1d6+2 fire\""),
        ("maw +7 (1d6+2+1d6)", "\"1d6\""),
        ("maw +7 (1d6+1-4 acid)", "\"1d6+1-4 acid\""),
        ("maw +7 (1d6+2+1–4 acid)", "\"1–4 acid\""),
        ("maw +7 (1d6+1 bleed)", "\"1d6+1 bleed\""),
        ("maw +7 (1d6 if wet)", "\"1d6 if wet\""),
        ("maw +7 (1d6 plus 1d4, if wet)", "\"if wet\""),
        ("Attack: +5 to hit. Hit: 1d6 (1d8)", "\"1d6 (1d8)\""),
        ("3 headed flail (1d8)", "\"3 headed"),
        ("10 foot pole (1d4)", "\"10 foot"),
        ("spear (1d6) 2 handed (1d8)", "\"2 handed"),
        ("axe (1d8) Ranged Bow (1d6)", "\"Ranged Bow"),
        ("maw (1d6) Plus Venom (1d4)", "\"Plus Venom"),
        ("hoof/hoof/maw (1d4)", "\"/hoof"),
        ("net +3 hoof +7 (1d6)", "\"+3 hoof"),
        ("+5 maw (1d6+2)", "\"+5 maw"),
        ("+9 maw (1d6+9)", "\"+9 maw"),
        ("maw +7 (1d6 + 1 Str)", "\"1d6 + 1 Str\""),
        ("maw +7 (300d6)", "\"300d6\""),
        ("Attack: +5/+0 to hit. Hit: 1", "\"+5/+0"),
        ("Attack: +5 to hit. Hit: 7 (2d6) fire damage on a failed save", "\"7 (2d6)"),
        ("Attack: +5 to hit. Hit: It takes 7 (2d6) fire damage", "\"It takes"),
        ("Attack: +5 to hit. Hit: 1. Ranged Attack: +2 to hit. Hit: 2", "only one attack"),
    ] {
        assert_refused(text, place);
    }
}

#[test]
fn a_comma_list_that_ends_in_or_is_refused() {
    assert_refused("sword (d8), mace (d6), or spear (d6)", "between all choices");
    assert_reads("axe +1, and maw +2, or bow +3", "axe +1, maw +2 | bow +3");
    assert_reads("axe +1, maw +2; or bow +3", "axe +1, maw +2 | bow +3");
    assert_reads("[axe +1, maw +2], or bow +3", "axe +1, maw +2 | bow +3");
    assert_reads("axe +1, or maw +2, or bow +3", "axe +1 | maw +2 | bow +3");
}

#[test]
fn dice_after_a_bare_comma_are_refused() {
    assert_refused(
        "Attack: +4 to hit. Hit: 5 (1d6+2) damage, 7 (1d10+2) damage, two-handed.",
        "before more dice",
    );
    assert_refused(
        "Attack: +4 to hit. Hit: 5 (1d6+2) cold damage, 2 (1d4) fire damage.",
        "before more dice",
    );
    assert_reads("Attack: +4 to hit. Hit: 1 cold, and 2 fire", "+4 (1 cold plus 2 fire)");
}

#[test]
fn words_that_may_limit_extra_dice_are_refused() {
    assert_refused("sword +5 (1d8 plus 1d6 fire, on a critical hit)", "every hit deals");
    assert_refused("sword +5 (1d8 plus 1d6 fire, against undead only)", "every hit deals");
    assert_refused("sword +5 (1d8 plus 1d6 fire and trip; when raging)", "every hit deals");
    assert_refused("sword +5 (1d6 plus 1d4 fire and 1d4 cold if raging)", "every hit deals");
    assert_refused("sword +5 (1d6 plus 1d4 fire and trip if raging)", "every hit deals");
    assert_refused(
        "Attack: +4 to hit. Hit: 1 plus 3 (1d6) fire damage, when raging.",
        "every hit deals",
    );
    assert_refused(
        "Attack: +4 to hit. Hit: 1 plus 2 fire and 3 cold if raging.",
        "every hit deals",
    );
    assert_reads(
        "Attack: +4 to hit. Hit: 1 plus 7 (2d6) poison damage, and the target is grappled.",
        "+4 (1 plus 2d6 poison) {the target is grappled.}",
    );
    assert_reads(
        "Attack: +4 to hit. Hit: 1 plus 2 fire, and it falls if Small, or slips.",
        "+4 (1 plus 2 fire) {it falls if Small, or slips.}",
    );
    assert_reads("axe +5 (1d6 plus 1d4 plus 1d8 if wet)", "axe +5 (1d6 plus 1d4) {1d8 if wet}");
}

#[test]
fn a_choice_of_dice_needs_its_if_before_a_plus() {
    assert_refused("axe +5 (1d6 or 1d8 plus 1d4)", "an `if` between");
    assert_refused("axe +5 (1d6 plus 1d4 or 1d8 plus 1d4)", "an `if` between");
    assert_refused("axe +5 (1d6 plus 1d4 or 1d8 plus 1d4 plus 1 if wet)", "an `if` between");
    assert_refused("Attack: +5 to hit. Hit: 2 plus 1, or 3 plus 1", "an `if` between");
    assert_reads("axe +5 (1d6 or 1d8 if wet plus 1d4)", "axe +5 (1d6 plus 1d4) {or 1d8 if wet}");
}

#[test]
fn a_number_before_the_hit_is_kept_or_refused() {
    assert_refused("Two Rends. Melee Attack Roll: +4, reach 5 ft. Hit: 1", "list several");
    assert_refused("Multiattack. Rend. Melee Attack Roll: +4, reach 5 ft. Hit: 1", "list several");
    assert_refused("2 claws. Melee Weapon Attack: +4 to hit. Hit: 1", "no number in its title");
    assert_refused(
        "Bite +9, Claw. Melee Weapon Attack: +4 to hit. Hit: 1",
        "no number in its title",
    );
    assert_reads("+4 to hit (-1 in sunlight). Hit: 1", "+4 (1) {(-1 in sunlight). Hit: 1}");
    assert_reads("+4 to hit (crit 19-20). Hit: 1", "+4 (1) {(crit 19-20). Hit: 1}");
    assert_reads("+4 to hit (threat range 19). Hit: 1", "+4 (1) {(threat range 19). Hit: 1}");
    assert_reads("+4 to hit, 2 targets. Hit: 1", "+4 (1) {2 targets. Hit: 1}");
    assert_reads("+4 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 1", "+4 (1)");
    assert_reads(
        "Web (Recharge 5–6). Attack: +4 to hit. Hit: 1",
        "+4 (1) {Web (Recharge 5–6). Attack: +4 to hit. Hit: 1}",
    );
}

#[test]
fn a_name_hides_no_attacks() {
    assert_refused("sword +9/+4 +2 melee (1d8)", "\"+9/+4 +2");
    assert_refused("sword +9 +4 melee (1d8)", "\"+9 +4");
    assert_refused("1 × claw/claw/bite (1d4)", "a count for each attack");
    assert_refused("claw/bite (1d4)", "a count for each attack");
    assert_reads("1 × tusk/bite (2d6)", "tusk/bite (2d6)");
    assert_reads("+1/+1 staff +9 (1d6)", "+1/+1 staff +9 (1d6)");
}

#[test]
fn a_refusal_names_its_cause() {
    assert_refused("2 spiked mace +3 (1d6)", "a plural name or `×`");
    assert_refused("1 horn", "a bonus or damage after the name");
    assert_refused("+3 missile fire (1d6)", "`melee`, `ranged`, `touch` or damage");
    assert_refused("+3 missile fire", "`melee`, `ranged`, `touch` or damage");
    assert_refused("bow +3 missile fire", "`melee`, `ranged`, `touch` or damage");
    assert_refused("maw +7 (1d6) and swarm (2d6)", "a bonus on every attack");
    assert_refused("1 × hoof or horn (1d6)", "a count before this name");
    assert_reads("2 × spiked mace (1d6)", "spiked mace (1d6), spiked mace (1d6)");
}

#[test]
fn generated_lines_read_back() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..500 {
        let (mut text, mut expected) = (String::new(), String::new());
        for index in 0..rng.usize(1..6) {
            let (joint, shown) = rng
                .choice([(" and ", ", "), (", ", ", "), ("; or ", " | "), (" or ", " | ")])
                .unwrap();
            let name = rng
                .choice(["claw", "+2 orb", "Tail slap", "bow (+1 Str bonus)", "sword-cane"])
                .unwrap();
            let (count, bonus) = (rng.usize(1..4), rng.i32(-3..30));
            let damage = format!(
                "{}d6+{}{}",
                rng.u8(1..5),
                rng.u8(1..9),
                rng.choice(["", "/x3", "/18-20/x2"]).unwrap()
            );
            let (range, digits) = (
                rng.choice(["", " melee", " ranged"]).unwrap(),
                if count > 1 { format!("{count} ") } else { String::new() },
            );
            if index > 0 {
                text.push_str(joint);
                expected.push_str(shown);
            }
            text.extend([format!("{digits}{name} {bonus:+}{range} ({damage})")]);
            expected.push_str(&vec![format!("{name} {bonus:+} ({damage})"); count].join(", "));
        }
        assert_eq!(read(&text), Ok(expected), "{text}");
    }
}

/// Every number in a line is different, so one that is lost, or added to another, cannot be found.
#[test]
fn every_number_is_counted_or_kept() {
    const HEADS: [&str; 9] = [
        "maw +# (",
        "# paws (",
        "# handed axe (",
        "+# dirk (",
        "# x Jab (Odd) Horn (",
        "bow (+# Str) +#/+# ranged (",
        "net +# hoof +# (",
        "Attack: +# to hit. Hit: ",
        "Attack: +# to hit (+# at night). Hit: ",
    ];
    // Extra damage adds up its plain numbers, so a line has at most one of these after its start.
    const WITH_NUMBER: [&str; 4] = ["#d#+#", "#d#-# cold damage", "# acid", "#-# acid"];
    const CLAUSES: &str = "#d#|#d# fire|#d#/x#|#d# Con|#d# bleed|critical x#|venom|DC #|if wet #|\
        an extra #d#|(#d#)|";
    const JOINTS: [&str; 9] = [" plus ", "+", " + ", ", ", "; ", " and ", " or ", " ", ". "];
    let numbers_in = |text: &str| -> Vec<u32> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let (clauses, mut rng) = (CLAUSES.split('|').collect::<Vec<_>>(), Rng::with_seed(23));
    let mut lines_read = 0;
    for _ in 0..6000 {
        let mut pattern = String::from(rng.choice(HEADS).unwrap());
        let closing = if pattern.ends_with('(') { ")" } else { "" };
        let with_number = rng.usize(1..4);
        for index in 0..rng.usize(1..5) {
            let has_number = index == with_number || (index == 0 && rng.bool());
            let choices = if has_number { &WITH_NUMBER[..] } else { &clauses };
            pattern.push_str(if index == 0 { "" } else { rng.choice(JOINTS).unwrap() });
            pattern.push_str(rng.choice(choices).unwrap());
        }
        let mut numbers = 3..;
        let fill = |c: char| if c == '#' { numbers.next().unwrap().to_string() } else { c.into() };
        let text = pattern.chars().map(fill).collect::<String>() + closing;
        let Ok(line) = AttackLine::from_stat_line(&text) else { continue };
        lines_read += 1;

        let attacks: Vec<_> = line.routines().flat_map(Routine::attacks).collect();
        let mut found = numbers_in(&read(&text).unwrap());
        let count = attacks.iter().filter(|attack| attack.name() == attacks[0].name()).count();
        found.push(count.try_into().unwrap());
        let lost: Vec<_> = numbers_in(&text).into_iter().filter(|n| !found.contains(n)).collect();
        assert!(lost.is_empty(), "{text} loses {lost:?}: {:?}", read(&text));
    }
    assert!(lines_read > 1000, "only {lines_read} lines were read");
}

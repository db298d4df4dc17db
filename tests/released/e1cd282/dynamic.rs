//! Games as values, used as a rules menu would. The glob import is part of what is promised.

use core::fmt::Debug;
use core::ops::RangeInclusive;

use thac0::dynamic::*;
use thac0::systems::{Adnd2e, Bx, BxBetween, Dnd35};
use thac0::{
    Adjustment, AscendingAc, Both, Concealment, Criticals, D20, Error, ErrorKind, HitDice,
    Modifier, Outcome, Ratio, Thac0, ThreatRange,
};

use super::program::{plain, round, script, value};

// Its own game, so that what it lacks stays so.
#[derive(thac0::System)]
#[system(
    title = "Bare bones",
    armor(convention = "ascending", worst = 8, best = 12, unarmored = 10)
)]
#[system(attack(worst = 0, best = 2), roll(natural_1 = "plain", natural_20 = "plain"))]
struct Bare;

const BARE: Game = Game::of::<Bare>();
const OLD: Game = Game::of::<Adnd2e>();
const NEW: Game = Game::of::<Dnd35>();
const NAMES: [&str; 3] = [BARE.name(), BARE.title(), BARE.armor_convention().name()];
const UNARMORED: (Game, i32) =
    (OLD.unarmored().game(), OLD.unarmored().saturating_improved(1).get());

const fn abilities(game: Game) -> [bool; 5] {
    [
        game.has_convention(Convention::Descending),
        game.rolls_over(),
        game.has_criticals(),
        game.has_confirmation(),
        game.has_monsters(),
    ]
}

const fn about(class: Class) -> (Game, &'static str, RangeInclusive<i32>) {
    (class.game(), class.name(), class.levels())
}

fn list<I: DoubleEndedIterator + ExactSizeIterator + Clone>(items: I) -> Vec<I::Item> {
    items.collect()
}

fn kind<T: Debug>(result: Result<T, Error>) -> ErrorKind {
    result.unwrap_err().kind()
}

#[test]
fn a_menu() -> Result<(), Error> {
    let menu: &'static [Game] = BUILT_IN;
    for name in [
        "Adnd1e",
        "Adnd2e",
        "BasicFantasy",
        "Bx",
        "BxBetween",
        "BxMatrix",
        "Dnd35",
        "Dnd5e",
        "Target20",
    ] {
        let game = find(name)?;
        assert!(game.name() == name && menu.contains(&game), "{name}");
    }
    assert_eq!(find("bx-between")?, Game::of::<BxBetween>());
    assert_eq!(NAMES, ["Bare", "Bare bones", "ascending"]);
    assert_eq!((BARE.to_string().as_str(), UNARMORED), ("Bare bones", (OLD, 9)));
    assert_eq!(abilities(BARE), [false, true, false, false, false]);
    assert!(OLD.has_monsters() && NEW.has_criticals() && NEW.has_confirmation());
    assert!(list(BARE.armor_classes()).into_iter().map(ArmorClass::get).eq(8..=12));
    assert!(list(BARE.attacks()).into_iter().map(Attack::get).eq(0..=2));
    let target = find("target20")?;
    assert_eq!(
        [target.armor_convention(), target.attack_convention()],
        [Convention::Descending, Convention::Ascending]
    );
    // No wildcard: `Convention` was released as exhaustive.
    let (Convention::Descending | Convention::Ascending | Convention::Between) =
        OLD.armor_convention();
    plain(Convention::Between);
    value(OLD);
    Ok(())
}

#[test]
fn classes_and_monsters() -> Result<(), Error> {
    let bx = Game::of::<Bx>();
    let class: Class = bx.class("Magic User")?;
    assert_eq!(about(class), (bx, "magic_user", 1..=14));
    assert!(list(bx.classes()).contains(&class) && class.to_string() == "magic_user");
    assert_eq!(OLD.class("warrior")?.at(3)?, OLD.attack(18)?);
    let undead = NEW.creature("undead")?;
    assert!(list(NEW.creatures()).contains(&undead) && undead.at(9)?.get() == 4);
    assert_eq!(bx.monster("4+1".parse()?)?.get(), 15);
    let bands: &'static [HitDice] = bx.monster_bands();
    assert!(bands.contains(&"1+1".parse()?) && BARE.monster_bands().is_empty());
    value(class);
    Ok(())
}

#[test]
fn ratings() -> Result<(), Error> {
    let (chain, fighter): (ArmorClass, Attack) = (OLD.armor(5)?, OLD.attack(17)?);
    assert_eq!(
        [
            OLD.armor_in(Convention::Ascending, 15)?,
            OLD.read_armor("AC 5 [15]")?,
            OLD.read_armor_in(Convention::Ascending, "15")?
        ],
        [chain; 3]
    );
    assert_eq!(
        [
            OLD.attack_in(Convention::Ascending, 3)?,
            OLD.read_attack("THAC0 17")?,
            OLD.read_attack_in(Convention::Ascending, "+3")?
        ],
        [fighter; 3]
    );
    let printed: [Printed; 3] =
        [chain.descending()?, chain.ascending()?, chain.written_as(Convention::Ascending)?];
    assert_eq!(printed.map(Printed::get), [5, 15, 15]);
    let printed =
        [fighter.descending()?, fighter.ascending()?, fighter.written_as(Convention::Descending)?];
    assert_eq!(printed.map(|number| number.to_string()), ["17", "+3", "17"]);
    let both: [Both; 2] = [chain.both()?, fighter.both()?];
    assert_eq!(both.map(|both| both.to_string()), ["5 [15]", "17 [+3]"]);

    let (shielded, veteran) = (chain.improved(1)?, fighter.improved(2)?);
    assert!(shielded.is_better_than(chain)? && veteran.is_better_than(fighter)?);
    assert_eq!((shielded.get(), fighter.or_better(veteran)?.get(), fighter.game()), (4, 15, OLD));
    assert_eq!(BARE.attack(1)?.saturating_improved(99).get(), 2);
    assert_eq!(NEW.attack(4)?.stacked(NEW.attack(3)?)?.to_string(), "+7");
    assert_eq!(fighter.to_hit(chain)?, 12);
    assert_eq!(fighter.best_hit(D20::new(11)?, Modifier::new(1)?), Some(chain));

    assert_eq!(AscendingAc::<Adnd2e>::try_from(chain)?.get(), 15);
    assert_eq!(ArmorClass::from(AscendingAc::<Adnd2e>::new(15)?), chain);
    assert_eq!(Attack::from(Thac0::<Adnd2e>::try_from(fighter)?), fighter);
    value(chain);
    value(fighter);
    value(printed[0]);
    Ok(())
}

#[test]
fn matchups() -> Result<(), Error> {
    let (attack, armor, modifier) = (OLD.attack(18)?, OLD.armor(6)?, Modifier::new(1)?);
    let matchup: Matchup = attack.against(armor, modifier)?;
    assert_eq!(
        (matchup.game(), matchup.attack(), matchup.armor(), matchup.modifier()),
        (OLD, attack, armor, modifier)
    );
    let faces = [D20::new(10)?, D20::new(11)?];
    assert_eq!(faces.map(|face| matchup.resolve(face)), [Outcome::Miss, Outcome::Hit]);
    assert_eq!((matchup.needed(), matchup.hitting_faces().len()), (Some(faces[1]), 10));
    assert!(matchup.hits(&faces).eq([false, true]));
    let line: Explanation = matchup.explain(faces[1]).as_thac0()?.as_ascending()?.as_target()?;
    assert_eq!(line.as_armor_hit().outcome(), Outcome::Hit);
    let typed: thac0::Matchup<Adnd2e> = matchup.try_into()?;
    assert_eq!((typed.needed(), Matchup::from(typed)), (Some(faces[1]), matchup));
    value(matchup);
    value(line);
    Ok(())
}

#[test]
fn swings() -> Result<(), Error> {
    let matchup = NEW.attack(8)?.against(NEW.armor(18)?, Modifier::NONE)?;
    let swing: Swing =
        matchup.swing().threat(ThreatRange::new(19)?)?.confirm_bonus(Modifier::new(4)?)?;
    // Two faces threaten, and fifteen confirm.
    assert_eq!(swing.odds().of(Outcome::Critical), Ratio::new(2 * 15, 400)?);
    assert_eq!(swing.advantage()?.odds().any_hit(), Ratio::new(400 - 9 * 9, 400)?);
    assert_eq!(swing.disadvantage()?.odds().any_hit(), Ratio::new(11 * 11, 400)?);
    assert!(swing.threatens(D20::new(19)?) && swing.matchup() == matchup);
    let swing = swing
        .criticals(Criticals::Never)
        .concealment(Concealment::new(50)?)
        .add_dice("1d4".parse()?)?;
    let roll = swing.roll(&mut script(&[(20, 8), (4, 2), (100, 50)]))?;
    assert_eq!((roll.concealed(), swing.explain(roll).outcome()), (true, Outcome::Miss));
    assert_eq!(swing.settings().criticals, Criticals::Never);
    value(swing);
    Ok(())
}

#[test]
fn adjustments() -> Result<(), Error> {
    const EFFECTS: &[Adjustment<'_>] =
        &[Adjustment::attack("sword", 2), Adjustment::armor("shield", 1)];
    let adjusted: Adjusted<'_> = OLD.attack(18)?.against_with(OLD.armor(6)?, EFFECTS)?;
    assert_eq!(adjusted.matchup().needed(), Some(D20::new(11)?));
    assert!(adjusted.items().eq([(EFFECTS[0], true), (EFFECTS[1], true)]));
    let line: Itemized<'_> =
        adjusted.explain(D20::new(10)?).as_thac0()?.as_ascending()?.as_target()?;
    assert_eq!(line.as_armor_hit().outcome(), Outcome::Miss);
    let swing = adjusted.matchup().swing();
    assert_eq!(adjusted.explain_roll(swing, swing.roll(&mut |_| 11)?)?.outcome(), Outcome::Hit);
    value(adjusted);
    value(line);
    Ok(())
}

#[test]
fn a_full_round() -> Result<(), Error> {
    let needed = |all: FullRound| -> Vec<i32> {
        round(all).iter().map(|matchup| matchup.needed().unwrap().get()).collect()
    };
    let (base, armor) = (NEW.attack(11)?, NEW.armor(20)?);
    assert_eq!(needed(base.full_round(armor, Modifier::new(5)?)?), [4, 9, 14]);
    let effects = [Adjustment::attack("sword", 5)];
    assert_eq!(needed(base.against_with(armor, &effects)?.full_round()?), [4, 9, 14]);
    let attacks: Iteratives = base.iteratives(Modifier::new(-2)?)?;
    assert_eq!(attacks.to_string(), "+9/+4/-1");
    assert!(round(attacks).into_iter().map(Attack::get).eq([9, 4, -1]));
    Ok(())
}

#[test]
fn converters() -> Result<(), Error> {
    // B/X has AC 9 [10] for no armour, and the second edition AC 10 [10].
    let bx = Game::of::<Bx>();
    for (keep, armor, attack) in
        [(Keep::Unarmored, 6, 18), (Keep::Descending, 5, 17), (Keep::Ascending, 6, 18)]
    {
        let converter: Converter = Converter::new(bx, OLD, keep)?;
        assert_eq!(converter.armor(bx.armor(5)?)?, OLD.armor(armor)?);
        assert_eq!(converter.attack(bx.attack(17)?)?, OLD.attack(attack)?);
        assert!(converter.is_exact());
        plain(converter);
        plain(keep);
    }
    assert_eq!(Keep::default(), Keep::Unarmored);
    assert!(!Converter::new(bx, Game::of::<BxBetween>(), Keep::Unarmored)?.is_exact());
    Ok(())
}

#[test]
fn what_would_not_compile_is_an_error() -> Result<(), Error> {
    let (attack, armor) = (BARE.attack(0)?, BARE.armor(10)?);
    let swing = attack.against(armor, Modifier::NONE)?.swing();
    assert_eq!(kind(swing.threat(ThreatRange::new(19)?)), ErrorKind::Unsupported);
    assert_eq!(kind(armor.descending()), ErrorKind::Unsupported);
    assert_eq!(kind(attack.against(OLD.armor(10)?, Modifier::NONE)), ErrorKind::Mismatch);
    assert_eq!(kind(Thac0::<Adnd2e>::try_from(attack)), ErrorKind::Mismatch);
    assert_eq!(kind(BARE.armor(13)), ErrorKind::OutOfRange);
    Ok(())
}

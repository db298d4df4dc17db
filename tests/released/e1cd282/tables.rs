//! `derive(Table)` over every format and type of field, and the built-in tables.

use thac0::systems::*;
use thac0::*;

use super::program::{plain, value};

// No other derive, since none is needed.
#[derive(Table)]
#[table(file = "files/might.csv", by = "Score", format = "csv")]
struct Might {
    #[table(blank = 0)]
    to_hit: Modifier,
    #[table(column = "AC shift", negate)]
    defense: i8,
    max_load: u32,
    bend_bars: Option<u8>,
}

#[derive(Table)]
#[table(file = "files/gear.md", by_name = "Weapon", table = "Arms", format = "markdown")]
#[table(where(Reach = "Near"), skip = ["Fist"], crate = ::thac0)]
pub struct Arm {
    damage: DiceSum,
    critical: Option<CriticalHit>,
    note: &'static str,
}

#[derive(Table)]
#[table(file = "files/beasts.html", by_name = "Beast", format = "html")]
struct Beast {
    hd: HitDice,
    ac: DescendingAc<Bx>,
    thac0: Thac0<Bx>,
    #[table(column = "Bonus")]
    attack: Option<AttackBonus<Bx>>,
    threat: ThreatRange,
    share: Ratio,
}

#[derive(Table)]
#[table(file = "files/ranks.2da", by = "RANK", format = "2da")]
struct Rank {
    pay: Option<i64>,
    troops: usize,
}

#[derive(Table)]
#[table(file = "files/saves.txt", by = "Level", format = "aligned")]
struct Saves {
    #[table(columns = ["Poison", "Dragon breath"])]
    against: [i32; 2],
}

// Each of these must stay usable in a const.
const MIGHTY: &Might = checked!(Might::at(18));
const MIGHTIEST: &Might = checked!(Might::at_percentile(18, 100));
const SABRE: &Arm = Arm::of(ArmName::Sabre);
const NAME: &str = ArmName::WarPick.name();

#[test]
fn by_score() -> Result<(), Error> {
    let cells = |row: &'static Might| (row.to_hit.get(), row.defense, row.max_load, row.bend_bars);
    assert_eq!([cells(Might::at(-7)?), cells(&Might::ROWS[0])], [(-2, -1, 10, None); 2]);
    assert_eq!([cells(Might::at(4)?), cells(Might::at(17)?)], [(0, 0, 90, Some(5)); 2]);
    assert_eq!(cells(MIGHTY), (1, 1, 200, Some(15)));
    assert_eq!(cells(Might::at_percentile(18, 50)?), (2, 1, 300, Some(20)));
    assert_eq!(cells(Might::at_percentile(18, 51)?), (3, 2, 400, Some(30)));
    assert_eq!(cells(MIGHTIEST), (4, 2, 500, Some(40)));
    assert_eq!(cells(Might::at(99)?), (5, 3, 1500, Some(60)));
    assert!(Might::at_percentile(17, 50).is_err());

    let (recruit, captain) = (Rank::at(1)?, Rank::at(3)?);
    assert_eq!(
        [(recruit.pay, recruit.troops), (captain.pay, captain.troops)],
        [(None, 0), (Some(75), 40)]
    );
    assert_eq!([Saves::at(3)?.against, Saves::at(4)?.against], [[13, 16], [11, 14]]);
    assert_eq!(Saves::at(7).err().map(|error| error.kind()), Some(ErrorKind::OutOfRange));
    Ok(())
}

#[test]
fn by_name() -> Result<(), Error> {
    assert_eq!((SABRE.damage, SABRE.note), (DiceSum::new(1, 6, 1)?, "curved blade"));
    assert_eq!(SABRE.critical, Some(CriticalHit::new(ThreatRange::new(18)?, 2)?));
    assert_eq!(Arm::of(ArmName::Cudgel).critical, None);
    assert_eq!((NAME, "war_pick".parse::<ArmName>()?), ("War pick", ArmName::WarPick));
    assert_eq!(
        (ArmName::ALL[1].to_string().as_str(), Arm::ROWS[1].damage),
        (NAME, DiceSum::new(2, 4, 0)?)
    );
    value(ArmName::Sabre);

    let Beast { hd, ac, thac0, attack, threat, share } = Beast::of(BeastName::BogHound);
    assert_eq!((*hd, *share), (HitDice::new(2, 1)?, Ratio::new(3, 4)?));
    assert_eq!([ac.get(), thac0.get(), attack.unwrap().get(), threat.get()], [6, 17, 2, 19]);
    let moth = Beast::of(BeastName::Moth);
    assert_eq!((moth.hd, moth.ac.get(), moth.attack), (HitDice::UNDER_ONE, -1, None));
    Ok(())
}

#[test]
fn built_in_abilities() -> Result<(), Error> {
    let strength: &'static Adnd2eStrength = Adnd2eStrength::at_percentile(18, 100)?;
    let Adnd2eStrength { to_hit, damage, .. } = *strength;
    assert_eq!((to_hit, damage, Adnd2eStrength::at(18)?.damage), (Modifier::new(3)?, 6_i32, 2));
    let Adnd2eDexterity { missile, defense, .. } = *Adnd2eDexterity::at(18)?;
    assert_eq!((missile, defense), (Modifier::new(2)?, 4_i32));
    let BxStrength { to_hit, damage, .. } = *BxStrength::at(16)?;
    assert_eq!((to_hit, damage), (Modifier::new(2)?, 2_i32));
    let BxDexterity { missile, defense, .. } = *BxDexterity::at(3)?;
    assert_eq!((missile, defense), (Modifier::new(-3)?, -3_i32));
    for score in 1..=50 {
        assert_eq!(Dnd35Ability::at(score)?.modifier, Modifier::new(score / 2 - 5)?);
    }
    assert!(Adnd2eStrength::ROWS.contains(strength));
    plain((
        Adnd2eStrength::ROWS[0],
        Adnd2eDexterity::ROWS[0],
        BxStrength::ROWS[0],
        BxDexterity::ROWS[0],
        Dnd35Ability::ROWS[0],
    ));
    Ok(())
}

#[test]
fn built_in_equipment() -> Result<(), Error> {
    assert_eq!(
        Adnd2eArmor::of(Adnd2eArmorName::ChainMail).armor_class,
        DescendingAc::<Adnd2e>::new(5)?
    );
    assert_eq!(BxArmor::of("Plate Mail".parse()?).armor_class, DescendingAc::<Bx>::new(3)?);
    let Dnd35Armor { bonus, max_dexterity, .. } = *Dnd35Armor::of(Dnd35ArmorName::FullPlate);
    assert_eq!((bonus, max_dexterity), (8_i32, Some(1_i32)));
    assert_eq!(Dnd35Armor::of(Dnd35ArmorName::Buckler).max_dexterity, None);
    let Dnd35Weapon { damage, critical, .. } = *Dnd35Weapon::of(Dnd35WeaponName::Scythe);
    assert_eq!(
        (damage, critical),
        (DiceSum::new(2, 4, 0)?, CriticalHit::new(ThreatRange::NATURAL_20, 4)?)
    );
    assert!(Dnd35WeaponName::ALL.contains(&Dnd35WeaponName::Scythe));
    plain((Adnd2eArmor::ROWS[0], BxArmor::ROWS[0], Dnd35Armor::ROWS[0], Dnd35Weapon::ROWS[0]));
    value(BxArmorName::Leather);
    Ok(())
}

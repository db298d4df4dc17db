//! The built-in tables, against the books.

use thac0::Error;
use thac0::systems::{
    Adnd2eArmor, Adnd2eArmorName, Adnd2eDexterity, Adnd2eStrength, BxArmor, BxArmorName,
    BxDexterity, BxStrength, BxWeapon, Dnd5eAbility, Dnd5eArmor, Dnd5eWeapon, Dnd35Ability,
    Dnd35Armor, Dnd35Weapon,
};

#[test]
fn abilities_follow_the_books() -> Result<(), Error> {
    for score in 1..=50 {
        assert_eq!(Dnd35Ability::at(score)?.modifier.get(), (score - 10).div_euclid(2));
        let fifth = Dnd5eAbility::at(score).ok().map(|row| row.modifier.get());
        assert_eq!(fifth, (score <= 30).then_some((score - 10).div_euclid(2)));
    }
    let bx = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3];
    for (score, bonus) in (3..).zip(bx) {
        let (strength, dexterity) = (BxStrength::at(score)?, BxDexterity::at(score)?);
        assert_eq!(
            [strength.to_hit.get(), strength.damage, dexterity.missile.get(), dexterity.defense],
            [bonus; 4]
        );
    }
    let damage =
        |percentile| Adnd2eStrength::at_percentile(18, percentile).ok().map(|row| row.damage);
    assert_eq!(
        [0, 1, 75, 76, 91, 100, 101].map(damage),
        [None, Some(3), Some(3), Some(4), Some(5), Some(6), None]
    );
    let compiled = thac0::dynamic::Table::<Adnd2eStrength>::compiled();
    for (score, percentile) in (17..=18).flat_map(|score| (0..=101).map(move |own| (score, own))) {
        assert_eq!(
            compiled.at_percentile(score, percentile).ok(),
            Adnd2eStrength::at_percentile(score, percentile).ok()
        );
    }
    assert_eq!((Adnd2eStrength::at(18)?.damage, Adnd2eDexterity::at(18)?.defense), (2, 4));
    assert!(
        Adnd2eStrength::at_percentile(17, 50).is_err()
            && BxStrength::at(19).is_err()
            && BxStrength::at(i32::MIN).is_err()
    );
    Ok(())
}

#[test]
fn equipment_is_found_by_its_spoken_name() -> Result<(), Error> {
    assert_eq!(Adnd2eArmor::of(Adnd2eArmorName::ChainMail).armor_class.get(), 5);
    assert_eq!(BxArmor::of(BxArmorName::PlateMail).armor_class.get(), 3);
    let tower = Dnd35Armor::of("Tower Shield".parse()?);
    assert_eq!((tower.bonus, tower.max_dexterity), (4, Some(2)));
    let falchion = Dnd35Weapon::of("falchion".parse()?);
    assert_eq!((falchion.damage, falchion.critical), ("2d4".parse()?, "18-20/x2".parse()?));
    let hammer = Dnd35Weapon::of("gnome hooked hammer".parse()?);
    assert_eq!((hammer.damage, hammer.critical), ("1d8".parse()?, "x3".parse()?));
    assert_eq!(Adnd2eArmor::of("bronze plate mail".parse()?).armor_class.get(), 4);
    assert_eq!(BxWeapon::of("two-handed sword".parse()?).damage, "1d10".parse()?);
    for (name, class, most) in
        [("leather", 11, None), ("half plate", 15, Some(2)), ("plate", 18, Some(0))]
    {
        let armor = Dnd5eArmor::of(name.parse()?);
        assert_eq!((armor.armor_class.get(), armor.max_dexterity), (class, most));
    }
    for (name, damage, two_handed, finesse) in [
        ("light crossbow", "1d8", "", false),
        ("spear", "1d6", "1d8", false),
        ("whip", "1d4", "", true),
    ] {
        let weapon = Dnd5eWeapon::of(name.parse()?);
        assert_eq!(
            (weapon.damage, weapon.two_handed, weapon.finesse),
            (damage.parse()?, two_handed.parse().ok(), finesse)
        );
    }
    Ok(())
}

#[test]
fn armour_limits_dexterity() -> Result<(), Error> {
    let [clumsy, nimble] = [thac0::Modifier::new(-1)?, thac0::Modifier::new(4)?];
    for (name, points) in [("leather", [-1, 4]), ("hide", [-1, 2]), ("plate", [0, 0])] {
        let armor = Dnd5eArmor::of(name.parse()?);
        assert_eq!([clumsy, nimble].map(|own| armor.dexterity_points(own)), points);
    }
    let half_plate = Dnd35Armor::of("half-plate".parse()?);
    assert_eq!([clumsy, nimble].map(|own| half_plate.dexterity_points(own)), [-1, 0]);
    Ok(())
}

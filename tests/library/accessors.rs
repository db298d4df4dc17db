//! What a value says of itself, for a program that writes its own menus, logs and messages.

use std::ops::RangeInclusive;

use crate::common::{dice, die, matchup, plus, rolled, sum};
use thac0::dynamic::{self, Convention, Converter, Game, Keep, find};
use thac0::systems::{Bx, Dnd35, Dnd35Creature};
use thac0::{
    Adjustment, Attack, AttackBonus, Concealment, Criticals, Dice, Error, ErrorKind, HasCreatures,
    HasMonsters, Modifier, Progression, Ratio, Side, Thac0, ThreatRange,
};

#[test]
fn a_game_tells_which_rules_it_has() -> Result<(), Error> {
    use Convention::{Ascending, Descending};
    for (name, conventions, confirms, has_monsters) in [
        ("bx", (Descending, Descending), false, true),
        ("target20", (Descending, Ascending), false, true),
        ("dnd35", (Ascending, Ascending), true, false),
        ("dnd5e", (Ascending, Ascending), false, false),
    ] {
        let game = find(name)?;
        assert_eq!((game.armor_convention(), game.attack_convention()), conventions, "{name}");
        assert_eq!((game.has_confirmation(), game.has_monsters()), (confirms, has_monsters));
        assert_eq!(game.monster_bands().is_empty(), !has_monsters, "{name}");
    }
    assert_eq!(Bx::MONSTER_BANDS[..3], ["1/2", "1+1", "2+1"].map(dice));
    assert_eq!(find("bx")?.monster_bands(), Bx::MONSTER_BANDS);
    assert_eq!((Dnd35::CREATURES.len(), Dnd35::CREATURES[3]), (15, Dnd35Creature::Dragon));
    Ok(())
}

#[test]
fn a_dynamic_rating_is_read_improved_and_converted() -> Result<(), Error> {
    let bx = find("bx")?;
    let (chain, veteran) = (bx.read_armor("AC 5")?, bx.read_attack("THAC0 17")?);
    assert_eq!(bx.read_armor_in(Convention::Ascending, "14")?, chain);
    assert_eq!(bx.read_attack_in(Convention::Ascending, "2")?, veteran);
    assert_eq!((chain.game(), chain.both()?.to_string()), (bx, "5 [14]".to_owned()));
    assert_eq!(veteran.written_as(Convention::Ascending)?.to_string(), "+2");
    assert_eq!([chain.improved(2)?.get(), chain.saturating_improved(99).get()], [3, -10]);
    assert_eq!(chain.improved(99).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(bx.read_armor("5 [15]").unwrap_err().kind(), ErrorKind::WrongConvention);
    for other in [19, 17] {
        assert_eq!(veteran.or_better(bx.attack(other)?)?, veteran);
        assert_eq!(bx.attack(other)?.or_better(veteran)?, veteran);
    }
    // +2 and +3 make +5.
    assert_eq!(veteran.stacked(bx.attack(16)?)?, bx.attack(14)?);
    assert_eq!(
        format!("{bx:?} {chain:?} {:?}", bx.class("elf")?),
        "Game(Bx) ArmorClass<Bx>(5) Class<Bx>(elf)"
    );
    Ok(())
}

#[test]
fn a_dynamic_matchup_does_what_the_typed_one_does() -> Result<(), Error> {
    let typed = matchup::<Bx>(19, 5, 1);
    let any = dynamic::Matchup::from(typed);
    assert_eq!((any.game(), any.try_into()), (Game::of::<Bx>(), Ok(typed)));
    assert_eq!(thac0::Matchup::<Dnd35>::try_from(any).unwrap_err().kind(), ErrorKind::Mismatch);
    let line = any.explain(die(9));
    assert_eq!(
        line.as_ascending()?.to_string(),
        "rolled 9 + 0 (attack) + 1 = 10 vs AC 14: miss by 4"
    );
    assert_eq!(
        line.as_target()?.to_string(),
        "rolled 9 + 0 (attack) + 5 (AC) + 1 = 15 vs 19: miss by 4"
    );
    let rerolling = typed.swing().best_of_three()?.reroll_worst()?;
    assert_eq!(any.swing().best_of_three()?.reroll_worst()?, rerolling.into());
    let attacks = find("dnd35")?.attack(11)?.iteratives(plus(-2))?;
    assert!(attacks.map(dynamic::Attack::get).eq([9, 4, -1]));
    Ok(())
}

#[test]
fn a_dynamic_converter_knows_whether_it_is_exact() -> Result<(), Error> {
    let (bx, second) = (find("bx")?, find("adnd2e")?);
    let kept = Converter::new(bx, second, Keep::Descending)?;
    assert_eq!(kept.armor(bx.armor(5)?)?.get(), 5);
    assert_eq!(Converter::new(bx, second, Keep::default())?.armor(bx.armor(5)?)?.get(), 6);
    assert!(kept.is_exact());
    // A natural 20 always hits in one, and not in the other.
    assert!(!Converter::new(second, find("adnd1e")?, Keep::Descending)?.is_exact());
    for (from, to) in [(bx, find("dnd35")?), (find("dnd35")?, bx)] {
        let refused = Converter::new(from, to, Keep::Descending).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::Unsupported);
    }
    Ok(())
}

#[test]
fn a_swing_and_its_roll_give_back_what_went_into_them() -> Result<(), Error> {
    let (matchup, blur) = (matchup::<Dnd35>(8, 18, 0), Concealment::new(20)?);
    let usual = matchup.swing().settings();
    assert_eq!((usual.criticals, usual.threat), (Criticals::default(), ThreatRange::default()));
    assert_eq!(usual.confirm_bonus, Modifier::default());
    let swing = matchup.swing().concealment(blur).advantage().add_dice(sum("1d4-1d6+1"))?;
    let settings = swing.settings();
    assert_eq!((swing.matchup(), settings.concealment), (matchup, blur));
    assert!(settings.advantage && !settings.disadvantage);
    assert!(settings.added_dice().eq([4, -6]) && settings.added_plus() == 1);
    assert_eq!(rolled(swing, &[3, 15, 4, 2, 77]).percentile(), Some(77));
    assert_eq!(rolled(swing, &[3, 2, 4, 2]).percentile(), None);
    Ok(())
}

#[test]
fn small_values_give_back_their_parts() -> Result<(), Error> {
    let ring = Adjustment::armor("ring", 2).kind("deflection");
    assert_eq!(
        (ring.label(), ring.kind_name(), ring.side(), ring.points()),
        ("ring", "deflection", Side::Armor, 2)
    );
    assert_eq!(ring.to_string(), "ring (+2 to the armour)");
    let rest = Ratio::new(22, 40)?.complement()?;
    assert_eq!((rest.numerator(), rest.denominator()), (9, 20));
    assert_eq!(Ratio::ONE.complement(), Ok(Ratio::ZERO));
    assert_eq!(Ratio::new(3, 2)?.complement().unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!([i32::from(plus(50).negated()), i32::from(-plus(-3))], [-50, 3]);
    Ok(())
}

#[test]
fn a_progression_and_dice_can_be_written_by_hand() -> Result<(), Error> {
    struct Squire;

    impl Progression for Squire {
        type System = Dnd35;

        fn at(&self, level: i32) -> Result<Attack<Dnd35>, Error> {
            if !self.levels().contains(&level) {
                return Err(Error::out_of_range("squire level", level, self.levels()));
            }
            AttackBonus::new(level / 2)
        }

        fn levels(&self) -> RangeInclusive<i32> {
            1..=10
        }
    }

    struct Counting(i32);

    impl Dice for Counting {
        fn roll(&mut self, _: i32) -> i32 {
            self.0 += 1;
            self.0
        }
    }

    assert_eq!(Squire::multiclass(&[(Squire, 7)])?.get(), 3);
    assert_eq!(Squire::multiclass(&[(Squire, 11)]).unwrap_err().kind(), ErrorKind::OutOfRange);
    let any: &mut dyn Dice = &mut Counting(0);
    assert_eq!(sum("3d6").roll(any)?, 1 + 2 + 3);
    Ok(())
}

// Values can cross threads.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Thac0<Bx>, thac0::damage::Strike<Bx>, thac0::Itemized<'_, Bx>)>();
    crosses_threads::<(Game, dynamic::Strike, dynamic::LoadError, Error)>();
};

//! From character sheet to hit points in AD&D 2e, with no arithmetic on an armour class, an attack
//! or damage.
//!
//! `cargo run --example party [SEED]`

use thac0::check::Check;
use thac0::damage::{Damage, DamageOdds};
use thac0::systems::{Adnd2e, Adnd2eArmor, Adnd2eArmorName, Adnd2eClass, Adnd2eStrength};
use thac0::{Adjusted, Adjustment, DiceSum, Error, Modifier};

const SWORD_PLUS: i32 = 1;
/// The orc drinks its potion at the start of this round.
const VANISHES_IN: u32 = 2;
const SAVE_AGAINST_POISON: i32 = 13;
const HIT_POINTS: i32 = 16;

fn show(title: &str, adjusted: Adjusted<'_, Adnd2e>, damage: Damage) -> Result<(), Error> {
    let strike = adjusted.matchup().swing().dealing(damage)?;
    let odds = strike.damage_odds()?;
    println!("{title}\n  {adjusted}");
    println!(
        "  hits {}, for {:.2} damage a round; two blows fell the orc with a chance of {:.2}\n",
        strike.swing().odds().any_hit(),
        strike.mean()?,
        [&odds, &odds].into_iter().sum::<DamageOdds>().at_least(HIT_POINTS)
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(3), |text| {
        text.parse().map_err(|_| format!("the seed is {text}; give a whole number"))
    })?;
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut dice = |sides: i32| rng.i32(1..=sides);

    let fighter = Adnd2eClass::Fighter.at(3)?;
    let strength = Adnd2eStrength::at_percentile(18, 76)?;
    let damage = Damage::new(DiceSum::new(1, 8, SWORD_PLUS)?.plus(strength.damage)?);
    let orc = Adnd2eArmor::of(Adnd2eArmorName::ScaleMail).armor_class;

    let mut effects = vec![
        Adjustment::roll("Strength 18/76", strength.to_hit),
        Adjustment::attack("sword +1", SWORD_PLUS),
        Adjustment::roll("bless", Modifier::new(1)?),
    ];
    let before = effects.clone();
    effects.push(Adjustment::armor("invisible", 4));
    let (visible, hidden) =
        (fighter.against_with(orc, &before)?, fighter.against_with(orc, &effects)?);
    show(
        &format!("A third-level fighter, {damage}, against an orc in scale mail"),
        visible,
        damage,
    )?;
    show("Once the orc is invisible", hidden, damage)?;

    let mut hit_points = HIT_POINTS;
    for round in 1.. {
        if round == VANISHES_IN {
            println!("The orc vanishes.");
        }
        let adjusted = if round < VANISHES_IN { visible } else { hidden };
        let strike = adjusted.matchup().swing().dealing(damage)?;
        let (roll, points) = strike.roll(&mut dice)?;
        println!("Round {round}: {}", adjusted.explain_strike(&strike, roll, points)?);
        hit_points -= points;
        if hit_points <= 0 {
            break;
        }
    }
    println!("The orc falls, and its purse hides a poisoned needle.");

    let save = Check::save::<Adnd2e>(SAVE_AGAINST_POISON)?.plus(Modifier::new(1)?)?;
    println!("A save with a ring +1 passes {}: {}", save.chance(), save.roll(&mut dice)?);
    Ok(())
}

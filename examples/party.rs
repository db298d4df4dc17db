//! From character sheet to hit in AD&D 2e, with no arithmetic on an armour class or an attack.
//!
//! `cargo run --example party [SEED]`

use thac0::systems::{Adnd2e, Adnd2eArmor, Adnd2eArmorName, Adnd2eClass, Adnd2eStrength};
use thac0::{Adjusted, Adjustment, DiceSum, Error, Modifier};

const SWORD_PLUS: i32 = 1;
/// The orc drinks its potion at the start of this round.
const VANISHES_IN: u32 = 2;

fn show(title: &str, adjusted: Adjusted<'_, Adnd2e>, damage: DiceSum) -> Result<(), Error> {
    let odds = adjusted.matchup().swing().odds();
    let mean = damage.mean()?;
    println!("{title}\n  {adjusted}");
    println!(
        "  hits {}, for {:.2} damage a round\n",
        odds.any_hit(),
        odds.mean_damage(mean, mean)?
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
    let damage = DiceSum::new(1, 8, strength.damage + SWORD_PLUS)?;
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

    let mut hit_points = 16;
    for round in 1.. {
        if round == VANISHES_IN {
            println!("The orc vanishes.");
        }
        let adjusted = if round < VANISHES_IN { visible } else { hidden };
        let roll = adjusted.matchup().swing().roll(&mut dice)?;
        println!("Round {round}: {}", adjusted.explain(roll.face()));
        if roll.outcome().is_hit() {
            let dealt = damage.roll(&mut dice)?;
            hit_points -= dealt;
            println!("  {dealt} damage");
        }
        if hit_points <= 0 {
            break;
        }
    }
    println!("The orc falls.");
    Ok(())
}

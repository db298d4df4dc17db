use thac0::systems::Bx;
use thac0::{Attack, D20, DescendingAc, HitDice, Modifier, checked};

#[derive(thac0::System)]
#[system(
    armor(convention = "descending", wurst = 9, best = -3, unarmored = 9),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
    classes(fighter(rows("1" = 19))),
    monsters(from("0" = 20)),
)]
pub struct Game;

#[derive(thac0::Progression)]
#[progression(system = Game)]
pub enum Job {
    #[progression(rows("1" = 19))]
    Squire,
}

#[derive(thac0::Converter)]
#[converter(from = Game, to = Bx, keep = "descending", exact)]
pub struct Export;

const ORC: DescendingAc<Game> = checked!(DescendingAc::new(6));
const FIGHTER: Attack<Game> = checked!(GameClass::Fighter.at(1));

fn main() -> Result<(), thac0::Error> {
    println!("{}", FIGHTER.against(ORC, Modifier::NONE).resolve(D20::new(13)?));
    println!("{}", Game::monster(HitDice::UNDER_ONE)?.to_hit(ORC));
    println!("{} {}", Export::armor(ORC)?, Job::Squire.at(1)?);
    Ok(())
}

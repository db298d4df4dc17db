#[derive(thac0::System)]
#[system(
    armor(convention = "ascending", worst = 9, best = -3, unarmored = 9),
    attack(worst = 0, best = 20),
    roll(natural_1 = "miss", natural_20 = "hit"),
)]
pub struct Game;

fn main() {}

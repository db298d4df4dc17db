#[derive(thac0::System)]
#[system(
    armor(convention = "between", worst = 0, best = 19, unarmored = 0, pivot = 20),
    attack(worst = 1, best = 20),
    roll(natural_1 = "miss", natural_20 = "hit")
)]
pub struct Game;

fn main() {}

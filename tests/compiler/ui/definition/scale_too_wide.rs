#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3, unarmored = 9),
    attack(worst = 100, best = -100),
    roll(natural_1 = "miss", natural_20 = "hit"),
)]
pub struct Game;

fn main() {}

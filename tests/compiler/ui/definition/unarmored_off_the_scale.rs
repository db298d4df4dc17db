#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3, unarmored = 10),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
)]
pub struct Game;

fn main() {}

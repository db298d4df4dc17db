#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3, unarmored = 9),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
    armour(convention = "descending", worst = 9, best = -3, unarmored = 9),
)]
pub struct Game;

fn main() {}

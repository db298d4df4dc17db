#[derive(thac0::System)]
#[system(
    armor(convention = "between", worst = 0, best = 19, unarmored = 0),
    attack(convention = "descending", worst = 20, best = 1)
)]
pub struct Game;

fn main() {}

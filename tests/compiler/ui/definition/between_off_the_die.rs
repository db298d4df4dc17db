#[derive(thac0::System)]
#[system(
    armor(convention = "between", worst = 0, best = 20, unarmored = 0),
    attack(worst = 0, best = 20)
)]
pub struct Game;

fn main() {}

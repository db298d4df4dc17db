#[derive(thac0::System)]
#[system(
    armor(convention = descending, worst = "9", best = -3.0, unarmored = 9),
    attack(worst = 20, best = 1),
    roll = "miss",
)]
pub struct Game;

fn main() {}

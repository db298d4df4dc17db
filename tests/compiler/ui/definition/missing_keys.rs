#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3),
    attack(worst = 20, best = 1),
)]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(file = "../../../../examples/duel/barrow.toml", attack(worst = 20, best = 1))]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3, unarmored = 9),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
    monsters(from("0" = 20, "1/2" = 20, "1+3" = 19, "2-3" = 18, "9" = 12), last = 6),
)]
pub struct Game;

fn main() {}

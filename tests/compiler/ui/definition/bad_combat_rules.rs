#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 10, best = -10, unarmored = 10),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
    combat(multiclass = "add", stacking = ["dodge", ""], critical_damage = "double", least_damage = -1)
)]
struct Game;

fn main() {}

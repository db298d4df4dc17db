#[derive(thac0::System)]
#[system(armor(convention = "ascending", worst = 0, best = 30, unarmored = 10))]
#[system(attack(worst = 0, best = 20), window(top = "critical"))]
#[system(roll(natural_1 = "miss", natural_20 = "threat", threats_must_hit = true))]
#[system(classes(knight(rows(1 = 1), also = ["Squire"]), squire(rows(1 = 0))))]
#[system(stored_by_name, class_derive(serde::Serialize))]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(
    armor(convention = "descending", worst = 9, best = -3, unarmored = 9),
    attack(worst = 20, best = 1),
    roll(natural_1 = "miss", natural_20 = "hit"),
    classes(
        "self"(rows("1" = 19)),
        "3rd rank"(rows("1" = 19)),
        magic_user(rows("1" = 19)),
        "Magic-User"(rows("1" = 19)),
        magicuser(rows("1" = 19)),
        "A L L"(rows("1" = 19)),
        " "(rows("1" = 19)),
    ),
)]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(file = "not_found.toml")]
pub struct Game;

fn main() {
    let _ = GameClass::Fighter.at(1);
}

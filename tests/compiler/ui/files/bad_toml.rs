#[derive(thac0::System)]
#[system(file = "bad_toml.toml")]
pub struct Game;

fn main() {}

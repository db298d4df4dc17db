#[derive(thac0::System)]
#[system(fiel = "rules.toml")]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(file = "many_mistakes.toml")]
pub struct Game;

fn main() {}

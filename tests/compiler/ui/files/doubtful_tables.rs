#[derive(thac0::System)]
#[system(file = "doubtful_tables.toml")]
pub struct Game;

fn main() {}

#[derive(thac0::System)]
#[system(file = ".")]
pub struct Game;

fn main() {}

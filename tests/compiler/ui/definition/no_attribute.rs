#[derive(thac0::System)]
pub struct Game;

fn main() {}

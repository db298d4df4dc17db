#[derive(thac0::System)]
#[system(crate = thac0::<u8>, extends = "bx")]
pub struct Game;

fn main() {}

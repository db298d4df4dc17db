use thac0::systems::Bx;

#[derive(thac0::Converter)]
#[converter(from = Bx, to = String)]
pub struct Trip;

fn main() {}

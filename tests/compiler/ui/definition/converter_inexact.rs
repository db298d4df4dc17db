use thac0::systems::{Bx, BxBetween};

#[derive(thac0::Converter)]
#[converter(from = Bx, to = BxBetween, exact)]
pub struct Trip;

fn main() {}

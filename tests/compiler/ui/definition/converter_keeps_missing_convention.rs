use thac0::systems::{Adnd2e, Dnd35};

#[derive(thac0::Converter)]
#[converter(from = Adnd2e, to = Dnd35, keep = "descending")]
pub struct Trip;

fn main() {}

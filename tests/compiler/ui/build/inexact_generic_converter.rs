use thac0::systems::{Bx, BxBetween};
use thac0::{DescendingAc, System};

#[derive(thac0::Converter)]
#[converter(from = Bx, to = S, exact)]
struct Export<S: System>(S);

fn main() {
    let _ = Export::<BxBetween>::armor(DescendingAc::UNARMORED);
}

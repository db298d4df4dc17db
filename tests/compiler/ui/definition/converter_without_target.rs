use thac0::DescendingAc;
use thac0::systems::Bx;

#[derive(thac0::Converter)]
#[converter(from = Bx, keep = "unarmed")]
pub struct Trip;

fn main() {
    let _ = Trip::armor(DescendingAc::<Bx>::UNARMORED);
}

use thac0::systems::Bx;
use thac0::{Thac0, checked};

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1-3" = 19, "5-6" = 17))]
    Squire,
}

pub const FIRST: Thac0<Bx> = checked!(Job::Squire.at(1));

fn main() {}

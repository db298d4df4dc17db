use thac0::systems::Bx;
use thac0::{Thac0, checked};

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1" = 19, "2" = -90, "3" = -91))]
    Squire,
}

pub const SECOND: Thac0<Bx> = checked!(Job::Squire.at(2));

fn main() {}

use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub struct Job;

fn main() {}

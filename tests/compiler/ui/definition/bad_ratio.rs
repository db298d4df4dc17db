use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(levels = "1-20", ratio = "3/0")]
    Squire,
}

fn main() {}

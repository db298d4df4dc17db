use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(levels = "1+", start = 20, step = 1, every = 0)]
    Squire,
}

fn main() {}

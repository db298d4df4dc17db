use thac0::systems::BxBetween;

#[derive(thac0::Progression)]
#[progression(system = BxBetween)]
pub enum Job {
    #[progression(levels = "1-20", ratio = "3/4")]
    Squire,
}

fn main() {}

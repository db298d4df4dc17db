use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1" = 1, "2" = 2, "3" = 3))]
    Squire,
}

fn main() {}

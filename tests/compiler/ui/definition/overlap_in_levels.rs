use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1-4" = 19, "4-6" = 17))]
    Squire,
}

fn main() {}

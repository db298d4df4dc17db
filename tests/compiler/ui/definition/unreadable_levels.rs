use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("first" = 19, "6-4" = 17, "7-4000000000" = 14))]
    Squire,
    #[progression(rows(1-3 = 19))]
    Knight,
}

fn main() {}

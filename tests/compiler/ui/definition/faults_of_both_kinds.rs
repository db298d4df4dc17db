use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1" = 19, "3" = 17))]
    Squire,
    #[progression(rows("1" = 90))]
    Knight,
}

fn main() {}

use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(levels = "1-20")]
    Squire,
    #[progression(rows())]
    Knight,
    Page,
}

fn main() {}

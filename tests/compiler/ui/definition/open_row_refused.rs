use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(rows("1+" = 19), past_end = "refuse")]
    Squire,
}

fn main() {}

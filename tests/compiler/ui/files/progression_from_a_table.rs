use thac0::systems::Bx;

#[derive(thac0::Progression)]
#[progression(system = Bx)]
pub enum Job {
    #[progression(file = "doubtful.csv", column = "Sum")]
    Squire,
}

fn main() {}

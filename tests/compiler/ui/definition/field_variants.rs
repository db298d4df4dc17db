#[derive(Clone, Copy, thac0::Field)]
enum Cell {
    #[field(text = "t")]
    Turned,
    T,
    #[field(txet = "D")]
    Destroyed,
    #[field(text = "roll")]
    Roll(u8),
    Dice(u8, u8),
}

#[derive(Clone, Copy, thac0::Field)]
struct NoEnum;

#[derive(Clone, Copy, thac0::Field)]
enum Generic<T> {
    Any(T),
}

#[derive(Clone, Copy, thac0::Field)]
enum NoField {
    Letter(char),
}

fn main() {}

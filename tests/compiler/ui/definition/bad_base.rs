#[derive(thac0::System)]
#[system(extends = "adnd2")]
struct Misspelt;

#[derive(thac0::System)]
#[system(extends = "dnd35", armor(convention = "descending"))]
struct NoPivot;

#[derive(thac0::System)]
#[system(extends = "bx", attack(best = 6))]
struct TooNarrow;

fn main() {}

//! The keys that this release added to system files. `load.rs` puts the same files to these checks.

use thac0::Outcome::{Critical, Fumble, Hit, Miss};
use thac0::dynamic::{Game, Matchup};
use thac0::{D20, Modifier, Progression, System, ThreatRange};

#[derive(System)]
#[system(file = "files/pasted.toml", stored_by_name)]
pub struct Pasted;

#[derive(System)]
#[system(file = "files/strict.toml")]
struct Strict;

#[derive(System)]
#[system(file = "files/window.toml")]
struct Window;

#[derive(System)]
#[system(
    armor(convention = "between", worst = 0, best = 6, unarmored = 0),
    attack(worst = 1, best = 20)
)]
#[system(window(modifiers = "face", always_open = true, natural_20 = "miss", top = "plain"))]
#[system(classes(scout(rows("1+" = 20), also = ["guide"])))]
struct Inline;

#[derive(Clone, Copy, Progression)]
#[progression(system = Pasted)]
enum Job {
    #[progression(file = "files/matrix.csv", matrix = "across", format = "csv")]
    Squire,
    #[progression(file = "files/orders.html", table = "Lancers", column = "THAC0")]
    Lancer,
    #[progression(file = "files/counted.2da", column = "THAC0", first_level = 1)]
    Engineer,
}

/// Levels 1 to 5 of every class in `pasted.toml`.
const THAC0S: [i32; 5] = [21, 21, 18, 18, 15];

fn matchup(game: Game, attack: i32, armor: i32, modifier: i32) -> Matchup {
    let (attack, armor) = (game.attack(attack).unwrap(), game.armor(armor).unwrap());
    attack.against(armor, Modifier::new(modifier).unwrap()).unwrap()
}

pub fn hits(game: Game, attack: i32, armor: i32, modifier: i32) -> Vec<i32> {
    let matchup = matchup(game, attack, armor, modifier);
    (1..=20).filter(|&number| matchup.resolve(face(number)).is_hit()).collect()
}

fn face(number: i32) -> D20 {
    D20::new(number).unwrap()
}

pub fn check_pasted(game: Game) {
    assert_eq!((game.name(), game.title()), ("Orders", "The knightly orders"));
    for name in ["across", "down", "zero", "html", "spanned", "markdown", "counted"] {
        let class = game.class(name).unwrap();
        assert_eq!([1, 2, 3, 4, 5].map(|level| class.at(level).unwrap().get()), THAC0S, "{name}");
    }
    assert_eq!(game.class("Man at arms"), game.class("across"));
    assert_eq!(game.creature("wyrm").unwrap().at(3).unwrap().get(), 12);
    let monster = |dice: &str| game.monster(dice.parse().unwrap()).unwrap().get();
    assert_eq!(["1/2", "1", "1+1", "2", "2+1", "9"].map(monster), [19, 19, 16, 16, 13, 13]);

    // Above a gap of 20 only a natural 20 hits, and it must still reach the printed number.
    assert_eq!(hits(game, 20, 0, 3), [17, 18, 19, 20]);
    assert_eq!(hits(game, 20, -1, 3), [20]);
    assert!(hits(game, 20, -6, 0).is_empty());
    assert_eq!(hits(game, 20, -6, 1), [20]);
}

pub fn check_strict(game: Game) {
    // +2 against AC 15 prints 13, which a 13 only ties.
    let matchup = matchup(game, 2, 15, 0);
    assert_eq!(
        (matchup.attack().to_hit(matchup.armor()), matchup.needed()),
        (Ok(13), Some(face(14)))
    );
    let swing = matchup.swing().threat(ThreatRange::new(12).unwrap()).unwrap();
    assert_eq!(
        [13, 14].map(|number| swing.roll(&mut |_| number).unwrap().outcome()),
        [Miss, Critical]
    );
}

pub fn check_window(game: Game) {
    let raised = matchup(game, 12, 3, 2);
    assert_eq!(
        [3, 4, 13, 14, 15, 20].map(|number| raised.resolve(face(number))),
        [Miss, Hit, Hit, Critical, Miss, Fumble]
    );
    // The two points over 20 are added to the face.
    let mighty = matchup(game, 22, 5, 0);
    assert_eq!(
        [3, 4, 19, 20].map(|number| mighty.resolve(face(number))),
        [Miss, Hit, Critical, Miss]
    );
    assert!(hits(game, 4, 6, 0).is_empty() && !game.rolls_over());
}

#[test]
fn pasted_tables_and_whole_matrices() {
    check_pasted(Game::of::<Pasted>());
    assert_eq!("man-at-arms".parse(), Ok(PastedClass::Across));
    for job in [Job::Squire, Job::Lancer, Job::Engineer] {
        assert_eq!([1, 2, 3, 4, 5].map(|level| job.at(level).unwrap().get()), THAC0S);
    }
}

#[test]
fn ties_and_threats() {
    check_strict(Game::of::<Strict>());
}

#[test]
fn windows() {
    check_window(Game::of::<Window>());
    let inline = Game::of::<Inline>();
    assert_eq!(hits(inline, 20, 3, 0), Vec::from_iter(4..=19));
    assert_eq!(hits(inline, 4, 6, 0), [4]);
    assert_eq!([19, 20].map(|number| matchup(inline, 20, 3, 0).resolve(face(number))), [Hit, Miss]);
    assert_eq!("guide".parse(), Ok(InlineClass::Scout));
}

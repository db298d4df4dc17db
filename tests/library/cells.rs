//! Every cell of every built-in table, against plain arithmetic.

use crate::common::oracle::{PLAIN, Rules};
use thac0::RollsOver;
use thac0::systems::{
    Adnd1e, Adnd2e, BasicFantasy, Bx, BxBetween, BxMatrix, Dnd5e, Dnd35, Target20,
};

fn check<S: RollsOver>(rules: &Rules) {
    rules.check_every_cell::<S>();
    rules.check_matrix::<S>();
}

#[test]
fn bx() {
    check::<Bx>(&PLAIN);
}

#[test]
fn bx_matrix() {
    check::<BxMatrix>(&Rules { clamp: (2, 20), ..PLAIN });
}

#[test]
fn bx_between() {
    Rules { armor: ("between", 0, 19), attack: ("between", 1, 20), ..PLAIN }
        .check_every_cell::<BxBetween>();
}

#[test]
fn adnd1e() {
    let (naturals, repeat) = (("plain", "plain"), [(20, 6), (2, 1)]);
    check::<Adnd1e>(&Rules {
        attack: ("descending", 26, -5),
        naturals,
        repeat,
        shifts_armor: true,
        ..PLAIN
    });
}

#[test]
fn adnd2e() {
    check::<Adnd2e>(&Rules {
        armor: ("descending", 14, -12),
        attack: ("descending", 26, -20),
        ..PLAIN
    });
}

#[test]
fn basic_fantasy() {
    check::<BasicFantasy>(&Rules {
        armor: ("ascending", 5, 35),
        attack: ("ascending", -5, 25),
        ..PLAIN
    });
}

#[test]
fn dnd35() {
    let naturals = ("miss", "threat");
    check::<Dnd35>(&Rules {
        armor: ("ascending", 0, 80),
        attack: ("ascending", -10, 70),
        naturals,
        ..PLAIN
    });
}

#[test]
fn dnd5e() {
    let naturals = ("miss", "critical");
    check::<Dnd5e>(&Rules {
        armor: ("ascending", 0, 40),
        attack: ("ascending", -5, 25),
        naturals,
        ..PLAIN
    });
}

#[test]
fn target20() {
    check::<Target20>(&Rules { attack: ("ascending", -5, 36), pivot: 20, ..PLAIN });
}

//! The check behind a converter's `exact`.

use super::BuildError;
use crate::combat::Exactness;
use crate::grammar::Role;
use crate::typed::{Conversion, System};

impl Conversion {
    /// Why the converter is not exact, if it is not.
    pub const fn inexactness<F: System, T: System>(&self, converter: &str) -> Option<BuildError> {
        let (from, to, mut out) = (F::__RULES, T::__RULES, BuildError::new());
        out.text("`").name(converter).text("` is not exact: ");
        match self.shift.exactness(from, to) {
            Exactness::Exact => None,
            Exactness::NothingConverts => {
                out.text("no pair of an attack and an armour class in `").name(F::__TYPE_NAME);
                out.text("` fits `").name(T::__TYPE_NAME);
                Some(*out.text("`; check `keep` and both systems' scales"))
            }
            Exactness::Differs(before, after) => {
                let (attack, armor) = (from.shape.attack, from.shape.armor);
                let number = attack.number(before.attack as i32);
                Role::Attack.write(attack.convention, number, out.text(attack.name()).text(" "));
                out.text(" against armour class ").number(armor.number(before.armor as i32) as i64);
                out.text(" hits on ").number(before.hitting_faces(from).len() as i64);
                out.text(" of the die's faces in `").name(F::__TYPE_NAME).text("`, but on ");
                out.number(after.hitting_faces(to).len() as i64).text(" once converted to `");
                Some(*out.name(T::__TYPE_NAME).text("`; remove `exact` to accept the difference"))
            }
        }
    }
}

//! A converter between two games that are picked at run time.

use super::{ArmorClass, Attack, Game, Keep};
use crate::combat::{Exactness, Shift};
use crate::error::Error;
use crate::grammar::Role;
use crate::value::Rank;

/// Carries armour classes and attacks from one game to another, keeping the gap between them.
///
/// ```
/// use thac0::dynamic::{Converter, Keep, find};
///
/// let (old, new) = (find("bx")?, find("dnd35")?);
/// let modernize = Converter::new(old, new, Keep::Unarmored)?;
/// assert_eq!(modernize.armor(old.armor(6)?)?, new.armor(13)?);
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Converter {
    from: Game,
    to: Game,
    shift: Shift,
}

impl Converter {
    /// Lines the two armour scales up.
    ///
    /// # Errors
    /// If `keep` names a convention that one of the games lacks.
    pub fn new(from: Game, to: Game, keep: Keep) -> Result<Self, Error> {
        if let Some(kept) = keep.__convention() {
            from.scale(Role::Armor, kept)?;
            to.scale(Role::Armor, kept)?;
        }
        let shift = Shift::new(&from.rules().shape, &to.rules().shape, keep.__convention());
        Ok(Self { from, to, shift })
    }

    /// The matching armour class.
    ///
    /// # Errors
    /// If `armor` is not of the first game, or would be off the second one's scale.
    pub fn armor(self, armor: ArmorClass) -> Result<ArmorClass, Error> {
        self.from.require_same(armor.game)?;
        Ok(self.to.armor_of(self.rank(Role::Armor, armor.rank, armor.get())?))
    }

    /// The matching attack.
    ///
    /// # Errors
    /// If `attack` is not of the first game, or would be off the second one's scale.
    pub fn attack(self, attack: Attack) -> Result<Attack, Error> {
        self.from.require_same(attack.game)?;
        Ok(self.to.attack_of(self.rank(Role::Attack, attack.rank, attack.get())?))
    }

    /// Whether some pair converts, and each that does hits on as many faces in both games, with no
    /// modifier.
    pub fn is_exact(self) -> bool {
        matches!(self.shift.exactness(self.from.rules(), self.to.rules()), Exactness::Exact)
    }

    fn rank(self, role: Role, rank: Rank, given: i32) -> Result<Rank, Error> {
        let (shift, to) = (self.shift, &self.to.rules().shape);
        let bounds = [self.from, self.to].map(|game| game.own_scale(role).bounds);
        shift.rank(to, role, rank as i32).ok_or(shift.refuse(to, role, rank, given, bounds))
    }
}

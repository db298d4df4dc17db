//! A game that is picked at run time.

use core::hash::{Hash, Hasher};
use core::{fmt, ptr};

use super::{ArmorClass, Attack, Class, Convention};
use crate::check::Check;
use crate::combat::multiclass;
use crate::error::{Cause, Error};
use crate::grammar::Role;
use crate::lookup::{ClassTables, CombatRules, GameData, Needed, RatingScale, Rules, Threats};
use crate::text::is_same_ignoring_case;
use crate::typed::System;
use crate::value::{HitDice, Rank};

/// A game's rules and tables, as a value the size of a reference. It prints as its title.
///
/// Two are equal when they come from the same derive, or from the same files with the same bytes.
///
/// ```
/// use thac0::{D20, Modifier, Outcome, dynamic::Game, systems::Adnd2e};
///
/// let game = Game::of::<Adnd2e>();
/// let matchup = game.class("warrior")?.at(3)?.against(game.armor(6)?, Modifier::NONE)?;
/// assert_eq!(matchup.resolve(D20::new(12)?), Outcome::Hit);
/// # Ok::<(), thac0::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Game(pub(super) &'static GameData);

impl Game {
    /// The game that a type stands for.
    pub const fn of<S: System>() -> Self {
        Self(S::__GAME_DATA)
    }

    #[doc(hidden)]
    pub const fn __new(data: &'static GameData) -> Self {
        Self(data)
    }

    /// The name that its errors use: [`System::NAME`].
    pub const fn name(self) -> &'static str {
        self.0.rules.name
    }

    /// The definition's `title`, for a menu, or else its name.
    pub const fn title(self) -> &'static str {
        self.0.title
    }

    /// The convention that its armour classes are given and printed in.
    pub const fn armor_convention(self) -> Convention {
        self.rules().shape.armor.convention
    }

    /// The convention that its attacks are given and printed in.
    pub const fn attack_convention(self) -> Convention {
        self.rules().shape.attack.convention
    }

    /// Whether it can write its numbers in `convention`.
    pub const fn has_convention(self, convention: Convention) -> bool {
        self.rules().shape.has(convention)
    }

    /// Whether a higher face is never worse, so that it has a matrix and can roll with advantage.
    pub const fn rolls_over(self) -> bool {
        self.rules().shape.rolls_over()
    }

    /// Whether it has threat ranges.
    pub const fn has_criticals(self) -> bool {
        !matches!(self.rules().shape.threats, Threats::None)
    }

    /// Whether a second die confirms a critical hit.
    pub const fn has_confirmation(self) -> bool {
        matches!(self.rules().shape.threats, Threats::Confirmed)
    }

    /// Whether its monsters attack by hit dice alone.
    pub const fn has_monsters(self) -> bool {
        self.0.monsters.is_some()
    }

    /// Its rules for multi-classing, rounds, stacking and damage.
    #[inline]
    pub const fn combat(self) -> &'static CombatRules {
        &self.0.combat
    }

    /// Checks an armour class in the game's own convention.
    ///
    /// # Errors
    /// If it is off the scale.
    #[inline]
    pub fn armor(self, number: i32) -> Result<ArmorClass, Error> {
        Ok(self.armor_of(self.own_scale(Role::Armor).rank(number.into())?))
    }

    /// Checks an attack in the game's own convention.
    ///
    /// # Errors
    /// If it is off the scale.
    #[inline]
    pub fn attack(self, number: i32) -> Result<Attack, Error> {
        Ok(self.attack_of(self.own_scale(Role::Attack).rank(number.into())?))
    }

    /// Checks an armour class in `convention`.
    ///
    /// # Errors
    /// If the game lacks the convention, or the number is off the scale.
    pub fn armor_in(self, convention: Convention, number: i32) -> Result<ArmorClass, Error> {
        Ok(self.armor_of(self.scale(Role::Armor, convention)?.rank(number.into())?))
    }

    /// Checks an attack in `convention`.
    ///
    /// # Errors
    /// If the game lacks the convention, or the number is off the scale.
    pub fn attack_in(self, convention: Convention, number: i32) -> Result<Attack, Error> {
        Ok(self.attack_of(self.scale(Role::Attack, convention)?.rank(number.into())?))
    }

    /// Reads an armour class as [`from_stat_line`](crate::ArmorClass::from_stat_line) does.
    ///
    /// # Errors
    /// If the text is not one armour class of this game.
    pub fn read_armor(self, text: &str) -> Result<ArmorClass, Error> {
        self.read_armor_in(self.armor_convention(), text)
    }

    /// Reads an attack as [`from_stat_line`](crate::Attack::from_stat_line) does.
    ///
    /// # Errors
    /// If the text is not one attack of this game.
    pub fn read_attack(self, text: &str) -> Result<Attack, Error> {
        self.read_attack_in(self.attack_convention(), text)
    }

    /// Reads an armour class, where a bare number is in `convention`.
    ///
    /// # Errors
    /// If the game lacks the convention, or the text is not one of its armour classes.
    pub fn read_armor_in(self, convention: Convention, text: &str) -> Result<ArmorClass, Error> {
        Ok(self.armor_of(self.scale(Role::Armor, convention)?.read(self.rules(), text)?))
    }

    /// Reads an attack, where a bare number is in `convention`.
    ///
    /// # Errors
    /// If the game lacks the convention, or the text is not one of its attacks.
    pub fn read_attack_in(self, convention: Convention, text: &str) -> Result<Attack, Error> {
        Ok(self.attack_of(self.scale(Role::Attack, convention)?.read(self.rules(), text)?))
    }

    /// The armour class of someone who wears none.
    pub const fn unarmored(self) -> ArmorClass {
        let shape = &self.rules().shape;
        self.armor_of(shape.armor.nearest(shape.unarmored_rank() as i64))
    }

    /// Every armour class on the scale, from the worst.
    pub fn armor_classes(
        self,
    ) -> impl DoubleEndedIterator<Item = ArmorClass> + ExactSizeIterator + Clone {
        self.ranks(Role::Armor).map(move |rank| self.armor_of(rank))
    }

    /// Every attack on the scale, from the worst.
    pub fn attacks(self) -> impl DoubleEndedIterator<Item = Attack> + ExactSizeIterator + Clone {
        self.ranks(Role::Attack).map(move |rank| self.attack_of(rank))
    }

    /// Every class, in the order of the definition.
    pub fn classes(self) -> impl DoubleEndedIterator<Item = Class> + ExactSizeIterator + Clone {
        self.0.classes.tables.iter().map(move |table| Class { game: self, table })
    }

    /// Every creature type, in the order of the definition. Its level is its number of hit dice.
    pub fn creatures(self) -> impl DoubleEndedIterator<Item = Class> + ExactSizeIterator + Clone {
        self.0.creatures.tables.iter().map(move |table| Class { game: self, table })
    }

    /// A class by any of its names, ignoring case, spaces, `-` and `_`.
    ///
    /// # Errors
    /// If no class has the name.
    pub fn class(self, name: &str) -> Result<Class, Error> {
        self.find(&self.0.classes, name, "classes")
    }

    /// A creature type, likewise.
    ///
    /// # Errors
    /// If no creature type has the name.
    pub fn creature(self, name: &str) -> Result<Class, Error> {
        self.find(&self.0.creatures, name, "creature types")
    }

    /// The attack of a character with these classes and levels, by the game's own rule.
    ///
    /// # Errors
    /// If a class is of another game, and as for [the typed method](crate::Progression::multiclass).
    pub fn multiclass(self, classes: &[(Class, i32)]) -> Result<Attack, Error> {
        let attack_at = |class: &Class, level: i32| {
            self.require_same(class.game())?;
            Ok(class.at(level)?.rank)
        };
        let table_of = |class: &Class| (class.levels(), Some(class.table));
        let rank = multiclass(self.rules(), self.combat().multiclass, classes, attack_at, table_of);
        Ok(self.attack_of(rank?))
    }

    /// A saving throw against `target`, by the game's `[saves]`.
    ///
    /// # Errors
    /// If `target` is beyond ±1000.
    #[inline]
    pub const fn save(self, target: i32) -> Result<Check, Error> {
        Check::save_by(self.combat(), target)
    }

    /// The attack of a monster.
    ///
    /// # Errors
    /// If the game has no table by hit dice alone, or it does not cover `hit_dice`.
    pub fn monster(self, hit_dice: HitDice) -> Result<Attack, Error> {
        let (game, what) = (self.name(), "monsters by hit dice alone");
        match self.0.monsters {
            Some(monsters) => Ok(self.attack_of(monsters.rank(game, hit_dice)?)),
            None if self.creatures().len() == 0 => Err(Error::lacks(game, what)),
            None => {
                Err(Error(Cause::Lacks { game, what, advice: "use `creature(name)?.at(dice)`" }))
            }
        }
    }

    /// The lowest hit dice of each band of that table, weakest first. Without one, it is empty.
    pub fn monster_bands(self) -> &'static [HitDice] {
        self.0.monsters.map_or(&[], |monsters| monsters.bands)
    }
}

/// What the other dynamic values need of their game.
impl Game {
    #[inline]
    pub(super) const fn rules(self) -> &'static Rules {
        &self.0.rules
    }

    #[inline]
    pub(super) const fn needed(self) -> Needed {
        self.0.needed
    }

    #[inline]
    pub(super) const fn attack_of(self, rank: Rank) -> Attack {
        Attack { game: self, rank }
    }

    #[inline]
    pub(super) const fn armor_of(self, rank: Rank) -> ArmorClass {
        ArmorClass { game: self, rank }
    }

    /// `==` for const code.
    pub(super) const fn is_same(self, other: Self) -> bool {
        is_same_ignoring_case(self.0.unique_id, other.0.unique_id)
    }

    #[inline]
    pub(super) const fn own_scale(self, role: Role) -> RatingScale {
        self.0.scale(role, self.rules().shape.own(role).convention)
    }

    pub(super) fn scale(self, role: Role, convention: Convention) -> Result<RatingScale, Error> {
        self.require(self.has_convention(convention), convention.numbers())?;
        Ok(self.0.scale(role, convention))
    }

    #[inline]
    pub(super) fn require(self, has: bool, what: &'static str) -> Result<(), Error> {
        if has { Ok(()) } else { Err(Error::lacks(self.name(), what)) }
    }

    #[inline]
    pub(super) fn require_same(self, other: Self) -> Result<(), Error> {
        if self == other {
            Ok(())
        } else {
            Err(Error(Cause::MixedGames { games: [self.name(), other.name()] }))
        }
    }

    fn ranks(
        self,
        role: Role,
    ) -> impl DoubleEndedIterator<Item = Rank> + ExactSizeIterator + Clone {
        let scale = self.rules().shape.own(role);
        let count = scale.top() + 1;
        (0..count).map(move |rank| scale.nearest(rank.into()))
    }

    fn find(self, among: &ClassTables, name: &str, what: &'static str) -> Result<Class, Error> {
        self.require(!among.tables.is_empty(), what)?;
        Ok(Class { game: self, table: among.names.find(name, among.tables.iter())? })
    }
}

impl PartialEq for Game {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({})", self.name())
    }
}

impl_display!(Game: |game, f| f.pad(game.title()));

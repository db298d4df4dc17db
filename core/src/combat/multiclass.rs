//! The one attack of a character with several classes.

use core::ops::RangeInclusive;
use core::ptr;

use crate::error::{Error, ErrorKind};
use crate::grammar::{Convention, Role};
use crate::lookup::{ClassTable, Multiclass, Rules};
use crate::value::Rank;

const NO_CLASS: Error =
    Error::fixed(ErrorKind::OutOfRange, "the list of classes is empty; give at least one");

/// `attack_at` gives the attack of a class at a level. `table_of` gives the levels that it lists and,
/// for a derived class, a static whose address identifies it.
pub(crate) fn multiclass<C>(
    rules: &Rules,
    rule: Multiclass,
    classes: &[(C, i32)],
    attack_at: impl Fn(&C, i32) -> Result<Rank, Error>,
    table_of: impl Fn(&C) -> (RangeInclusive<i32>, Option<&'static ClassTable>),
) -> Result<Rank, Error> {
    let bonuses = rules.shape.scale(Role::Attack, Convention::Ascending);
    let (mut best, mut bonus, mut levels) = (None, 0_i64, 0_i64);
    for (class, level) in classes {
        let attack = attack_at(class, *level)?;
        best = best.max(Some(attack));
        bonus += i64::from(bonuses.number(attack as i32));
        levels += i64::from(*level);
    }
    let best = best.ok_or(NO_CLASS)?;
    match rule {
        Multiclass::Best => Ok(best),
        Multiclass::Add => {
            require_distinct(&classes.iter().filter_map(|(class, _)| table_of(class).1))?;
            let (bonus, level) = (to_i32(bonus)?, to_i32(levels)?);
            if classes.iter().all(|(class, _)| attack_at(class, level).is_err()) {
                let listed = classes.iter().map(|(class, _)| table_of(class).0);
                let widest = listed.max_by_key(|levels| *levels.end()).ok_or(NO_CLASS)?;
                return Err(Error::out_of_range("total level", level, widest));
            }
            bonuses.rank(bonus.into()).ok_or_else(|| bonuses.bounds("").refuse_without_owner(bonus))
        }
        Multiclass::TotalLevel => {
            let level = to_i32(levels)?;
            classes
                .iter()
                .try_fold(Rank::R0, |best, (class, _)| Ok(best.max(attack_at(class, level)?)))
        }
    }
}

/// Each entry is rounded down on its own, so two of one class would come to too little.
fn require_distinct(
    classes: &(impl Iterator<Item = &'static ClassTable> + Clone),
) -> Result<(), Error> {
    let is_repeat = |&(index, class): &(usize, &ClassTable)| {
        classes.clone().take(index).any(|earlier| ptr::eq(earlier, class))
    };
    let advice =
        "is listed twice, perhaps by two of its names; list it once, with the sum of its levels";
    let repeat = classes.clone().enumerate().find(is_repeat);
    repeat.map_or(Ok(()), |(_, class)| Err(Error::counted_twice(class.accepted.owner, advice)))
}

fn to_i32(sum: i64) -> Result<i32, Error> {
    let message = "the classes add up to more than an `i32` holds; check their levels";
    sum.try_into().map_err(|_| Error::fixed(ErrorKind::OutOfRange, message))
}

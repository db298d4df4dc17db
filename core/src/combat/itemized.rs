//! A roll in words, with the adjustments that counted and any damage.

use super::{Adjustment, AppliedAdjustments, DamageDealt, Form, RawExplanation, Side};
use crate::lookup::Rules;
use crate::text::LineWriter;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RawItemized<'a> {
    pub explanation: RawExplanation,
    pub applied: AppliedAdjustments<'a>,
    pub damage: Option<DamageDealt<'a>>,
}

impl RawItemized<'_> {
    pub fn write(&self, rules: &Rules, line: &mut LineWriter<'_>) {
        self.explanation.write_with(rules, self.applied.numbers, line);
        let hides_armor = self.explanation.form == Form::ArmorHit;
        let is_secret = |item: Adjustment<'_>| hides_armor && item.side == Side::Armor;
        let mut separator = " [";
        for (item, _) in self.applied.items().filter(|&(it, counts)| counts && !is_secret(it)) {
            item.write("", line.text(core::mem::replace(&mut separator, ", ")));
        }
        line.text(if separator == ", " { "]" } else { "" });
        if let Some(damage) = &self.damage {
            damage.write_after_swing(line);
        }
    }
}

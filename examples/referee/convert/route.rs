//! From one game's numbers to another's.

use thac0::Error;
use thac0::dynamic::{Convention, Converter, Game, Keep};

use super::labels::Stat;
use super::stats::{Finder, Found, Label};
use super::{Arguments, Output, Style};

pub struct Route {
    from: Game,
    to: Game,
    converter: Converter,
    kept: Option<Convention>,
    plain_armor: Convention,
    /// How armour classes and attacks are written. With `is_both`, the ascending number follows.
    armor: Convention,
    attack: Convention,
    is_both: bool,
}

impl Route {
    pub fn new(arguments: &Arguments) -> Result<Self, Error> {
        let (from, to) = (arguments.from, arguments.to.unwrap_or(arguments.from));
        let (armor, attack) = match arguments.convention {
            Some(Output::Descending | Output::Both) => {
                (Convention::Descending, Convention::Descending)
            }
            Some(Output::Ascending) => (Convention::Ascending, Convention::Ascending),
            None => (to.armor_convention(), to.attack_convention()),
        };
        let plain_armor =
            arguments.from_convention.map_or(from.armor_convention(), Style::convention);
        let (kept, is_both) = (
            arguments.keep.map(Style::convention),
            matches!(arguments.convention, Some(Output::Both)),
        );
        // A convention that a game lacks is one error, not one for each line.
        let needed = [
            (from, Some(plain_armor)),
            (from, kept),
            (to, kept),
            (to, Some(armor)),
            (to, is_both.then_some(Convention::Ascending)),
        ];
        for (game, convention) in needed {
            convention.map(|convention| game.unarmored().written_as(convention)).transpose()?;
        }
        Ok(Self {
            from,
            to,
            converter: Converter::new(from, to, Keep::Unarmored)?,
            kept,
            plain_armor,
            armor,
            attack,
            is_both,
        })
    }

    pub fn finder(&self) -> Finder {
        Finder {
            has_descending_armor: self.plain_armor == Convention::Descending,
            has_bonuses: self.from.attack_convention() == Convention::Ascending,
            columns: Vec::new(),
        }
    }

    fn armor(&self, convention: Convention, text: &str) -> Result<String, Error> {
        let armor = self.from.read_armor_in(convention, text)?;
        let armor = match self.kept {
            Some(kept) => self.to.armor_in(kept, armor.written_as(kept)?.get())?,
            None => self.converter.armor(armor)?,
        };
        Ok(if self.is_both {
            armor.both()?.to_string()
        } else {
            armor.written_as(self.armor)?.to_string()
        })
    }

    fn attack(&self, convention: Convention, text: &str) -> Result<String, Error> {
        let attack = self.from.read_attack_in(convention, text)?;
        let attack = match self.kept {
            Some(kept) => self.to.attack_in(kept, attack.written_as(kept)?.get())?,
            None => self.converter.attack(attack)?,
        };
        Ok(if self.is_both {
            attack.both()?.to_string()
        } else {
            attack.written_as(self.attack)?.to_string()
        })
    }

    fn value(&self, stat: Stat, text: &str) -> Result<String, Error> {
        match stat {
            Stat::Armor => self.armor(self.plain_armor, text),
            Stat::AscendingArmor => self.armor(Convention::Ascending, text),
            Stat::DescendingArmor => self.armor(Convention::Descending, text),
            Stat::Thac0 => self.attack(Convention::Descending, text),
            Stat::Bonus => self.attack(Convention::Ascending, text),
            Stat::RollUnder => self.attack(Convention::Between, text),
        }
    }

    /// What `stat` is called once it is converted.
    fn renamed(&self, stat: Stat) -> Stat {
        match (stat, self.armor, self.attack) {
            (Stat::AscendingArmor, Convention::Ascending, _)
            | (Stat::DescendingArmor, Convention::Descending, _) => stat,
            _ if stat.is_armor() => Stat::Armor,
            (.., Convention::Descending) => Stat::Thac0,
            (.., Convention::Ascending) => Stat::Bonus,
            _ => Stat::RollUnder,
        }
    }

    pub fn rewrite(&self, line: &str, found: &[Found]) -> Result<String, Error> {
        let (mut rewritten, mut done) = (String::new(), 0);
        let mut replace = |range: std::ops::Range<usize>, text: &str| {
            rewritten.extend([&line[done..range.start], text]);
            done = range.end;
        };
        for Found { stat, label, values } in found {
            let name = Some(self.renamed(*stat)).filter(|renamed| renamed != stat).map(Stat::label);
            match (name, label, values.first()) {
                (Some(name), Label::Before(range), _) => replace(range.clone(), name),
                (Some(name), Label::After(_) | Label::Implied, Some(first)) => {
                    replace(first.start..first.start, &format!("{name} "));
                }
                _ => {}
            }
            for range in values {
                replace(range.clone(), &self.value(*stat, &line[range.clone()])?);
            }
            if let (Some(_), Label::After(range)) = (name, label) {
                replace(range.clone(), "");
            }
        }
        Ok(rewritten + &line[done..])
    }
}

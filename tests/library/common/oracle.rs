//! The rules as plain arithmetic, sharing no code with the derives.

use thac0::dynamic::Game;
use thac0::{ArmorClass, Attack, D20, Modifier, Outcome, RollsOver, System};

#[derive(Clone, Debug)]
pub struct Rules {
    /// Each is a convention, the worst value and the best.
    pub armor: (&'static str, i32, i32),
    pub attack: (&'static str, i32, i32),
    pub pivot: i32,
    pub naturals: (&'static str, &'static str),
    pub shifts_armor: bool,
    pub repeat: [(i32, i32); 2],
    pub clamp: (i32, i32),
    pub margin: i32,
    pub tie_misses: bool,
    pub natural_above: i32,
    /// The keys of `[window]`: `modifiers`, `always_open`, `natural_20`, and whether `top` is set.
    pub window: (&'static str, bool, &'static str, bool),
}

/// Beyond any gap, so that a rule set to it does nothing.
pub const NEVER: i32 = 1000;

pub const PLAIN: Rules = Rules {
    armor: ("descending", 14, -10),
    attack: ("descending", 25, -5),
    pivot: 19,
    naturals: ("miss", "hit"),
    shifts_armor: false,
    repeat: [(20, 1), (2, 1)],
    clamp: (-NEVER, NEVER),
    margin: NEVER,
    tie_misses: false,
    natural_above: NEVER,
    window: ("face", true, "plain", false),
};

impl Rules {
    fn gap(&self, attack: i32, armor: i32) -> i32 {
        match (self.attack.0, self.armor.0) {
            ("descending", "descending") => attack - armor,
            ("ascending", "ascending") => armor - attack,
            ("ascending", "descending") => self.pivot - attack - armor,
            _ => attack + armor - self.pivot,
        }
    }

    /// Walks along a row of the matrix from its middle, as a finger would.
    fn printed(&self, gap: i32) -> i32 {
        let (mut number, step) = if gap >= 10 { (10, 1) } else { (9, -1) };
        let mut seen = 1;
        for _ in 0..(gap - number).abs() {
            let times = self.repeat.iter().find(|pair| pair.0 == number).map_or(1, |pair| pair.1);
            (number, seen) = if seen < times { (number, seen + 1) } else { (number + step, 1) };
        }
        number.clamp(self.clamp.0, self.clamp.1)
    }

    fn between(&self, attack: i32, armor: i32, modifier: i32, face: i32) -> Outcome {
        let (modifiers, always_open, natural_20, top_is_critical) = self.window;
        let (number, armor, compared) = if modifiers == "attack" {
            (attack + modifier, armor, face + (attack + modifier - 20).max(0))
        } else {
            (attack, armor + (-modifier).max(0), (face + modifier.max(0)).min(attack))
        };
        let top = number.min(if natural_20 == "plain" { 20 } else { 19 });
        let reaches_top = if modifiers == "attack" { face == top } else { compared >= top };
        match face <= top && (compared > armor || always_open && reaches_top) {
            true if top_is_critical && face == top => Outcome::Critical,
            true => Outcome::Hit,
            false if face == 20 && natural_20 == "fumble" && number < 20 => Outcome::Fumble,
            false => Outcome::Miss,
        }
    }

    /// The outcome of each face.
    pub fn outcomes(&self, attack: i32, armor: i32, modifier: i32) -> [Outcome; 20] {
        if self.armor.0 == "between" {
            return std::array::from_fn(|index| {
                self.between(attack, armor, modifier, index as i32 + 1)
            });
        }
        let gap = self.gap(attack, armor);
        let (added, needed) = if self.shifts_armor {
            (0, self.printed(gap - modifier))
        } else {
            (modifier, self.printed(gap))
        };
        let needs_20 = gap - if self.shifts_armor { modifier } else { 0 } > self.natural_above;
        let mut degrees: [i32; 20] = std::array::from_fn(|index| {
            let over = index as i32 + 1 + added - needed;
            let hits = over >= i32::from(self.tie_misses) && (index == 19 || !needs_20);
            i32::from(over > -self.margin)
                + i32::from(hits)
                + i32::from(hits && over >= self.margin)
        });
        degrees[0] = match self.naturals.0 {
            "miss" => degrees[0].min(1),
            "fumble" => 0,
            "downgrade" => (degrees[0] - 1).max(0),
            _ => degrees[0],
        };
        degrees[19] = match self.naturals.1 {
            "hit" | "threat" => degrees[19].max(2),
            "critical" => 3,
            "upgrade" => (degrees[19] + 1).min(3),
            _ => degrees[19],
        };
        degrees.map(|degree| {
            [Outcome::Fumble, Outcome::Miss, Outcome::Hit, Outcome::Critical][degree as usize]
        })
    }

    fn pairs<S: System>(&self) -> impl Iterator<Item = (Attack<S>, ArmorClass<S>)> {
        let numbers = |(_, worst, best): (&str, i32, i32)| worst.min(best)..=worst.max(best);
        let armors = numbers(self.armor);
        let pairs = numbers(self.attack)
            .flat_map(move |attack| armors.clone().map(move |armor| (attack, armor)));
        pairs.map(|(attack, armor)| {
            (Attack::<S>::new(attack).unwrap(), ArmorClass::<S>::new(armor).unwrap())
        })
    }

    pub fn check_every_cell<S: System>(&self) {
        assert_eq!(
            (Attack::<S>::WORST.get(), Attack::<S>::BEST.get()),
            (self.attack.1, self.attack.2)
        );
        assert_eq!(
            (ArmorClass::<S>::WORST.get(), ArmorClass::<S>::BEST.get()),
            (self.armor.1, self.armor.2)
        );
        for (attack, armor) in self.pairs::<S>() {
            for modifier in -50..=50 {
                let matchup = attack.against(armor, Modifier::new(modifier).unwrap());
                let expected = self.outcomes(attack.get(), armor.get(), modifier);
                assert_eq!(
                    D20::ALL.map(|face| matchup.resolve(face)),
                    expected,
                    "{matchup} in {self:?}"
                );
            }
        }
    }

    /// The same for a game as a value, with the lookups that follow from its cells.
    pub fn check_game(&self, game: Game) {
        let numbers =
            |(_, worst, best): (&str, i32, i32)| (worst - best).unsigned_abs() as usize + 1;
        assert_eq!(
            (game.attacks().len(), game.armor_classes().len()),
            (numbers(self.attack), numbers(self.armor))
        );
        for (attack, points) in
            game.attacks().flat_map(|attack| (-50..=50).map(move |points| (attack, points)))
        {
            let (modifier, mut best) = (Modifier::new(points).unwrap(), [None; 20]);
            for armor in game.armor_classes() {
                let matchup = attack.against(armor, modifier).unwrap();
                let expected = self.outcomes(attack.get(), armor.get(), points);
                assert_eq!(
                    D20::ALL.map(|face| matchup.resolve(face)),
                    expected,
                    "{matchup} in {self:?}"
                );
                let hits = expected.map(Outcome::is_hit);
                assert!(matchup.hits(&D20::ALL).eq(hits), "{matchup} in {self:?}");
                assert_eq!(
                    matchup.needed(),
                    hits.iter().position(|&hit| hit).map(|index| D20::ALL[index]),
                    "{matchup} in {self:?}"
                );
                (0..20).filter(|&index| hits[index]).for_each(|index| best[index] = Some(armor));
            }
            assert_eq!(
                D20::ALL.map(|face| attack.best_hit(face, modifier)),
                best,
                "{attack} at {modifier} in {self:?}"
            );
        }
    }

    pub fn check_matrix<S: RollsOver>(&self) {
        for (attack, armor) in self.pairs::<S>() {
            let expected = self.printed(self.gap(attack.get(), armor.get()));
            assert_eq!(attack.to_hit(armor), expected, "{attack} against {armor} in {self:?}");
        }
    }
}

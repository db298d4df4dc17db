//! The methods that typed and dynamic values have in common, written once.
//!
//! Each type is a `raw` value and its `game`: a `Marker` of no size on the typed side, and a `Game`
//! on the dynamic one. Both have `rules`, `combat`, `needed`, `attack_of`, `armor_of`,
//! `is_same` and `name`.

/// `Display` from the raw value's `write`, and a `Debug` that also names the type and the game.
macro_rules! impl_sentence {
    ($name:ident<$($life:lifetime,)? $($param:ident: $bound:path)?>) => {
        impl<$($life,)? $($param: $bound)?> core::fmt::Display for $name<$($life,)? $($param)?> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                crate::text::layout::sentence(f, &|line| self.raw.write(self.game.rules(), line))
            }
        }

        impl<$($life,)? $($param: $bound)?> core::fmt::Debug for $name<$($life,)? $($param)?> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}<{}>({self})", stringify!($name), self.game.name())
            }
        }
    };
}

macro_rules! impl_matchup {
    ($($param:ident: $bound:path)?) => {
        impl_value!(Matchup<$($param: $bound)?> by game, raw);
        impl_sentence!(Matchup<$($param: $bound)?>);

        impl<$($param: $bound)?> Matchup<$($param)?> {
            /// The outcome of one die, by lookup. A threat is a [`Hit`](crate::Outcome::Hit) here;
            /// [`swing`](Self::swing) goes on to confirm it.
            #[inline]
            pub const fn resolve(self, roll: D20) -> crate::value::Outcome {
                self.raw.resolve(self.game.rules(), roll)
            }

            /// Whether each of many dice hits, in a form that the compiler can vectorise.
            #[inline]
            pub fn hits(self, rolls: &[D20]) -> impl ExactSizeIterator<Item = bool> + Clone {
                rolls.iter().map(self.raw.hit_test(self.game.rules()))
            }

            /// The lowest face that hits, if any does.
            #[inline]
            pub const fn needed(self) -> Option<D20> {
                let raw = self.raw;
                let byte = self.game.needed()[raw.attack as usize][raw.armor as usize][raw.modifier.0 as usize];
                match crate::value::Face::new(byte as i32 - 1) {
                    Some(face) => Some(D20(face)),
                    None => None,
                }
            }

            /// Every face that hits.
            #[inline]
            pub const fn hitting_faces(self) -> crate::value::Faces {
                self.raw.hitting_faces(self.game.rules())
            }

            /// The whole procedure, with criticals, concealment and advantage, to roll or to take
            /// odds on.
            #[inline]
            pub const fn swing(self) -> Swing<$($param)?> {
                Swing { game: self.game, raw: crate::combat::RawSwing::new(self.raw) }
            }

            /// What [`resolve`](Self::resolve) makes of `roll`, as a line for a combat log.
            pub const fn explain(self, roll: D20) -> Explanation<$($param)?> {
                let raw = crate::combat::RawExplanation::of_die(self.game.rules(), self.raw, roll);
                Explanation { game: self.game, raw }
            }

            /// The attack, in the game's own convention.
            pub const fn attack(self) -> Attack<$($param)?> {
                self.game.attack_of(self.raw.attack)
            }

            /// The target's armour class, in the game's own convention.
            pub const fn armor(self) -> ArmorClass<$($param)?> {
                self.game.armor_of(self.raw.armor)
            }

            /// The modifier on the roll.
            pub const fn modifier(self) -> crate::value::Modifier {
                self.raw.modifier
            }
        }
    };
}

macro_rules! impl_swing {
    ($($param:ident: $bound:path)?) => {
        impl_value!(Swing<$($param: $bound)?> by game, raw);
        impl_sentence!(Swing<$($param: $bound)?>);

        impl<$($param: $bound)?> Swing<$($param)?> {
            /// Sets the target's miss chance.
            #[inline]
            pub const fn concealment(mut self, concealment: crate::value::Concealment) -> Self {
                self.raw.settings.concealment = concealment;
                self
            }

            /// Sets which hits on the target are critical. Only the usual ones need confirming.
            #[inline]
            pub const fn criticals(mut self, criticals: crate::combat::Criticals) -> Self {
                self.raw.settings.criticals = criticals;
                self
            }

            /// Adds dice to the roll, such as `1d4` for bless or `-1d4` for bane. Calls add up.
            /// Their total joins the modifier, for a confirmation too.
            ///
            /// # Errors
            /// If there would be more than 12 dice, or they could fall in more than 5,368 ways, or
            /// take the modifier past ±50. One kind of reroll leaves room for 268 ways, and both for 13.
            pub const fn add_dice(self, dice: crate::value::DiceSum) -> Result<Self, Error> {
                Ok(Self { raw: tri!(self.raw.add_dice(dice)), ..self })
            }

            /// Adds damage, by the game's own rules. Of the swing's threat range and the damage's,
            /// the wider counts.
            ///
            /// # Errors
            /// If the damage threatens on more than a 20, in a game without threat ranges.
            #[inline(always)]
            pub const fn dealing(self, damage: crate::value::Damage) -> Result<Strike<$($param)?>, Error> {
                Ok(Strike { game: self.game, raw: tri!(crate::combat::RawStrike::new(self.game.rules(), self.raw, damage)) })
            }

            /// The attack, the armour class and the modifier.
            pub const fn matchup(self) -> Matchup<$($param)?> {
                Matchup { game: self.game, raw: self.raw.matchup }
            }

            /// Everything else that was set.
            pub const fn settings(self) -> crate::combat::Settings {
                self.raw.settings
            }

            /// Whether `face` threatens a critical hit or, in a game without confirmation, scores
            /// one, before any added dice. No face does in a game without threat ranges, or on a
            /// target that takes no criticals.
            #[inline]
            pub const fn threatens(self, face: D20) -> bool {
                !matches!(self.raw.settings.criticals, crate::combat::Criticals::Never)
                    && self.raw.threatens(self.game.rules(), self.raw.matchup, face)
            }

            /// Rolls the attack. Dice are drawn in this order, which replays can rely on:
            ///
            /// 1. the attack die, or more with advantage or disadvantage, and then any reroll;
            /// 2. any added dice, always, in the order added;
            /// 3. a d100, only after a hit and with concealment above 0;
            /// 4. a confirmation die, only after a threat that concealment did not stop.
            ///
            /// # Errors
            /// If `dice` gives a number that is not on the die.
            #[inline]
            pub fn roll<D: crate::value::Dice + ?Sized>(self, dice: &mut D) -> Result<Roll, Error> {
                self.raw.roll(self.game.rules(), dice)
            }

            /// The exact chance of each outcome of [`roll`](Self::roll).
            #[inline]
            pub const fn odds(self) -> crate::combat::Odds {
                crate::combat::Odds::of_swing(self.game.rules(), &self.raw)
            }

            /// What this swing makes of the dice in `roll`, as a line for a combat log.
            pub const fn explain(self, roll: Roll) -> Explanation<$($param)?> {
                let rules = self.game.rules();
                let raw = crate::combat::RawExplanation::new(rules, self.raw, self.raw.replay(rules, roll));
                Explanation { game: self.game, raw }
            }
        }
    };
}

macro_rules! impl_strike {
    ($($param:ident: $bound:path)?) => {
        impl_value!(Strike<$($param: $bound)?> by game, raw);
        impl_sentence!(Strike<$($param: $bound)?>);

        impl<$($param: $bound)?> Strike<$($param)?> {
            /// The swing, with the threat range that counts.
            pub const fn swing(self) -> Swing<$($param)?> {
                Swing { game: self.game, raw: self.raw.swing }
            }

            /// The damage, as it was given.
            pub const fn damage(self) -> crate::value::Damage {
                self.raw.damage
            }

            /// Lets the target resist one kind of damage. Calls for one kind combine: all points come
            /// off first, then it is halved once, then doubled once. A kind that the damage lacks
            /// changes nothing, and damage of no kind is `Plain`.
            pub const fn resisted(self, kind: crate::value::DamageKind, resistance: crate::value::Resistance) -> Self {
                Self { raw: self.raw.resisted(kind, resistance), ..self }
            }

            /// Adds dice of the weapon's kind to a critical hit alone. They are never multiplied.
            /// Calls add up.
            ///
            /// # Errors
            /// If one [`DiceSum`](crate::DiceSum) cannot hold them all.
            pub const fn on_critical(self, dice: crate::value::DiceSum) -> Result<Self, Error> {
                Ok(Self { raw: tri!(self.raw.on_critical(dice)), ..self })
            }

            /// Rolls again, once, each of the weapon's own dice that shows `face` or less. Of
            /// several calls, the highest counts.
            ///
            /// # Errors
            /// If `face` is outside 0 to 1,000.
            pub const fn reroll_up_to(self, face: i32) -> Result<Self, Error> {
                Ok(Self { raw: tri!(self.raw.reroll_up_to(face)), ..self })
            }

            /// Counts each of the weapon's own dice as at least `face`, or its top face, after any
            /// reroll. Of several calls, the highest counts.
            ///
            /// # Errors
            /// If `face` is outside 0 to 1,000.
            pub const fn faces_at_least(self, face: i32) -> Result<Self, Error> {
                Ok(Self { raw: tri!(self.raw.faces_at_least(face)), ..self })
            }

            /// Rolls the attack, and the hit points that get through: 0 on a miss.
            ///
            /// It draws [the swing's dice](Swing::roll), the weapon's, the extra ones of its kind,
            /// those of the other kinds, and then any that a critical hit adds. A critical hit that
            /// multiplies `1d8+1d6` draws them as `2d8+2d6`.
            ///
            /// # Errors
            /// If `dice` gives a number that is not on the die.
            #[inline(always)]
            pub fn roll<D: crate::value::Dice + ?Sized>(&self, dice: &mut D) -> Result<(Roll, i32), Error> {
                self.raw.roll(self.game.rules(), self.game.combat(), dice)
            }

            /// The exact mean damage of [`roll`](Self::roll), with misses counted.
            ///
            /// # Errors
            /// If it is too large for a [`Ratio`](crate::Ratio). Under halving, points off, a reroll or
            /// a floor, use `damage_odds`.
            pub const fn mean(self) -> Result<crate::value::Ratio, Error> {
                self.raw.mean(self.game.rules(), self.game.combat())
            }

            /// The chance of each total of [`roll`](Self::roll).
            ///
            /// # Errors
            /// If it can deal more than 10,000 points, or its dice spread over more than that.
            #[cfg(feature = "alloc")]
            pub fn damage_odds(self) -> Result<crate::combat::DamageOdds, Error> {
                crate::combat::DamageOdds::new(self.game.rules(), self.game.combat(), &self.raw)
            }

            /// What [`roll`](Self::roll) gave, as a line for a combat log.
            ///
            /// # Errors
            /// If `points` is more or less than this strike can deal on that roll.
            pub fn explain(self, roll: Roll, points: i32) -> Result<crate::combat::StrikeExplanation, Error> {
                crate::combat::StrikeExplanation::new(self.game.rules(), self.game.combat(), self.raw, roll, points)
            }
        }
    };
}

/// For `Explanation` and `Itemized`. `$path` leads from the value to its `RawExplanation`.
macro_rules! impl_explanation {
    ($name:ident<$($life:lifetime,)? $($param:ident: $bound:path)?> $($path:tt)+) => {
        impl_value!($name<$($life,)? $($param: $bound)?> by game, raw);
        impl_sentence!($name<$($life,)? $($param: $bound)?>);

        impl<$($life,)? $($param: $bound)?> $name<$($life,)? $($param)?> {
            /// The outcome that the line reports.
            pub const fn outcome(self) -> crate::value::Outcome {
                self $($path)+.roll.outcome
            }

            /// "Hits AC 3": keeps the target's armour class secret, and so also how near a miss was.
            pub const fn as_armor_hit(self) -> Self {
                self.in_form(Form::ArmorHit)
            }

            const fn in_form(mut self, form: Form) -> Self {
                self $($path)+.form = form;
                self
            }
        }
    };
}

macro_rules! impl_adjusted {
    ($($param:ident: $bound:path)?) => {
        impl_value!(Adjusted<'a, $($param: $bound)?> by game, raw);
        impl_sentence!(Adjusted<'a, $($param: $bound)?>);

        impl<'a, $($param: $bound)?> Adjusted<'a, $($param)?> {
            /// The matchup with every adjustment that counts. Whatever lies past the end of a
            /// scale has joined its modifier.
            pub const fn matchup(self) -> Matchup<$($param)?> {
                Matchup { game: self.game, raw: self.raw.matchup }
            }

            /// Each adjustment in the order given, and whether it counts.
            pub fn items(self) -> impl ExactSizeIterator<Item = (crate::combat::Adjustment<'a>, bool)> + Clone {
                self.raw.items()
            }

            /// One die as a line for a combat log, which names each adjustment that counts.
            pub const fn explain(self, roll: crate::value::D20) -> Itemized<'a, $($param)?> {
                let explanation = self.matchup().explain(roll).raw;
                Itemized { game: self.game, raw: crate::combat::RawItemized { explanation, applied: self.raw, damage: None } }
            }

            /// The same for the roll of a whole swing, which may be any attack of the full round.
            ///
            /// # Errors
            /// If `swing` was made neither from [`matchup`](Self::matchup) nor from
            /// [`full_round`](Self::full_round).
            pub const fn explain_roll(self, swing: Swing<$($param)?>, roll: crate::combat::Roll) -> Result<Itemized<'a, $($param)?>, Error> {
                match self.raw.for_attack(self.game.rules(), self.game.combat(), swing.raw.matchup) {
                    Some(applied) if self.game.is_same(swing.game) => {
                        let raw = crate::combat::RawItemized { explanation: swing.explain(roll).raw, applied, damage: None };
                        Ok(Itemized { game: self.game, raw })
                    }
                    _ => Err(Error::fixed(crate::error::ErrorKind::Mismatch, "this swing is of another matchup or game; make it from `adjusted.matchup()` or `adjusted.full_round()`")),
                }
            }

            /// The same for a strike, whose damage ends the line.
            ///
            /// # Errors
            /// As for [`explain_roll`](Self::explain_roll) and [`Strike::explain`].
            pub fn explain_strike(self, strike: &'a Strike<$($param)?>, roll: crate::combat::Roll, points: i32) -> Result<Itemized<'a, $($param)?>, Error> {
                let mut line = self.explain_roll(strike.swing(), roll)?;
                line.raw.damage = Some(strike.explain(roll, points)?.damage(&strike.raw));
                Ok(line)
            }
        }
    };
}

macro_rules! impl_rounds {
    ($($param:ident: $bound:path)?) => {
        impl_rounds!(FullRound, Matchup<$($param)?>, |game, raw| Matchup { game, raw } $(, $param: $bound)?);

        impl<$($param: $bound)?> core::fmt::Display for Iteratives<$($param)?> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                crate::text::layout::value(f, &|line| self.raw.write(self.game.rules(), line))
            }
        }
    };
    ($name:ident, $item:ty, |$game:ident, $raw:ident| $make:expr $(, $param:ident: $bound:path)?) => {
        impl<$($param: $bound)?> Iterator for $name<$($param)?> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                let ($game, $raw) = (self.game, self.raw.next()?);
                Some($make)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.raw.left, Some(self.raw.left))
            }
        }

        impl<$($param: $bound)?> ExactSizeIterator for $name<$($param)?> {}

        impl<$($param: $bound)?> core::iter::FusedIterator for $name<$($param)?> {}

        impl<$($param: $bound)?> Clone for $name<$($param)?> {
            fn clone(&self) -> Self {
                Self { game: self.game, raw: self.raw.clone() }
            }
        }

        impl<$($param: $bound)?> core::fmt::Debug for $name<$($param)?> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    };
}

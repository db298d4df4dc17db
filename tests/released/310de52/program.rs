//! Every public item, used as a game would. The glob imports are part of what is promised.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::RangeInclusive;

use thac0::systems::*;
use thac0::*;

#[derive(System)]
#[system(armor(convention = "ascending", worst = 5, best = 30, unarmored = 10))]
#[system(attack(worst = -2, best = 15), roll(natural_1 = "fumble", natural_20 = "critical"))]
#[system(classes(scout(rows("1-4" = +0, "5+" = +2))), class_derive(PartialOrd, Ord))]
#[system(crate = ::thac0)]
struct Skirmish;

#[derive(Clone, Copy, Progression)]
#[progression(system = Skirmish)]
enum Job {
    #[progression(levels = "1-12", ratio = "3/4")]
    Sage,
}

#[derive(Converter)]
#[converter(from = A, to = B, keep = "unarmored")]
struct Across<A: System, B: System>(core::marker::PhantomData<(A, B)>);

struct Paladin;

impl Progression for Paladin {
    type System = Adnd2e;

    fn at(&self, level: i32) -> Result<Thac0<Adnd2e>, Error> {
        Adnd2eClass::Fighter.at(level).map_err(|_| Error::out_of_range("level", level, 1..=30))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        1..=30
    }
}

struct Loaded;

impl Dice for Loaded {
    fn roll(&mut self, sides: i32) -> i32 {
        sides - 1
    }
}

const SWORD: Swing<Dnd35> = checked!(AttackBonus::<Dnd35>::new(8))
    .against(checked!(AscendingAc::new(18)), Modifier::NONE)
    .swing()
    .threat(checked!(ThreatRange::new(19)));
const ODDS: Odds = SWORD.odds();
const MATCHUP: Matchup<Adnd2e> =
    checked!(Adnd2eClass::Fighter.at(3)).against(checked!(DescendingAc::new(6)), Modifier::NONE);
const LINE: Explanation<Adnd2e> = MATCHUP.explain(D20::ALL[11]).as_ascending().as_target();
const BEST: Option<ArmorClass<Adnd2e>> = MATCHUP.attack().best_hit(D20::ALL[11], Modifier::NONE);
const NEEDED: Option<D20> = MATCHUP.needed();

fn value<T: Copy + Eq + Hash + Debug + Display + Send + Sync + Unpin + 'static>(_: T) {}

fn classes<S: HasClasses + HasMonsters + RollsOver + HasConvention<Descending>>() -> usize {
    assert!(S::monster(S::MONSTER_BANDS[0]).is_ok());
    S::CLASSES.len()
}

fn creatures<S: HasCreatures + HasCriticals + HasConfirmation>() -> usize {
    S::CREATURES.len()
}

fn written<S: System + HasConvention<C>, C: Convention>(armor: ArmorClass<S>) -> i32 {
    armor.written_as::<C>().get()
}

#[test]
fn ratings() -> Result<(), Error> {
    let chain = DescendingAc::<Bx>::from_stat_line("AC 5 [14]")?;
    assert_eq!(written::<Bx, Ascending>(chain.improved(1)?), 15);
    assert_eq!(written::<BxBetween, Between>(BxToBxBetween::armor(chain)?), 4);
    assert_eq!(AscendingAc::from(chain).descending(), "5".parse()?);
    assert!(chain.saturating_improved(99).is_better_than(ArmorClass::<Bx>::UNARMORED));
    let both: Both = Thac0::<Bx>::try_from(17)?.both();
    assert_eq!(both.to_string(), "17 [+2]");
    assert_eq!((RollUnder::<BxBetween>::BEST.get(), BetweenAc::<BxBetween>::WORST.get()), (20, 0));
    assert_eq!(Paladin.at(5)?.or_better(Adnd2eClass::Wizard.at(4)?).get(), 16);
    let base = Dnd35Class::Fighter.at(8)?.stacked(Dnd35Class::Rogue.at(4)?)?;
    let round: Iteratives<Dnd35> = base.iteratives(Modifier::from_stat_line("−2")?)?;
    assert_eq!((round.len(), round.to_string().as_str()), (3, "+9/+4/-1"));
    assert_eq!((Job::Sage.at(8)?.get(), SkirmishClass::Scout.at(9)?.get()), (6, 2));
    assert_eq!(size_of::<Option<Attack<Bx>>>(), 1);
    Ok(())
}

#[test]
fn rolls() -> Result<(), Error> {
    assert_eq!((NEEDED, BEST.map(ArmorClass::get)), (Some(D20::new(12)?), Some(6)));
    assert_eq!((LINE.as_thac0().as_armor_hit().outcome(), MATCHUP.armor().get()), (Outcome::Hit, 6));
    let faces: Faces = MATCHUP.hitting_faces();
    assert!(faces.len() == 9 && faces.contains(D20::ALL[19]) && !faces.is_empty());
    let swing = SWORD.confirm_bonus(Modifier::new(4)?)?.concealment(Concealment::new(20)?);
    let roll: Roll = swing.advantage().roll(&mut Loaded)?;
    assert_eq!((roll.outcome(), roll.concealed()), (Outcome::Critical, false));
    assert_eq!([roll.discarded(), roll.confirmation()], [Some(roll.face()); 2]);
    assert!(swing.disadvantage().threatens(roll.face()));
    assert_eq!(ODDS.of(Outcome::Critical), "11/200".parse()?);
    let mean = ODDS.mean_damage(Ratio::new(15, 2)?, Ratio::new(15, 1)?)?;
    assert_eq!((mean.numerator(), mean.denominator()), (363, 80));
    assert!(ODDS.any_hit().checked_mul(Ratio::ONE)?.checked_add(Ratio::ZERO)? > Ratio::new(1, 2)?);
    assert_eq!(ThreatRange::NATURAL_20.doubled()?.get(), 19);
    value(swing.explain(roll));
    value(roll);
    value(swing);
    value(MATCHUP);
    value(ODDS);
    value(D20::new(0).unwrap_err());
    Ok(())
}

#[test]
fn systems_and_converters() -> Result<(), Error> {
    assert_eq!([classes::<Adnd1e>(), classes::<Adnd2e>(), classes::<Target20>()], [4; 3]);
    assert_eq!([classes::<BasicFantasy>(), classes::<BxMatrix>()], [5, 8]);
    assert_eq!((creatures::<Dnd35>(), Dnd5eClass::Character.name()), (15, "character"));
    assert_eq!("Magic-User".parse::<BxClass>()?, BxClass::MagicUser);
    let ogre = HitDice::from_stat_line("HD 4+1* (19hp)")?;
    assert_eq!((ogre.dice(), ogre.plus(), Bx::monster(ogre)?.get()), (4, 1, 15));
    let modern = Adnd2eToDnd35::attack(BxToAdnd2e::attack(Bx::monster(ogre)?)?)?;
    assert_eq!(Adnd2eToBx::attack(Dnd35ToAdnd2e::attack(modern)?)?.get(), 15);
    assert_eq!(<BxToTarget20 as Converter>::attack(Thac0::new(19)?)?.get(), 1);
    assert_eq!(Across::<Bx, Dnd5e>::armor(DescendingAc::new(6)?)?.get(), 13);
    Ok(())
}

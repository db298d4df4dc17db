//! `referee attack`

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use thac0::damage::{DamageOdds, Routine};
use thac0::dynamic::{Attack, Convention, Game, Strike, Swing};
use thac0::{AttackLine, Concealment, DiceSum, HitDice, Modifier, Outcome, Ratio, ThreatRange};

use crate::games;

/// The time to add up the odds of a round grows with the square of this.
const MOST_DAMAGE: i64 = 20_000;
const NO_ATTACKER: &str = "there is no attack bonus; add --attack, --hd, or --class with --level";

#[derive(Args)]
#[command(group = clap::ArgGroup::new("attacker").args(["attack", "class", "hd"]))]
#[command(group = clap::ArgGroup::new("anyone").required(true).multiple(true).args(["attack", "class", "hd", "line"]))]
pub struct AttackArguments {
    /// A built-in game, or a system file
    #[arg(value_parser = games::named)]
    game: Game,
    /// The attack as printed: 19, +2, "17 [+2]"
    #[arg(long, allow_hyphen_values = true)]
    attack: Option<String>,
    /// The attacker's class
    #[arg(long, requires = "level")]
    class: Option<String>,
    /// The level in that class
    #[arg(long, requires = "class", conflicts_with_all = ["attack", "hd"])]
    level: Option<i32>,
    /// The attacking monster's hit dice: 3, 3+1, 1/2
    #[arg(long, value_parser = HitDice::from_stat_line)]
    hd: Option<HitDice>,
    /// The monster's creature type, in a game that has them
    #[arg(long, requires = "hd", conflicts_with_all = ["attack", "class"])]
    creature: Option<String>,
    /// A monster's attacks as printed: "2 claws +7 melee (1d6+5)". One with no bonus needs --attack or --hd too
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["roll", "seed", "form"])]
    line: Option<String>,
    /// With --line, also give the chance of dealing this many hit points in a round
    #[arg(long, requires = "line")]
    hp: Option<i32>,
    /// With --line, the armour class against touch attacks
    #[arg(long, requires = "line", allow_hyphen_values = true)]
    touch_ac: Option<String>,
    /// The target's armour class as printed: 5, "5 [14]"
    #[arg(long, allow_hyphen_values = true)]
    ac: String,
    /// A bonus or penalty on the roll
    #[arg(long, default_value = "0", allow_hyphen_values = true, value_parser = Modifier::from_stat_line)]
    modifier: Modifier,
    /// Dice to add to the roll: 1d4 for bless, -1d4 for bane
    #[arg(long, allow_hyphen_values = true)]
    add: Option<DiceSum>,
    /// The lowest face that threatens a critical hit
    #[arg(long)]
    threat: Option<ThreatRange>,
    /// A bonus on the confirmation die
    #[arg(long, allow_hyphen_values = true)]
    confirm: Option<Modifier>,
    /// The miss chance, in percent
    #[arg(long, default_value = "0")]
    concealment: Concealment,
    /// Keep the higher of two dice
    #[arg(long)]
    advantage: bool,
    /// Keep the lower of two dice
    #[arg(long)]
    disadvantage: bool,
    /// The dice as they fell, in order, with commas; any others are rolled for you
    #[arg(long, value_delimiter = ',')]
    roll: Vec<i32>,
    /// Makes the dice that are rolled for you repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// How to tell the roll [default: as the game does]
    #[arg(long)]
    form: Option<FormOption>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormOption {
    Thac0,
    Ascending,
    Target20,
    HitsAc,
}

pub fn run(arguments: &AttackArguments, out: &mut dyn Write) -> Result<()> {
    if let Some(line) = &arguments.line {
        let routines = AttackLine::from_stat_line(line)?.routines();
        let rounds = routines.map(|routine| round(arguments, routine));
        return Ok(writeln!(out, "{}", rounds.collect::<Result<Vec<String>, _>>()?.join("\n"))?);
    }
    let swing = swing(arguments, attacker(arguments)?.context(NO_ATTACKER)?, &arguments.ac)?;
    let mut rng = arguments.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let mut given = arguments.roll.iter().copied();
    let explanation =
        swing.explain(swing.roll(&mut |sides| given.next().unwrap_or_else(|| rng.i32(1..=sides)))?);
    let explanation = match arguments.form {
        None => explanation,
        Some(FormOption::Thac0) => explanation.as_thac0()?,
        Some(FormOption::Ascending) => explanation.as_ascending()?,
        Some(FormOption::Target20) => explanation.as_target()?,
        Some(FormOption::HitsAc) => explanation.as_armor_hit(),
    };
    writeln!(out, "{explanation}")?;
    let odds = swing.odds();
    for outcome in Outcome::ALL.into_iter().filter(|&outcome| odds.of(outcome) != Ratio::ZERO) {
        let chance = odds.of(outcome);
        writeln!(out, "  {outcome:<9}{chance:>12}{:>8.2}%", 100.0 * chance.to_f64())?;
    }
    Ok(())
}

/// The odds of all the strikes together.
pub fn round_odds(strikes: &[Strike]) -> Result<DamageOdds> {
    let (mut all, mut most) = (Vec::new(), 0);
    for strike in strikes {
        let odds = strike.damage_odds()?;
        most += odds.iter().next_back().map_or(0, |(points, _)| points);
        ensure!(
            most <= MOST_DAMAGE,
            "a round can deal more than the limit of {MOST_DAMAGE} points; give fewer attacks"
        );
        all.push(odds);
    }
    Ok(all.iter().sum())
}

/// The odds of each attack in a routine, and the totals for a round.
fn round(arguments: &AttackArguments, routine: Routine<'_>) -> Result<String> {
    let (mut lines, mut strikes, mut total) = (vec![routine.to_string()], Vec::new(), 0.0);
    let attacker = attacker(arguments)?;
    let of_class = attacker.filter(|_| arguments.class.is_some());
    let full_round = of_class.and_then(|attack| attack.iteratives(Modifier::NONE).ok());
    let bonuses = full_round.map(|round| round.to_string()).or(arguments.attack.clone());
    bonuses.as_deref().map_or(Ok(()), refuse_several)?;
    for printed in routine.attacks() {
        let attack = match (printed.bonus(), attacker) {
            (Some(_), Some(_)) => {
                bail!("this line has its own attack bonuses; leave out --attack, --hd and --class")
            }
            (Some(bonus), None) => arguments.game.attack_in(Convention::Ascending, bonus)?,
            (None, attacker) => attacker.context(NO_ATTACKER)?,
        };
        let armor =
            if printed.is_touch() { arguments.touch_ac.as_ref() } else { Some(&arguments.ac) };
        let armor = armor.context("this line has a touch attack; add --touch-ac")?;
        let mut swing = swing(arguments, attack, armor)?;
        let mut mean = 0.0;
        if let Some(damage) = printed.damage() {
            let strike = swing.dealing(damage)?;
            (swing, mean) = (strike.swing(), strike.damage_odds()?.mean());
            total += mean;
            strikes.push(strike);
        }
        let odds = swing.odds();
        let [hit, critical] =
            [odds.any_hit(), odds.of(Outcome::Critical)].map(|chance| 100.0 * chance.to_f64());
        let (name, note) = (printed.to_string(), printed.note());
        let (name, label) = (name.trim(), if note.is_empty() { "" } else { "; note: " });
        let odds = format!("hits {hit:.2}%, critical {critical:.2}%, mean {mean:.2}");
        lines.push(format!("  {name}: {odds}{label}{note}"));
    }
    let text = format!("{}\n  a round: mean {total:.2}", lines.join("\n"));
    let Some(points) = arguments.hp else { return Ok(text) };
    Ok(format!("{text}, {points} or more {:.2}%", 100.0 * round_odds(&strikes)?.at_least(points)))
}

/// A line says how many attacks there are, so it would lose the later ones of `+11/+6/+1`.
pub fn refuse_several(attack: &str) -> Result<()> {
    let fix = "write the bonuses in the attack itself, as in longsword +11/+6/+1 (1d8+4)";
    let numbers = attack.split('(').next().unwrap_or(attack).trim();
    ensure!(!numbers.contains('/'), "\"{numbers}\" is several attacks; {fix}");
    Ok(())
}

fn attacker(arguments: &AttackArguments) -> Result<Option<Attack>> {
    let game = arguments.game;
    let class = games::class(game, arguments.class.as_deref(), arguments.creature.as_deref())?;
    Ok(match (class, arguments.level.or(arguments.hd.map(HitDice::dice)), arguments.hd) {
        (Some(class), Some(level), _) => Some(class.at(level)?),
        (_, _, Some(hit_dice)) => Some(games::require_monsters(game)?.monster(hit_dice)?),
        _ => arguments.attack.as_deref().map(|text| game.read_attack(text)).transpose()?,
    })
}

fn swing(arguments: &AttackArguments, attack: Attack, armor: &str) -> Result<Swing> {
    let matchup = attack.against(arguments.game.read_armor(armor)?, arguments.modifier)?;
    let swing = matchup.swing().concealment(arguments.concealment);
    let swing = arguments.add.map_or(Ok(swing), |dice| swing.add_dice(dice))?;
    let swing = arguments.threat.map_or(Ok(swing), |threat| swing.threat(threat))?;
    let swing = arguments.confirm.map_or(Ok(swing), |bonus| swing.confirm_bonus(bonus))?;
    let swing = if arguments.advantage { swing.advantage()? } else { swing };
    Ok(if arguments.disadvantage { swing.disadvantage()? } else { swing })
}

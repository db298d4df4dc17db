//! `referee fight`

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use thac0::damage::{DamageOdds, PrintedAttack, Rounds, Routine};
use thac0::dynamic::{ArmorClass, Attack, Convention, Game};
use thac0::{AttackLine, Modifier};

use crate::attack::{refuse_several, round_odds};
use crate::games;

/// The chart has a line for each of at most so many rounds.
const MOST_BARS: usize = 20;
const LONGEST_BAR: f64 = 40.0;

#[derive(Args)]
pub struct FightArguments {
    /// A built-in game, or a system file
    #[arg(value_parser = games::named)]
    game: Game,
    /// A fighter: "AC 18; hp 45; longsword +10/+5 melee (1d8+4/19-20)". Put "THAC0 17; " before attacks that have no bonuses
    first: String,
    /// Its foe, in the same form
    second: String,
}

struct Fighter<'a> {
    armor: ArmorClass,
    /// The number after `touch` in its armour class, if there is one.
    touch: Option<&'a str>,
    hit_points: i32,
    attack: Option<Attack>,
    line: AttackLine<'a>,
}

impl<'a> Fighter<'a> {
    fn read(game: Game, text: &'a str) -> Result<Self> {
        let (armor, rest) = text.split_once(';').context("it has no `;`")?;
        let (hit_points, rest) = rest.split_once(';').context("it has no attacks")?;
        // Hit dice may follow in brackets.
        let lower = hit_points.split('(').next().unwrap_or("").trim().to_lowercase();
        let number = ["hp", "hit points"].iter().find_map(|label| lower.strip_prefix(label));
        let number = number.map(|it| it.trim_start_matches(':').trim().parse());
        let Some(Ok(hit_points)) = number else {
            bail!("\"{}\" is not `hp` and a number", hit_points.trim());
        };
        // The third field is a THAC0, unless it looks like an attack.
        let is_attack =
            |field: &str| field.contains('(') || AttackLine::from_stat_line(field).is_ok();
        let rating = rest.split_once(';');
        let rating =
            rating.filter(|(field, _)| game.read_attack(field).is_ok() || !is_attack(field));
        rating.map(|(field, _)| refuse_several(field)).transpose()?;
        let touch = armor.to_ascii_lowercase().find("touch").map(|at| &armor[at + "touch".len()..]);
        Ok(Self {
            armor: game.read_armor(armor)?,
            touch: touch.and_then(|rest| rest.split([',', ')']).next()),
            hit_points,
            attack: rating.map(|(field, _)| game.read_attack(field)).transpose()?,
            line: AttackLine::from_stat_line(rating.map_or(rest, |(_, line)| line).trim())?,
        })
    }

    /// The odds of a round of `routine` against `foe`.
    fn round(&self, routine: Routine<'_>, foe: &Self) -> Result<DamageOdds> {
        let (game, mut strikes) = (foe.armor.game(), Vec::new());
        for printed in routine.attacks() {
            let attack = match (printed.bonus(), self.attack) {
                (Some(bonus), None) => game.attack_in(Convention::Ascending, bonus)?,
                (None, Some(attack)) => attack,
                (None, None) => bail!("its attacks have no bonuses, and it has no THAC0"),
                (Some(_), Some(_)) => bail!("it has both a THAC0 and attack bonuses"),
            };
            let Some(damage) = printed.damage() else { continue };
            let armor = match foe.touch {
                _ if !printed.is_touch() => foe.armor,
                Some(touch) => game.read_armor(touch)?,
                None => bail!("it has a touch attack, so its foe needs \"AC 18, touch 12\""),
            };
            strikes.push(attack.against(armor, Modifier::NONE)?.swing().dealing(damage)?);
        }
        round_odds(&strikes)
    }

    /// The odds of its best routine against `foe`, and what to say of that routine.
    fn against(&self, foe: &Self) -> Result<(DamageOdds, String)> {
        let mut best = None::<(Routine<'_>, DamageOdds)>;
        for routine in self.line.routines() {
            let odds = self.round(routine, foe)?;
            if best.as_ref().is_none_or(|(_, most)| odds.mean() > most.mean()) {
                best = Some((routine, odds));
            }
        }
        let (routine, odds) = best.context("it has no attacks")?;
        let mut lines = vec![routine.to_string()];
        if let choices @ 2.. = self.line.routines().count() {
            lines.push(format!("chosen from {choices} routines, for its highest mean"));
        }
        let mut notes: Vec<&str> = routine.attacks().map(PrintedAttack::note).collect();
        notes.dedup();
        notes.retain(|note| !note.is_empty());
        lines.extend(notes.iter().map(|note| format!("not counted: {note}")));
        Ok((odds, lines.join("\n  ")))
    }
}

pub fn run(arguments: &FightArguments, out: &mut dyn Write) -> Result<()> {
    let form = match arguments.game.attack_convention() {
        Convention::Ascending => "AC 18; hp 45; longsword +10 (1d8+4) and 2 claws +5 (1d4)",
        _ => "AC 5; hp 9; THAC0 18; 1 × sword +1 (1d8+1), 2 × claw (1d3)",
    };
    let fields = format!("A fighter has just these fields, in this order: \"{form}\"");
    let about_first = |error: anyhow::Error| anyhow!("the first fighter: {error}\n{fields}");
    let about_second = |error: anyhow::Error| anyhow!("the second fighter: {error}\n{fields}");
    let first = Fighter::read(arguments.game, &arguments.first).map_err(about_first)?;
    let second = Fighter::read(arguments.game, &arguments.second).map_err(about_second)?;
    let (our_odds, our_lines) = first.against(&second).map_err(about_first)?;
    let (their_odds, their_lines) = second.against(&first).map_err(about_second)?;
    let theirs =
        their_odds.rounds_to_deal(first.hit_points).map_err(|it| about_first(it.into()))?;
    let ours = our_odds.rounds_to_deal(second.hit_points).map_err(|it| about_second(it.into()))?;
    writeln!(out, "First: {our_lines}\n  {}", pace(&our_odds, &ours))?;
    writeln!(out, "Second: {their_lines}\n  {}\n", pace(&their_odds, &theirs))?;
    if ours.mean().is_infinite() && theirs.mean().is_infinite() {
        return Ok(writeln!(out, "The fight never ends.")?);
    }
    print_chart(|round| 1.0 - (1.0 - ours.within(round)) * (1.0 - theirs.within(round)), out)?;
    let [early, late] = [ours.beats(&theirs), 1.0 - theirs.beats(&ours)].map(|it| 100.0 * it);
    write!(out, "\nThe first wins {early:.2}% of the time when it strikes first, ")?;
    Ok(writeln!(out, "and {late:.2}% when it strikes second.")?)
}

fn pace(odds: &DamageOdds, rounds: &Rounds) -> String {
    match rounds.mean() {
        f64::INFINITY => "deals no damage".to_owned(),
        mean => format!("deals {:.2} a round, and needs {mean:.2} rounds", odds.mean()),
    }
}

/// `ended` gives the chance that the fight is over by the end of a round. A long fight has several
/// rounds on each line.
fn print_chart(ended: impl Fn(i32) -> f64, out: &mut dyn Write) -> Result<()> {
    let covers = |step: &i32| ended(step * MOST_BARS as i32) >= 0.995;
    let steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    let step = steps.clone().find(covers).or(steps.last()).unwrap_or(1);
    let (mut bars, mut last) = (Vec::new(), 0);
    while bars.len() < MOST_BARS && ended(last) < 0.995 {
        let first = last + 1;
        last += step;
        let label = if step == 1 { last.to_string() } else { format!("{first}-{last}") };
        bars.push((label, (ended(last) - ended(first - 1)).max(0.0)));
    }
    bars.push(("later".to_owned(), 1.0 - ended(last)));
    let most = bars.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    writeln!(out, "The fight ends in round")?;
    for (label, chance) in bars {
        let bar = "#".repeat((LONGEST_BAR * chance / most).round() as usize);
        writeln!(out, "{}", format!("{label:>9} {:6.2}% {bar}", 100.0 * chance).trim_end())?;
    }
    Ok(())
}

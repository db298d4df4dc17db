//! `referee matrix`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use thac0::Modifier;
use thac0::dynamic::{ArmorClass, Attack, Class, Game};

use crate::games;

#[derive(Args)]
pub struct MatrixArguments {
    /// A built-in game, or a system file
    #[arg(value_parser = games::named)]
    game: Game,
    /// A row for each band of this class's levels [default: a row for each attack on the scale]
    #[arg(long, group = "rows")]
    class: Option<String>,
    /// A row for each band of monsters' hit dice
    #[arg(long, group = "rows")]
    monsters: bool,
    /// The same, in a game whose monsters go by creature type
    #[arg(long, group = "rows")]
    creature: Option<String>,
    /// The worst armour class to show
    #[arg(long, allow_negative_numbers = true)]
    worst: Option<i32>,
    /// The best armour class to show
    #[arg(long, allow_negative_numbers = true)]
    best: Option<i32>,
    #[arg(long, default_value = "table")]
    format: MatrixFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum MatrixFormat {
    Table,
    Markdown,
    Csv,
}

type MatrixRows = Vec<(String, Attack)>;

pub fn run(arguments: &MatrixArguments, out: &mut dyn Write) -> Result<()> {
    let game = arguments.game;
    let class = games::class(game, arguments.class.as_deref(), arguments.creature.as_deref())?;
    let (label, rows) = match class {
        Some(class) if arguments.class.is_some() => (Some("Level"), by_level(class)?),
        Some(creature) => (Some("HD"), by_level(creature)?),
        None if arguments.monsters => (Some("HD"), by_hit_dice(game)?),
        None => (None, game.attacks().map(|attack| (String::new(), attack)).collect()),
    };
    let armors = armors(arguments)?;
    let header = label.into_iter().chain(["Attack \\ AC"]).map(str::to_owned);
    let mut lines = vec![header.chain(armors.iter().map(ArmorClass::to_string)).collect()];
    for (levels, attack) in rows {
        let mut line: Vec<String> = label.and(Some(levels)).into_iter().collect();
        line.push(attack.to_string());
        for &armor in &armors {
            line.push(if game.rolls_over() {
                attack.to_hit(armor)?.to_string()
            } else {
                attack.against(armor, Modifier::NONE)?.hitting_faces().to_string()
            });
        }
        lines.push(line);
    }
    Ok(write(&lines, arguments.format, out)?)
}

fn armors(arguments: &MatrixArguments) -> Result<Vec<ArmorClass>> {
    let game = arguments.game;
    let all: Vec<ArmorClass> = game.armor_classes().collect();
    let place = |number: Option<i32>| -> Result<Option<usize>, thac0::Error> {
        let armor = number.map(|number| game.armor(number)).transpose()?;
        Ok(all.iter().position(|&other| Some(other) == armor))
    };
    let (worst, best) =
        (place(arguments.worst)?.unwrap_or(0), place(arguments.best)?.unwrap_or(all.len() - 1));
    let (name, from, to) = (game.name(), all[worst], all[best]);
    ensure!(worst <= best, "in {name}, AC {from} is better than AC {to}; swap --worst and --best");
    Ok(all[worst..=best].to_vec())
}

pub fn by_level(class: Class) -> Result<MatrixRows> {
    let attacks = class.levels().map(|level| Ok((level, class.at(level)?)));
    let attacks = attacks.collect::<Result<Vec<_>>>()?;
    let last_listed = *class.levels().end();
    let rows = attacks.chunk_by(|left, right| left.1 == right.1).map(|band| {
        let ((first, attack), (last, _)) = (band[0], band[band.len() - 1]);
        match last {
            _ if last == last_listed && class.at(last + 1).is_ok() => (format!("{first}+"), attack),
            _ if last == first => (first.to_string(), attack),
            _ => (format!("{first}-{last}"), attack),
        }
    });
    Ok(rows.collect())
}

pub fn by_hit_dice(game: Game) -> Result<MatrixRows> {
    let bands = games::require_monsters(game)?.monster_bands().iter();
    bands.map(|&lowest| Ok((format!("from {lowest}"), game.monster(lowest)?))).collect()
}

fn write(lines: &[Vec<String>], format: MatrixFormat, out: &mut dyn Write) -> std::io::Result<()> {
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    for (index, line) in lines.iter().enumerate() {
        let padded: Vec<String> =
            line.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        match format {
            MatrixFormat::Table => writeln!(out, "{}", padded.join("  "))?,
            MatrixFormat::Csv => writeln!(out, "{}", line.join(","))?,
            MatrixFormat::Markdown => writeln!(out, "| {} |", padded.join(" | "))?,
        }
        if index == 0 && matches!(format, MatrixFormat::Markdown) {
            let rules: Vec<String> = widths.iter().map(|&width| "-".repeat(width + 1)).collect();
            writeln!(out, "|{}:|", rules.join(":|"))?;
        }
    }
    Ok(())
}

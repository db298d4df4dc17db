//! Picking a game, `referee games` and `referee check`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use thac0::dynamic::{self, Class, Game};

use crate::matrix::{by_hit_dice, by_level};

/// A built-in game, or else a system file.
pub fn named(text: &str) -> Result<Game, String> {
    dynamic::find(text).or_else(|unknown| {
        if Path::new(text).exists() || text.contains(['.', '/', '\\']) {
            dynamic::load(text).map_err(|error| format!("\n{error}"))
        } else {
            Err(format!("{unknown}, or a system file"))
        }
    })
}

/// A class, or a creature type.
pub fn class(
    game: Game,
    class: Option<&str>,
    creature: Option<&str>,
) -> Result<Option<Class>, thac0::Error> {
    class.map(|name| game.class(name)).or(creature.map(|name| game.creature(name))).transpose()
}

/// Fails unless the game gives a monster's attack by hit dice alone.
pub fn require_monsters(game: Game) -> Result<Game> {
    let name = game.name();
    match (game.has_monsters(), game.creatures().len()) {
        (true, _) => Ok(game),
        (_, 0) => bail!("{name} has no monsters; leave that option out, or pick another game"),
        _ => bail!("monsters in {name} go by creature type; name one with --creature"),
    }
}

pub fn list(out: &mut dyn Write) -> Result<()> {
    for game in dynamic::BUILT_IN {
        writeln!(out, "{:<14}{game}", game.name())?;
        let classes: Vec<&str> = game.classes().map(Class::name).collect();
        let creatures: Vec<&str> = game.creatures().map(Class::name).collect();
        for (label, names) in [("classes", classes), ("creatures", creatures)] {
            if !names.is_empty() {
                writeln!(out, "  {label}: {}", names.join(", "))?;
            }
        }
    }
    Ok(())
}

/// `Ok(false)` if the file has mistakes.
pub fn check(file: &Path, out: &mut dyn Write, log: &mut dyn Write) -> Result<bool> {
    let built_in =
        file.to_str().and_then(|name| dynamic::find(name).ok()).filter(|_| !file.is_file());
    let game = match built_in.map_or_else(|| dynamic::load(file), Ok) {
        Ok(game) => game,
        Err(error) => {
            error.messages().try_for_each(|message| writeln!(log, "error: {message}\n"))?;
            return Ok(false);
        }
    };
    let (armors, attacks) = (ends(game.armor_classes()), ends(game.attacks()));
    let (convention, unarmored) = (game.armor_convention(), game.unarmored());
    writeln!(out, "{game}\narmour: {convention}, {armors}, unarmoured {unarmored}")?;
    writeln!(out, "attack: {}, {attacks}", game.attack_convention())?;
    let classes =
        game.classes().chain(game.creatures()).map(|class| (class.name(), by_level(class)));
    for (name, rows) in classes.chain(game.has_monsters().then(|| ("monsters", by_hit_dice(game))))
    {
        writeln!(out, "\n{name}")?;
        rows?.iter().try_for_each(|(levels, attack)| writeln!(out, "  {levels:<10}{attack:>4}"))?;
    }
    Ok(true)
}

fn ends(scale: impl Iterator<Item = impl ToString>) -> String {
    let values: Vec<String> = scale.map(|value| value.to_string()).collect();
    format!("from {} to {}", values[0], values[values.len() - 1])
}

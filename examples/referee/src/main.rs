//! A referee's tool, for when the game is picked at run time.
//!
//! ```text
//! referee check examples/games/acks.toml
//! referee tables tables/bx/abilities.csv
//! referee matrix bx --class fighter --format markdown
//! referee attack dnd35 --attack +8 --ac 18 --threat 19
//! referee convert --from bx --to dnd35 "Goblin: AC 6, HD 1-1, THAC0 19"
//! ```

mod attack;
mod convert;
mod fight;
mod games;
mod matrix;
mod tables;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Attack matrices, single attacks, fights and stat-line conversion for d20 games. The notices for
/// the built-in games' data are in LICENSE-GAMES.md, in the package thac0.
#[derive(Parser)]
#[command(name = "referee")]
enum Command {
    /// Print a game's attack matrix
    Matrix(matrix::MatrixArguments),
    /// Resolve and explain one roll, or give the odds of a monster's printed attacks
    Attack(attack::AttackArguments),
    /// Work out how long a fight between two stat lines lasts, and who wins
    Fight(fight::FightArguments),
    /// Rewrite the AC, THAC0 and attack bonus in stat lines
    Convert(convert::ConvertArguments),
    /// Print every mistake in a system file, or else its tables as they were understood
    Check {
        /// The system file
        file: std::path::PathBuf,
    },
    /// Show how a file of pasted tables is read
    Tables(tables::TablesArguments),
    /// List the built-in games and their classes
    Games,
}

/// `Ok(false)` if some mistakes or lines were reported.
fn run(
    command: &Command,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> Result<bool> {
    match command {
        Command::Matrix(arguments) => matrix::run(arguments, out).map(|()| true),
        Command::Attack(arguments) => attack::run(arguments, out).map(|()| true),
        Command::Fight(arguments) => fight::run(arguments, out).map(|()| true),
        Command::Check { file } => games::check(file, out, log),
        Command::Tables(arguments) => tables::run(arguments, out).map(|()| true),
        Command::Games => games::list(out).map(|()| true),
        Command::Convert(arguments) => convert::run(arguments, input, out, log),
    }
}

fn main() -> ExitCode {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let is_broken_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run(&Command::parse(), &mut input, &mut out, &mut io::stderr()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

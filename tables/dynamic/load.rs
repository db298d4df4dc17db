//! Loading a system file at run time, through the stages of the derive.

use std::borrow::ToOwned;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path, PathBuf};
use std::string::String;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::vec::Vec;
use std::{fmt, format, io, vec};

use thac0_rules::check::system_file;
use thac0_rules::read::{Files, Origin, Sources};

use super::{Game, leak};

/// Each game that was loaded, by the hash of its files.
static LOADED: Mutex<BTreeMap<u64, Game>> = Mutex::new(BTreeMap::new());
/// Random, so that no file can be made to collide with another.
static HASH_KEYS: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// Why a game or a table did not load. It prints every message, with an empty line between them.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    messages: Vec<String>,
}

impl LoadError {
    pub(super) fn new(errors: Vec<thac0_rules::report::Diagnostic>) -> Self {
        Self { messages: errors.into_iter().map(|error| error.message).collect() }
    }

    /// Each mistake with its file, line and column, as the derive would report it.
    pub fn messages(&self) -> impl ExactSizeIterator<Item = &str> {
        self.messages.iter().map(String::as_str)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.messages.join("\n\n"))
    }
}

/// Shows the messages, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LoadError({self})")
    }
}

impl std::error::Error for LoadError {}

/// Loads a system file, and the files that it names. Without a `name`, it takes the file's.
///
/// It reads only within that file's folder. The game's tables stay until the program ends. Loading
/// the same files with the same bytes gives the same game, and keeps nothing more.
///
/// # Errors
/// If a file cannot be read, lies outside the folder, or has mistakes.
pub fn load(path: impl AsRef<Path>) -> Result<Game, LoadError> {
    let path = path.as_ref();
    game(&path.to_string_lossy(), None, &mut DiskFiles { system: path })
}

/// Loads a system from its text. It reads no file, so it can extend only a built-in game.
///
/// # Errors
/// If the definition has mistakes.
pub fn from_toml(text: &str) -> Result<Game, LoadError> {
    let mut text = Some(text);
    let no_file = "a system given as text reads no file; put all that it needs into the text";
    let read = &mut |_: &str| text.take().map(Vec::from).ok_or_else(|| io::Error::other(no_file));
    game("game.toml", Some("Unnamed"), &mut CallbackFiles { system: "game.toml", read })
}

/// Loads a system through the caller's own reader, for assets in an archive or a browser.
///
/// `read` is asked for `path`, then once for each file that is named. Those paths are parted by `/`, start with
/// the folder of `path`, and never leave it.
///
/// ```
/// let game = thac0::dynamic::load_with("mods/house.toml", |path| match path {
///     "mods/house.toml" => Ok("extends = 'bx'\nclasses.bard = { file = 'bard.csv', column = 'THAC0' }".into()),
///     "mods/bard.csv" => Ok("Level,THAC0\n1-4,19\n5-8,17".into()),
///     _ => Err(std::io::ErrorKind::NotFound.into()),
/// })?;
/// assert_eq!(game.class("bard")?.at(5)?.get(), 17);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `read` fails, a path leaves the folder, or a file has mistakes.
pub fn load_with(
    path: &str,
    mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Game, LoadError> {
    game(path, None, &mut CallbackFiles { system: path, read: &mut read })
}

/// Without `name`, a definition that has none is called after its file.
fn game(path: &str, name: Option<&str>, files: &mut dyn Files) -> Result<Game, LoadError> {
    let name = name.or_else(|| Path::new(path).file_stem()?.to_str()).unwrap_or_default();
    let mut sources = Sources::new(files);
    let system = system_file(path, name, &mut sources).map_err(LoadError::new)?;
    let hash = HASH_KEYS.hash_one((name, &sources.found, sources.loaded().collect::<Vec<_>>()));
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    let game = loaded.get(&hash).copied().or_else(|| leak::game_data(&system).map(Game::__new));
    let Some(game) = game else {
        let message = format!("the tables of `{path}` could not be built; please report this file");
        return Err(LoadError { messages: vec![message] });
    };
    loaded.insert(hash, game);
    Ok(game)
}

fn outside_folder_message(written: &str) -> String {
    format!(
        "`{written}` is outside the folder of the system file; move it there, and name it by a relative path"
    )
}

/// Resolves `written` relative to the system file's folder, and fails if it leaves that folder.
/// `naming_file` is the file that names it, relative to the same folder.
fn within_folder(naming_file: &Path, written: &str) -> Result<String, String> {
    let mut parts: Vec<_> = naming_file.iter().map(|part| part.to_string_lossy()).collect();
    parts.pop();
    for component in Path::new(written).components() {
        match component {
            // A colon is a drive or a stream on Windows.
            Component::Normal(part) if !part.to_string_lossy().contains(':') => {
                parts.push(part.to_string_lossy());
            }
            Component::CurDir => {}
            Component::ParentDir if parts.pop().is_some() => {}
            _ => return Err(outside_folder_message(written)),
        }
    }
    Ok(parts.join("/"))
}

struct DiskFiles<'a> {
    system: &'a Path,
}

impl Files for DiskFiles<'_> {
    fn find(&mut self, written: &str, origin: Origin<'_>) -> Result<PathBuf, String> {
        let canonical = |path: &Path| {
            path.canonicalize().map_err(|error| format!("cannot find `{written}`: {error}"))
        };
        let folder = self.system.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = canonical(folder.unwrap_or(Path::new(".")))?;
        let path = match origin {
            Origin::Outside(_) => self.system.to_owned(),
            // The system file may be a link, whose tables lie beside the link.
            Origin::File(naming_file) if naming_file == canonical(self.system)? => {
                folder.join(within_folder(Path::new(""), written)?)
            }
            Origin::File(naming_file) => {
                let below = naming_file.strip_prefix(&folder).unwrap_or(naming_file);
                folder.join(within_folder(below, written)?)
            }
        };
        // Follow symlinks before checking the folder. The system file may be one too.
        let path = canonical(&path)?;
        match origin {
            _ if path.starts_with(folder) => Ok(path),
            Origin::Outside(_) if self.system.is_symlink() => Err(format!(
                "`{written}` is a link that leads out of its folder; pass the real path of the system file"
            )),
            _ => Err(outside_folder_message(written)),
        }
    }
}

struct CallbackFiles<'a> {
    system: &'a str,
    read: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
}

impl Files for CallbackFiles<'_> {
    fn find(&mut self, written: &str, origin: Origin<'_>) -> Result<PathBuf, String> {
        let folder = self.system.rfind(['/', '\\']).map_or("", |slash| &self.system[..=slash]);
        let Origin::File(naming_file) = origin else { return Ok(self.system.into()) };
        let below = naming_file.to_str().and_then(|path| path.strip_prefix(folder));
        Ok((folder.to_owned() + &within_folder(Path::new(below.unwrap_or("")), written)?).into())
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        (self.read)(&path.to_string_lossy())
    }
}

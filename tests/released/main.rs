//! Programs, system files and stored values that worked with a release, in a folder for each.
//! Add a folder for a new release, and never edit an old one: `.ci/run` checks `SHA256SUMS`.

#[path = "310de52/mod.rs"]
mod first;
#[path = "e1cd282/mod.rs"]
mod second;

//! The core's values are `'static`, so what they borrow is leaked, by the loader and by a derive.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// Equal texts share one copy, so that loading a file again keeps nothing more.
pub fn keep_text(text: &str) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = texts.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
    texts.insert(kept);
    kept
}

pub fn keep_all<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    Box::leak(items.collect())
}

//! Users' text in messages.

/// The user's text in backticks, cut short if it would swamp a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = chars.by_ref().take(LONGEST).collect();
    format!("`{shown}{}`", if chars.next().is_some() { "..." } else { "" })
}

/// `` `a`, `b` or `c` ``, with `last_joint` between the last two.
pub fn listed<'a>(items: impl IntoIterator<Item = &'a str>, last_joint: &str) -> String {
    const MOST: usize = 24;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).map(quoted).collect();
    shown.extend(items.next().map(|_| "more".to_owned()));
    match shown.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {last_joint} {last}", others.join(", ")),
        None => "nothing".to_owned(),
    }
}

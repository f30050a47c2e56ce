//! csTimer escapes the names of sessions. Stores of version 1 hold names that were imported still
//! escaped, so a name and its escaped form are one name.

/// csTimer keeps a session's name as HTML. The ampersand is escaped first, and restored last.
const ENTITIES: [(&str, &str); 4] = [
    ("&", "&amp;"),
    ("<", "&lt;"),
    (">", "&gt;"),
    ("\u{a0}", "&nbsp;"),
];

/// A name that is escaped already stays as it is.
pub(crate) fn to_html(name: &str) -> String {
    let escape = |name: String, (plain, entity): &(&str, &str)| name.replace(plain, entity);
    ENTITIES.iter().fold(from_html(name), escape)
}

/// csTimer escapes a name again each time that it is renamed, so this undoes every round.
pub(crate) fn from_html(name: &str) -> String {
    let mut parts = name.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    let once = parts.fold(first, |name, part| {
        name + "&" + part.trim_start_matches("amp;")
    });
    let restore = |name: String, (plain, entity): &(&str, &str)| name.replace(entity, plain);
    ENTITIES[1..].iter().fold(once, restore)
}

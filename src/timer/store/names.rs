//! The names of sessions and cases, and how csTimer spells them.

use std::collections::HashMap;

/// csTimer keeps a session's name as HTML. The ampersand is escaped first, and restored last.
const ENTITIES: [(&str, &str); 4] = [
    ("&", "&amp;"),
    ("<", "&lt;"),
    (">", "&gt;"),
    ("\u{a0}", "&nbsp;"),
];

/// Numbers for names, in the order in which they came. Stores hold names that were imported still
/// escaped, so a name and its escaped form share a number.
#[derive(Default)]
pub(in crate::timer) struct Names {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
    /// Most lines have the name of the line before.
    latest: Option<(String, usize)>,
}

impl Names {
    #[inline]
    pub(in crate::timer) fn number(&mut self, name: &str) -> usize {
        if let Some((_, number)) = self.latest.as_ref().filter(|latest| latest.0 == name) {
            return *number;
        }
        let new = self.names.len();
        let number = *self.numbers.entry(from_html(name)).or_insert(new);
        if number == new {
            self.names.push(name.to_owned());
        }
        self.latest = Some((name.to_owned(), number));
        number
    }

    /// Its number keeps it, but is no longer found by it.
    pub(super) fn release(&mut self, name: &str) {
        self.numbers.remove(&from_html(name));
        self.latest = None;
    }

    /// The name is free.
    pub(super) fn assign(&mut self, number: usize, name: &str) {
        self.numbers.insert(from_html(name), number);
        name.clone_into(&mut self.names[number]);
    }

    pub(in crate::timer) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&from_html(name)).copied()
    }

    pub(in crate::timer) fn name(&self, number: usize) -> &str {
        &self.names[number]
    }
}

/// A name that is escaped already stays as it is.
pub(in crate::timer) fn to_html(name: &str) -> String {
    let escape = |name: String, (plain, entity): &(&str, &str)| name.replace(plain, entity);
    ENTITIES.iter().fold(from_html(name), escape)
}

/// csTimer escapes a name again each time that it is renamed, so this undoes every round.
pub(in crate::timer) fn from_html(name: &str) -> String {
    let mut parts = name.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    let once = parts.fold(first, |name, part| {
        name + "&" + part.trim_start_matches("amp;")
    });
    let restore = |name: String, (plain, entity): &(&str, &str)| name.replace(entity, plain);
    ENTITIES[1..].iter().fold(once, restore)
}

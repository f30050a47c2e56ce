//! A `Value` prints itself as JSON.

use std::fmt::{self, Display, Formatter, Write};

use crate::text::is_harmless;

pub(crate) type Members<'a> = Vec<(&'a str, Value<'a>)>;

pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Number(u64),
    /// The text is written out only as it is printed, so it may be huge.
    Text(Box<dyn Display + 'a>),
    List(Vec<Self>),
    Object(Members<'a>),
}

impl<'a> Value<'a> {
    #[inline(never)]
    pub(crate) fn text(text: impl Display + 'a) -> Self {
        Self::Text(Box::new(text))
    }

    pub(crate) fn list<T>(
        items: impl IntoIterator<Item = T>,
        mut value: impl FnMut(T) -> Self,
    ) -> Self {
        // For each of the many callers, this loop compiles to less than `collect` would.
        let mut values = Vec::new();
        for item in items {
            values.push(value(item));
        }
        Self::List(values)
    }
}

impl From<bool> for Value<'_> {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u64> for Value<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Value<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => quoted(text, f),
            Self::List(items) => {
                f.write_char('[')?;
                separated(items, f, Self::fmt)?;
                f.write_char(']')
            }
            Self::Object(members) => write!(f, "{{{}}}", Unbraced(members)),
        }
    }
}

/// An object's members without the braces, so that several answers can share one object.
pub(crate) struct Unbraced<'a, 'b>(pub(crate) &'a [(&'b str, Value<'b>)]);

impl Display for Unbraced<'_, '_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        separated(self.0, f, |(key, value), f| {
            quoted(key, f)?;
            write!(f, ":{value}")
        })
    }
}

fn separated<T>(
    items: &[T],
    f: &mut Formatter<'_>,
    write: impl Fn(&T, &mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        f.write_str(if index > 0 { "," } else { "" })?;
        write(item, f)?;
    }
    Ok(())
}

fn quoted(text: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_char('"')?;
    write!(Escaping(f), "{text}")?;
    f.write_char('"')
}

struct Escaping<'a, 'b>(&'a mut Formatter<'b>);

impl Write for Escaping<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let needs_escape = |c: char| c == '"' || c == '\\' || !is_harmless(c);
        for part in text.split_inclusive(needs_escape) {
            self.0
                .write_str(part.strip_suffix(needs_escape).unwrap_or(part))?;
            match part.chars().next_back().filter(|&c| needs_escape(c)) {
                None => {}
                Some('\n') => self.0.write_str("\\n")?,
                Some(mark @ ('"' | '\\')) => write!(self.0, "\\{mark}")?,
                Some(other) => write!(self.0, "\\u{:04x}", u32::from(other))?,
            }
        }
        Ok(())
    }
}

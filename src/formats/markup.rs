//! Strips the Markdown and HTML that text brings from notes, forums and flash cards.
use crate::text::{is_invisible, joined};

/// What starts an item of a list, or a quotation.
const BULLETS: [&str; 3] = ["- ", ">", "• "];
/// What starts a picture, a template or an address, and the characters before which it ends.
#[rustfmt::skip]
const LINKS: [(&str, &str); 6] = [
    ("![", ")"), ("{{", "}"), ("=IMAGE", ""), ("](", " \t|"), ("http://", " \t|"), ("https://", " \t|"),
];

/// Each of these HTML tags ends a line.
const BREAKS: [&str; 5] = ["<br", "<div", "<p>", "<li", "<td"];
#[rustfmt::skip]
const ENTITIES: [(&str, &str); 8] = [
    ("&nbsp;", " "), ("&#39;", "'"), ("&#x27;", "'"), ("&apos;", "'"), ("&rsquo;", "'"),
    ("&quot;", "\""), ("&gt;", ">"), ("&amp;", "&"),
];

/// Returns the text that is shown of some HTML or Markdown.
pub(crate) fn without_markup(text: &str) -> String {
    let text = without_html(text).replace(is_invisible, "");
    joined(
        text.split('\n')
            .map(|line| without_markdown(&without_links(line))),
        "\n",
    )
}

/// Puts spaces in the place of a line's bullet and of the marks around code and bold text, so that
/// all else keeps its offset.
pub(crate) fn without_markdown(line: &str) -> String {
    let mut line = line.to_owned();
    let indent = line.len() - line.trim_start().len();
    if let Some(bullet) = BULLETS
        .iter()
        .find(|bullet| line[indent..].starts_with(*bullet))
    {
        blank(&mut line, indent, bullet.len());
    }
    for mark in ["```", "`", "**", "__"] {
        let mut from = 0;
        while let Some([open, close]) = enclosing(&line, from, mark) {
            blank(&mut line, open, mark.len());
            blank(&mut line, close, mark.len());
            from = close;
        }
    }
    line
}

/// Finds the next pair of marks. The first starts a word, which the backtick of a prime never does,
/// and the second ends one.
fn enclosing(line: &str, from: usize, mark: &str) -> Option<[usize; 2]> {
    let is_inner = |c: char| !c.is_whitespace() && !mark.contains(c);
    let opens = |&at: &usize| {
        let follows_move = line[..at].ends_with(|c: char| c.is_alphanumeric() || "')]".contains(c));
        !follows_move && line[at + mark.len()..].starts_with(is_inner)
    };
    let marks = |from: usize| {
        line[from..]
            .match_indices(mark)
            .map(move |found| from + found.0)
    };
    let open = marks(from).find(opens)?;
    let close = marks(open + mark.len()).next()?;
    line[..close].ends_with(is_inner).then_some([open, close])
}

fn blank(line: &mut String, at: usize, length: usize) {
    line.replace_range(at..at + length, &" ".repeat(length));
}

/// Puts spaces in the place of web addresses and pictures.
fn without_links(line: &str) -> String {
    let mut line = line.to_owned();
    for (start, ends) in LINKS {
        while let Some(at) = line.find(start) {
            let length = line[at..]
                .find(|c| ends.contains(c))
                .unwrap_or(line.len() - at);
            blank(&mut line, at, length);
        }
    }
    line
}

/// Returns the text that some HTML shows. A `<` that starts no tag stays.
fn without_html(text: &str) -> String {
    let mut plain = String::new();
    for part in text.split_inclusive('>') {
        let is_tag = |&at: &usize| {
            part.ends_with('>')
                && part[at + 1..].starts_with(|c: char| c.is_ascii_lowercase() || c == '/')
        };
        let (shown, tag) = part.split_at(part.rfind('<').filter(is_tag).unwrap_or(part.len()));
        plain += shown;
        if BREAKS.iter().any(|start| tag.starts_with(start)) {
            plain.push('\n');
        }
    }
    ENTITIES.iter().fold(plain, |text, (entity, meaning)| {
        text.replace(entity, meaning)
    })
}

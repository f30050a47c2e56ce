//! Reads and writes links to sites that play moves. Nothing is fetched.

use super::surroundings::moves_span;
use crate::cube::Mode;
use crate::error::{Cause, Result};
use crate::notation::moves::parser::Parser;
use crate::notation::{Algorithm, Text, joined_code};
use crate::text::{Message, Phrase, is_invisible};

/// A link has the moves that set a cube up, and the moves that are played on it.
#[derive(Clone, Default)]
pub(crate) struct Link {
    pub(crate) setup: Algorithm,
    pub(crate) moves: Algorithm,
    pub(crate) on_inverse: Algorithm,
}

struct Site {
    host: &'static str,
    setup_key: &'static str,
    /// The site writes a space as `_` and a prime as `-`.
    has_own_escapes: bool,
}

#[rustfmt::skip]
const SITES: [Site; 4] = [
    Site { host: "alg.garron.us", setup_key: "ini", has_own_escapes: true },
    Site { host: "alg.cubing.net", setup_key: "setup", has_own_escapes: true },
    Site { host: "twizzle.net", setup_key: "setup-alg", has_own_escapes: false },
    Site { host: "cubedb.net", setup_key: "scramble", has_own_escapes: true },
];

const MOVES_KEY: &str = "alg";
/// Twizzle still reads its older keys, which have this prefix.
const OLD_KEY_START: &str = "experimental-";
/// The keys that name the puzzle. The second is cubedb's older one.
const PUZZLE_KEYS: [&str; 2] = ["puzzle", "rank"];
const PUZZLES: [&str; 4] = ["3x3x3", "3x3", "333", "3"];

/// With one of these the moves lead to the set-up, which is often the solved cube, and not from it.
#[rustfmt::skip]
const ENDS_AT_SETUP: [&str; 4] = [
    "type=alg", "type=reconstruction-end-with-setup", "setup-anchor=end", "animtype=solve",
];

/// These say what is so anyway.
#[rustfmt::skip]
const DEFAULTS: [&str; 5] = [
    "type=moves", "type=reconstruction", "setup-anchor=start", "animtype=generator",
    "animtype=generate",
];
/// Any other value of these keys can change the cube.
#[rustfmt::skip]
const CHANGING_KEYS: [&str; 9] = [
    "type", "setup-anchor", "animtype", "puzzle-description", "puzzlegeometry", "ini", "setup",
    "setup-alg", "scramble",
];

/// The escapes must be undone in this order.
const OWN_ESCAPES: [(&str, &str); 5] = [
    ("-", "'"),
    ("&#45;", "-"),
    ("_", " "),
    ("&#95;", "_"),
    ("&#2b;", "+"),
];

/// In Markdown, these start an item of a list or a quotation.
const BULLETS: [char; 6] = ['-', '*', '+', '>', '•', ' '];

/// The pairs that may stand around an address in prose, in code and in Markdown.
const WRAPPERS: [&str; 6] = ["()", "<>", "[]", "\"\"", "''", "``"];

const UNKNOWN_SITE: Cause = Cause::text(
    "bad_link",
    "This is a web address, and only those of alg.cubing.net, Twizzle, cubedb and alg.garron.us \
     can be read.",
    "웹 주소는 alg.cubing.net, Twizzle, cubedb, alg.garron.us의 것만 읽을 수 있습니다.",
);
const EMPTY_LINK: Cause = Cause::text(
    "bad_link",
    "This address holds no moves, and nothing is fetched. Copy the moves from the page instead.",
    "이 주소에는 회전이 들어 있지 않고, 접속은 하지 않습니다. 페이지에서 회전을 복사해 주세요.",
);
const LINK_TO_OTHER_PUZZLE: Cause = Cause::text(
    "other_puzzle",
    "This link is for another puzzle, `{c}`. This cube is 3x3.",
    "다른 퍼즐의 링크입니다: `{c}`. 이 큐브는 3x3입니다.",
);
const UNKNOWN_SETTING: Cause = Cause::text(
    "bad_link",
    "This link's setting `{c}` would change the cube, and is not read.",
    "이 링크의 설정은 큐브를 바꾸는데, 읽을 수 없습니다: `{c}`.",
);
const REPEATED_SETTING: Cause = Cause::text(
    "bad_link",
    "This link has `{c}` twice.",
    "링크에 같은 항목이 두 번 있습니다: `{c}`.",
);
const BESIDE_LINK: Cause = Cause::text(
    "bad_link",
    "A link stands alone, and has no spaces. `{c}` is beside it.",
    "링크는 띄어쓰기 없이 혼자 써야 하는데 다른 글이 있습니다: `{c}`.",
);
const IN_LINK: Phrase<1> = Phrase::new("In the moves of this link: {0}", "링크 안의 회전: {0}");

impl Link {
    /// Returns `None` if the text holds no web address.
    pub(crate) fn read(text: Text) -> Option<Result<Self>> {
        let start = address_start(text.content)?;
        let (address, after) = text.starting_at(start).split_word();
        let [before, address] =
            unwrapped(&text.content[..start], address.content).map(|part| text.slice(part));
        let label = before.content.trim_start_matches(BULLETS);
        let is_label = moves_span(label).is_ok_and(|span| Text::new(&label[span]).is_blank());
        Some(match (is_label, after.is_blank()) {
            (false, _) => Err(BESIDE_LINK.at(before)),
            (_, false) => Err(BESIDE_LINK.at(after)),
            _ => Self::of_address(address),
        })
    }

    fn of_address(address: Text) -> Result<Self> {
        let page = address.split_at_mark(|c| c == '#').map_or(address, |h| h.0);
        let site = site(page.content).ok_or_else(|| UNKNOWN_SITE.at(address))?;
        let (keys, mut parts) = ([site.setup_key, MOVES_KEY], [None, None]);
        let mut is_anchored_at_end = false;
        for (key, value) in settings(page) {
            match keys.iter().position(|&own| own == key.content) {
                Some(at) if parts[at].is_some() => return Err(REPEATED_SETTING.at(key)),
                Some(at) => parts[at] = Some(site.moves(value)?),
                None => is_anchored_at_end |= ends_at_setup(key, value)?,
            }
        }
        if parts == [None, None] {
            return Err(EMPTY_LINK.at(address));
        }
        Ok(Self::of_parts(
            parts.map(Option::unwrap_or_default),
            is_anchored_at_end,
        ))
    }

    /// The set-up and the moves each have a part on the cube and one on its inverse.
    fn of_parts(parts: [[Algorithm; 2]; 2], is_anchored_at_end: bool) -> Self {
        let [[mut setup, mut on_inverse], [moves, later]] = parts;
        if is_anchored_at_end {
            setup.append(&moves.inverse());
        }
        on_inverse.append(&later);
        Self {
            setup,
            moves,
            on_inverse,
        }
    }

    /// Returns the address at which Twizzle plays the moves.
    pub(crate) fn address(&self) -> String {
        let encoded = |moves: &Algorithm| moves.to_string().replace(' ', "+").replace('\'', "%27");
        let (setup, moves) = (encoded(&self.setup), encoded(&self.moves));
        let setup = if self.setup.is_empty() {
            String::new()
        } else {
            format!("setup-alg={setup}&")
        };
        format!("https://alpha.twizzle.net/edit/?{setup}{MOVES_KEY}={moves}")
    }
}

impl Site {
    /// Brackets may span lines on these sites, and each line may have a label here.
    fn moves(&self, value: Text) -> Result<[Algorithm; 2]> {
        let escapes = OWN_ESCAPES.iter().filter(|_| self.has_own_escapes);
        let decoded = percent_decoded(&value.content.replace(is_invisible, ""));
        let lines = escapes.fold(decoded, |text, (escape, meaning)| {
            text.replace(escape, meaning)
        });
        let joined = String::from_utf8_lossy(&joined_code(lines.as_bytes())).into_owned();
        let whole = || Parser::new(&joined, Mode::Standard)?.both_sides(false);
        let by_lines = Algorithm::from_lines(&lines, Mode::Standard);
        by_lines
            .map(|moves| [moves, Algorithm::default()])
            .or_else(|mut error| {
                let cause = Message::new(|language| error.cause(language, lines.as_bytes(), false));
                error.message = IN_LINK.with([&cause]);
                whole().or(Err(error.at(value)))
            })
    }
}

/// Finds where the first web address starts, with or without its scheme.
fn address_start(text: &str) -> Option<usize> {
    let mark = text.find('/').filter(|_| text.contains(['.', ':']))?;
    let is_part = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
    let scheme_end = text.find("://");
    let end = scheme_end.unwrap_or(mark);
    let start = text[..end].trim_end_matches(is_part).len();
    let name = &text[start..end];
    (scheme_end.is_some() || name.starts_with("www.") || site(name).is_some()).then_some(start)
}

fn site(address: &str) -> Option<&'static Site> {
    let rest = address.split_once("://").map_or(address, |halves| halves.1);
    let host = rest.split(['/', '?']).next()?.to_ascii_lowercase();
    SITES.iter().find(|site| {
        host.strip_suffix(site.host)
            .is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    })
}

/// Strips the brackets or quotes around an address, a Markdown title, and a full stop.
fn unwrapped<'a>(before: &'a str, address: &'a str) -> [&'a str; 2] {
    let address = address.trim_end_matches('.');
    let strip = |pair: &str| {
        before
            .strip_suffix(&pair[..1])
            .zip(address.strip_suffix(&pair[1..]))
    };
    let (lead, address) = WRAPPERS
        .into_iter()
        .find_map(strip)
        .unwrap_or((before, address));
    let title = lead
        .rfind('[')
        .filter(|_| lead.ends_with(']') && before.ends_with('('));
    [&lead[..title.unwrap_or(lead.len())], address]
}

/// Returns the keys and values of an address's query.
fn settings(page: Text) -> impl Iterator<Item = (Text, Text)> {
    let (_, query) = page.content.split_once('?').unwrap_or_default();
    query.split('&').filter_map(move |pair| {
        let (key, value) = pair.split_once('=')?;
        // HTML spells the `&` between two settings as `&amp;`.
        let key = key.strip_prefix("amp;").unwrap_or(key);
        let key = key.strip_prefix(OLD_KEY_START).unwrap_or(key);
        Some((page.slice(key), page.slice(value)))
    })
}

/// Says whether a setting has the moves end at the set-up. One that changes the cube in another way
/// is refused.
fn ends_at_setup(key: Text, value: Text) -> Result<bool> {
    let is_among = |text: Text, all: &[&str]| all.iter().any(|known| text.is(known));
    let setting = format!("{}={}", key.content, value.content);
    let is = |all| is_among(Text::new(&setting), all);
    if is(&ENDS_AT_SETUP) || is(&DEFAULTS) || value.is_blank() {
        Ok(is(&ENDS_AT_SETUP))
    } else if is_among(key, &PUZZLE_KEYS) && !is_among(value, &PUZZLES) {
        Err(LINK_TO_OTHER_PUZZLE.at(value))
    } else if is_among(key, &CHANGING_KEYS) {
        Err(UNKNOWN_SETTING.at(key))
    } else {
        Ok(false)
    }
}

fn percent_decoded(text: &str) -> String {
    let spaced = text.replace('+', " ");
    let mut parts = spaced.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let byte = part
            .get(..2)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(byte.unwrap_or(b'%'));
        bytes.extend(&part.as_bytes()[byte.map_or(0, |_| 2)..]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

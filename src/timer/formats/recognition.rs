//! Tells the formats apart by what a file holds.

use super::error::{ErrorAt, ImportError, ImportErrorKind};
use super::list::{Contents, List};
use super::{cstimer_csv, cstimer_json, cstimer_text, twisty};

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

struct Format {
    fits: fn(&str) -> bool,
    read: fn(&str) -> Result<Contents<'_>, ErrorAt>,
}

/// The first that fits reads the file.
const FORMATS: [Format; 5] = [
    Format {
        fits: cstimer_json::fits,
        read: cstimer_json::read,
    },
    Format {
        fits: twisty::fits_backup,
        read: twisty::read_backup,
    },
    Format {
        fits: cstimer_csv::fits,
        read: cstimer_csv::read,
    },
    Format {
        fits: twisty::fits_export,
        read: twisty::read_export,
    },
    Format {
        fits: cstimer_text::fits,
        read: cstimer_text::read,
    },
];

/// A single list is called by the `chosen` name, or else its own, or else the file's.
pub(crate) fn read_lists<'a>(
    bytes: &'a mut [u8],
    chosen: Option<&'a str>,
    file_name: &'a str,
) -> Result<Vec<List<'a>>, ImportError> {
    let mut lists = match contents(bytes)? {
        Contents::Sessions(lists) => lists,
        Contents::Solves(solves) => vec![List {
            session: file_name.into(),
            puzzle: String::new(),
            solves,
        }],
    };
    lists.retain(|list| !list.solves.is_empty());
    match (chosen, &mut lists[..]) {
        (Some(name), [list]) => list.session = name.into(),
        (Some(_), [_, _, ..]) => return Err(ImportErrorKind::SeveralSessions.into()),
        _ => {}
    }
    match lists.iter().map(List::name_bytes).sum::<u64>() > MAX_FILE_BYTES as u64 {
        true => Err(ImportErrorKind::LongName.into()),
        false => Ok(lists),
    }
}

fn contents(bytes: &mut [u8]) -> Result<Contents<'_>, ImportError> {
    let bytes = with_line_feeds(bytes);
    let not_utf8 =
        |error: std::str::Utf8Error| ErrorAt(ImportErrorKind::NotUtf8, error.valid_up_to());
    let text = str::from_utf8(bytes).map_err(|error| not_utf8(error).located(bytes))?;
    let format = FORMATS.iter().find(|format| (format.fits)(text));
    let format = format.ok_or(ImportErrorKind::UnknownFormat)?;
    (format.read)(text).map_err(|fault| fault.located(bytes))
}

/// Lines may end in CR alone, as a spreadsheet on a Mac saves them.
fn with_line_feeds(bytes: &mut [u8]) -> &[u8] {
    if bytes.contains(&b'\r') && !bytes.windows(2).any(|pair| pair == b"\r\n") {
        let returns = bytes.iter_mut().filter(|byte| **byte == b'\r');
        returns.for_each(|byte| *byte = b'\n');
    }
    bytes
}

//! Tells the formats apart by what a file holds.

use super::causes::{BAD_DATE, LONG_NAME, NOT_UTF8, SEVERAL_SESSIONS, UNKNOWN_FORMAT, refusal};
use super::cells::first_line;
use super::list::Contents;
use super::{cstimer_csv, cstimer_json, cstimer_text, cubeast, cubedesk, store, twisty};
use crate::error::Result;
use crate::formats::calendar::Zone;
use crate::formats::dates::{DateOrder, Dates};
use crate::formats::{ErrorAt, Parsed};
use crate::text::Phrase;
use crate::timer::store::record::is_store;
use std::path::Path;

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

struct ImportFormat {
    fits: fn(&str) -> bool,
    read: fn(&str, &mut Contents) -> Parsed,
}

/// The first format that fits reads the file.
#[rustfmt::skip]
const FORMATS: &[ImportFormat] = &[
    ImportFormat { fits: cstimer_json::fits, read: cstimer_json::read },
    ImportFormat { fits: cubedesk::fits, read: cubedesk::read },
    ImportFormat { fits: cubeast::fits, read: cubeast::read },
    ImportFormat { fits: twisty::fits_backup, read: twisty::read_backup },
    ImportFormat { fits: cstimer_csv::fits, read: cstimer_csv::read },
    ImportFormat { fits: twisty::fits_export, read: twisty::read_export },
    ImportFormat { fits: cstimer_text::fits, read: cstimer_text::read },
];

impl<'a> Contents<'a> {
    /// Reads the file at `path`. A single list is called by the `chosen` name, or else its own, or
    /// else the file's.
    pub(crate) fn read(
        bytes: Vec<u8>,
        chosen: Option<&str>,
        path: &Path,
        zone: Zone<'a>,
    ) -> Result<Self> {
        let refused = |reason| refusal(reason, path, None);

        let mut contents = if is_store(&bytes) {
            store::read(&bytes, chosen.is_some(), path).map_err(refused)?
        } else {
            recognised(&bytes, zone).map_err(|fault| fault.located(path, &bytes))?
        };
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        contents.name_lists(chosen, &name).map_err(refused)?;
        Ok(contents)
    }

    /// An empty session is kept only under a name of its own.
    fn name_lists(&mut self, chosen: Option<&str>, file_name: &str) -> Result<(), Phrase> {
        self.lists
            .retain(|list| !list.rows.is_empty() || chosen.is_none() && !list.name.is_empty());
        self.is_named = chosen.is_some();
        if self.is_named && self.lists.len() > 1 {
            return Err(SEVERAL_SESSIONS);
        }
        let mut name_bytes = 0;
        for list in &mut self.lists {
            if self.is_named || list.name.is_empty() {
                list.name = chosen.unwrap_or(file_name).to_owned();
            }
            if self.traits.is_by_date {
                list.sort_by_date();
            }

            name_bytes += list.name.len() as u64 * list.rows.len() as u64;
        }
        (name_bytes <= MAX_FILE_BYTES as u64)
            .then_some(())
            .ok_or(LONG_NAME)
    }

    /// Returns the order of day and month, if nothing in the file shows it.
    pub(crate) fn guessed_order(&self) -> Option<DateOrder> {
        self.dates.guess()
    }
}

/// Where a date cannot be read, day and month may be the other way round. The reading that gets
/// further counts.
fn recognised<'a>(bytes: &[u8], zone: Zone<'a>) -> Parsed<Contents<'a>> {
    let text = str::from_utf8(bytes).map_err(|error| ErrorAt(NOT_UTF8, error.valid_up_to()))?;
    let format = FORMATS.iter().find(|format| (format.fits)(text));
    let format = format.ok_or(ErrorAt(UNKNOWN_FORMAT, 0))?;
    let read = |is_reversed| {
        let mut contents = Contents::default();
        contents.dates = Dates::new(zone, !first_line(text).contains(';'), is_reversed);
        (format.read)(text, &mut contents).map(|()| contents)
    };
    match read(false) {
        Err(first) if first.0 == BAD_DATE => {
            read(true).map_err(|second| std::cmp::max_by_key(second, first, |fault| fault.1))
        }
        outcome => outcome,
    }
}

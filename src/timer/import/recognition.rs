//! This module tells the formats apart by what a file holds.

use super::cells::first_line;
use super::list::{Contents, List};
use super::{
    ErrorAt, ImportError, ImportErrorKind, cstimer_csv, cstimer_json, cstimer_text, cubeast,
    cubedesk, store, twisty,
};
use crate::formats::calendar::Zone;
use crate::formats::dates::{DateOrder, Dates};
use crate::formats::table::use_line_feeds;

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

struct ImportFormat {
    fits: fn(&str) -> bool,
    read: fn(&str, &mut Contents) -> Result<(), ErrorAt>,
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
    /// A single list is called by the `chosen` name, or else its own, or else the file's.
    pub(crate) fn read(
        mut bytes: Vec<u8>,
        chosen: Option<&str>,
        file_name: &str,
        zone: Zone<'a>,
    ) -> Result<Self, ImportError> {
        use_line_feeds(&mut bytes);
        let mut contents = if store::fits(&bytes) {
            store::read(bytes, chosen.is_some())?
        } else {
            recognised(&bytes, zone).map_err(|fault| fault.located(&bytes))?
        };
        contents.name_lists(chosen, file_name)?;
        Ok(contents)
    }

    /// An empty session is kept only under a name of its own.
    fn name_lists(&mut self, chosen: Option<&str>, file_name: &str) -> Result<(), ImportErrorKind> {
        self.lists
            .retain(|list| !list.rows.is_empty() || chosen.is_none() && list.session.is_some());
        if chosen.is_some() && self.lists.len() > 1 {
            return Err(ImportErrorKind::SeveralSessions);
        }
        for list in &mut self.lists {
            let name = chosen.or(list.session.as_deref()).unwrap_or(file_name);
            list.session = Some(name.to_owned());
            list.sort();
        }
        if self.lists.iter().map(List::name_bytes).sum::<u64>() > MAX_FILE_BYTES as u64 {
            return Err(ImportErrorKind::LongName);
        }
        Ok(())
    }

    /// Gives the order of day and month, if nothing in the file shows it.
    pub(crate) fn guessed_order(&self) -> Option<DateOrder> {
        self.dates.guess()
    }
}

/// Where a date cannot be read, day and month may be the other way round. The reading that gets
/// further counts.
fn recognised<'a>(bytes: &[u8], zone: Zone<'a>) -> Result<Contents<'a>, ErrorAt> {
    let text = str::from_utf8(bytes)
        .map_err(|error| ErrorAt(ImportErrorKind::NotUtf8, error.valid_up_to()))?;
    let format = FORMATS.iter().find(|format| (format.fits)(text));
    let format = format.ok_or(ErrorAt(ImportErrorKind::UnknownFormat, 0))?;
    let read = |is_reversed| {
        let mut contents = Contents::new(Dates::new(
            zone,
            !first_line(text).contains(';'),
            is_reversed,
        ));
        (format.read)(text, &mut contents).map(|()| contents)
    };
    match read(false) {
        Err(first @ ErrorAt(ImportErrorKind::BadDate, _)) => {
            read(true).map_err(|second| std::cmp::max_by_key(second, first, |fault| fault.1))
        }
        outcome => outcome,
    }
}

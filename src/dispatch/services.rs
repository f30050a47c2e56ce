//! The services last from line to line, with or without a game. Each is opened when first needed.

use std::sync::Arc;

use super::context::Context;
use super::sheet_file::SheetFile;
use crate::error::{Cause, Result};
use crate::host::{Folder, Host};
use crate::method::OwnAlgorithms;
use crate::scramble::Scrambler;
use crate::solver::OptimalSolver;
use crate::text::Message;
use crate::timer::{Log, Store};

pub(crate) const NO_FOLDER: Cause = Cause::file(
    "file_error",
    "There is no folder to keep files in. Set CUBE_HOME to one.",
    "파일을 둘 폴더가 없습니다. CUBE_HOME에 폴더를 지정해 주세요.",
);
const NO_ENTROPY: Cause<1> = Cause::new(
    "no_entropy",
    "The system gives no random numbers; use --seed: {0}",
    "시스템에서 난수를 얻을 수 없습니다. --seed를 쓰세요: {0}",
);

#[derive(Default)]
pub(super) struct Services<'a> {
    pub(super) scrambler: Option<Scrambler>,
    optimal: Option<Box<OptimalSolver>>,
    store: Option<Box<Store<'a>>>,
    sheet_file: Option<SheetFile>,
}

impl Services<'_> {
    pub(super) fn seeded(seed: Option<u64>) -> Self {
        Self {
            scrambler: seed.map(Scrambler::seeded),
            ..Self::default()
        }
    }

    pub(super) fn optimal_solver(&mut self, host: &dyn Host) -> &mut OptimalSolver {
        let new = || {
            OptimalSolver::on_threads(host.folder(Folder::Cache).as_deref(), host.threads()).into()
        };
        self.optimal.get_or_insert_with(new)
    }

    /// Returns what has been found amiss with the player's files, and not yet told.
    pub(super) fn take_notices(&mut self) -> Vec<Message> {
        let mut notices = Vec::new();
        if let Some(file) = &mut self.sheet_file {
            notices.append(&mut file.notices);
        }
        if let Some(store) = &mut self.store {
            notices.extend(store.take_damage());
        }
        notices
    }
}

impl<'a> Context<'a> {
    pub(crate) fn scrambler(&mut self) -> Result<&mut Scrambler> {
        let new = || self.host.entropy().map(Scrambler::from_entropy);
        let scrambler = self.services.scrambler.take().map_or_else(new, Ok);
        let scrambler = scrambler.map_err(|error| NO_ENTROPY.with([&error]))?;
        Ok(self.services.scrambler.insert(scrambler))
    }

    /// Returns the timer's solves as they now stand on the disk.
    pub(crate) fn store(&mut self) -> Result<&mut Store<'a>> {
        let folder = self.host.folder(Folder::Data).ok_or(NO_FOLDER)?;
        let store = self
            .services
            .store
            .get_or_insert_with(|| Store::new(&folder, self.host).into());
        store.refresh()?;
        Ok(store)
    }

    pub(crate) fn sheet_file(&mut self) -> Result<&mut SheetFile> {
        let folder = self.host.folder(Folder::Data).ok_or(NO_FOLDER)?;
        Ok(self
            .services
            .sheet_file
            .get_or_insert_with(|| SheetFile::new(&folder)))
    }

    /// Returns the player's own algorithms. Without a folder there are none.
    pub(crate) fn sheet(&mut self) -> Arc<OwnAlgorithms> {
        self.sheet_file().map(SheetFile::sheet).unwrap_or_default()
    }

    /// Returns the timer's solves as they were last read, if the store has been opened.
    pub(crate) fn open_log(&self) -> Option<&Log> {
        Some(self.services.store.as_ref()?.log())
    }
}

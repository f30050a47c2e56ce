//! What differs from one operating system to the next.

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;

use cube::Folder;

/// An environment variable, and the path from the folder that it names to ours.
type FolderSource = (&'static str, &'static str);

const CUBE_HOME: FolderSource = ("CUBE_HOME", "");

/// Returns the places where a folder may be, in the order in which they are tried.
fn places(folder: Folder) -> &'static [FolderSource] {
    match (env::consts::OS, folder == Folder::Cache) {
        ("windows", false) => &[CUBE_HOME, ("APPDATA", "cube")],
        ("windows", true) => &[CUBE_HOME, ("LOCALAPPDATA", "cube")],
        ("macos", false) => &[CUBE_HOME, ("HOME", "Library/Application Support/cube")],
        ("macos", true) => &[CUBE_HOME, ("HOME", "Library/Caches/cube")],
        (_, false) => &[
            CUBE_HOME,
            ("XDG_DATA_HOME", "cube"),
            ("HOME", ".local/share/cube"),
        ],
        (_, true) => &[
            CUBE_HOME,
            ("XDG_CACHE_HOME", "cube"),
            ("HOME", ".cache/cube"),
        ],
    }
}

/// Only `CUBE_HOME` may be a relative path.
pub(crate) fn folder(folder: Folder) -> Option<PathBuf> {
    places(folder).iter().find_map(|&place| {
        let start = PathBuf::from(env::var_os(place.0).filter(|value| !value.is_empty())?);
        (place == CUBE_HOME || start.is_absolute()).then(|| start.join(place.1))
    })
}

/// Returns the memory that Linux says is available, within this process's control groups' limits.
pub(crate) fn free_memory() -> Option<u64> {
    let memory = fs::read_to_string("/proc/meminfo").ok()?;
    let mut words = memory
        .split_whitespace()
        .skip_while(|&word| word != "MemAvailable:");
    let available = words.nth(1)?.parse::<u64>().ok()? << 10;
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/"));
    let own = PathBuf::from("/sys/fs/cgroup").join(own.unwrap_or_default());
    let limit = |group: PathBuf| fs::read_to_string(group).ok()?.trim().parse::<u64>().ok();
    let limits = own
        .ancestors()
        .filter_map(|group| limit(group.join("memory.max")));
    limits.chain([available]).min()
}

/// The standard library's own handles write line by line, and hide some errors.
#[cfg(unix)]
pub(crate) fn unbuffered(stream: &impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
pub(crate) fn unbuffered<T>(_stream: &T) -> Option<File> {
    None
}

//! The system calls that the standard library lacks. It links the C library already, so they need
//! no crate.

#![expect(unsafe_code, reason = "each call says why it is sound")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::*;
#[cfg(windows)]
pub(super) use windows::*;

/// Room for any system's `struct tm`, which is only handed from one call to the next.
type CalendarTime = [u64; 16];

//! When a smart cube saw each move: `R@120` or `R[120]`.

use std::ops::Range;

use super::parser::Parser;
use crate::cube::Mode;

/// For each stamp: the quarter turns made by then, and the milliseconds.
#[derive(Clone, Default)]
pub(crate) struct Stamps(Vec<(u64, u64)>);

impl Stamps {
    /// Those of a line that has been read as moves.
    pub(crate) fn read(line: &str, mode: Mode) -> Self {
        let Ok(mut parser) = Parser::new(line, mode) else {
            return Self::default();
        };
        parser.stamps = Some(Vec::new());
        parser.by_ref().take_while(Result::is_ok).for_each(drop);
        Self(parser.stamps.unwrap_or_default())
    }

    /// The milliseconds from the last stamp before a stretch of quarter turns to the last one in
    /// it, and to the first one in it. The clock starts with the first stamp of all.
    pub(crate) fn time(&self, quarters: Range<u64>) -> Option<[u64; 2]> {
        let [start, end] =
            [quarters.start, quarters.end].map(|made| self.0.partition_point(|s| s.0 <= made));
        let before = self.0.get(start.saturating_sub(1))?.1;
        let inside = &self.0[start..end.max(start)];
        let since = |stamp: Option<&(u64, u64)>| stamp.map_or(0, |s| s.1.saturating_sub(before));
        Some([since(inside.last()), since(inside.first())])
    }
}

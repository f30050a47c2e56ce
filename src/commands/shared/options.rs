//! The options that commands of several families take.

use std::time::Duration;

use crate::cube::{Colors, Cube, Face};
use crate::dispatch::Opt;
use crate::error::Cause;
use crate::notation::color_named;
use crate::text::Phrase;

pub(crate) static COUNT: Opt<u64> = Opt::new(
    "--count",
    "N",
    |count| count.parse().ok(),
    Phrase::new("how many to print", "출력할 개수"),
);

pub(crate) const NEEDS_STANDARD: Cause = Cause::new(
    "needs_standard",
    "The classic mode has no slices or wide turns. `mode standard` has them.",
    "classic 모드에는 가운데 층이나 두 층 회전이 없습니다. `mode standard`에서 쓸 수 있습니다.",
);
pub(crate) static TIME: Opt<Duration> = Opt::new(
    "--time",
    "SECONDS",
    |text| Duration::try_from_secs_f64(text.parse().ok()?).ok(),
    Phrase::new(
        "search for the shortest, but stop after so long",
        "최단 해법을 찾되 이 시간이 지나면 멈춥니다",
    ),
);

pub(crate) static ON: Opt<Sides> = Opt::new(
    "--on",
    "COLOUR|FACE",
    Sides::named,
    Phrase::new(
        "the bottom or the axis: white; white,yellow; D; UD; any",
        "아랫면이나 축: white; white,yellow; D; UD; any",
    ),
);

/// What `--on` names: colours, and faces as the cube is held. None at all stand for any.
#[derive(Default)]
pub(crate) struct Sides {
    colors: Colors,
    faces: Vec<Face>,
}

impl Sides {
    /// Reads names with commas between them. Of the single letters, B and R are faces. An axis is
    /// its two faces, as in `UD`.
    fn named(names: &str) -> Option<Self> {
        let mut sides = Self::default();
        for name in names.to_lowercase().split(',').map(str::trim) {
            match Option::<Vec<_>>::from_iter(name.chars().map(Face::named)).as_deref() {
                _ if name == "any" => return Some(Self::default()),
                Some(&[face]) => sides.faces.push(face),
                Some(&[face, other]) if other == face.opposite() => {
                    sides.faces.extend([face, other])
                }
                _ => sides.colors = sides.colors.with(color_named(name)?),
            }
        }
        Some(sides)
    }

    pub(crate) fn colors(&self, cube: &Cube) -> Colors {
        let centres = self.faces.iter().map(|&face| cube.centre(face));
        centres.fold(self.colors, Colors::with)
    }
}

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
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    colors: Colors,
    faces: [bool; 6],
}

impl Sides {
    /// Reads names with commas between them.
    fn named(names: &str) -> Option<Self> {
        let mut sides = Self::default();
        for name in names.to_lowercase().split(',').map(str::trim) {
            if name == "any" {
                return Some(Self::default());
            }
            sides.add(name)?;
        }
        Some(sides)
    }

    /// Of the single letters, B and R are faces. An axis is its two faces, as in `UD`.
    fn add(&mut self, name: &str) -> Option<()> {
        let letters = name.to_uppercase();
        let faces = Option::<Vec<_>>::from_iter(letters.chars().map(Face::named));
        match faces.as_deref() {
            Some(&[face]) => self.faces[face as usize] = true,
            Some(&[face, other]) if other == face.opposite() => {
                self.faces[face as usize] = true;
                self.faces[other as usize] = true;
            }
            _ => {
                self.colors = self.colors.with(color_named(name)?);
            }
        }
        Some(())
    }

    pub(crate) fn colors(self, cube: &Cube) -> Colors {
        let faces = Face::ALL
            .into_iter()
            .filter(|&face| self.faces[face as usize]);
        faces
            .map(|face| cube.centre(face))
            .fold(self.colors, Colors::with)
    }
}

//! An inquiry finds what has happened to a real cube that no longer looks like the game's.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::guide::turns_among;
use crate::cube::{Color, Cube, Face, Hold, Move, Rotation, Sticker};
use crate::method::{Course, Slip};
use crate::notation::undone;
use crate::order::OrderBy;

/// The colours that the player has told so far.
pub(super) type Seen = [Option<Color>; 54];

/// A person who follows moves makes these kinds of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    LeftOut(Move),
    /// The first move was given, and the second was made instead.
    Changed(Move, Move),
    Added(Move),
    /// The moves up to the next change of hold were made with the cube in this wrong hold.
    Held(Hold),
}

/// A mistake that explains all that was seen.
pub(crate) struct Finding {
    /// The real cube, held as the player holds it.
    pub(crate) cube: Cube,
    pub(crate) mistake: Mistake,
    /// The mistake lies this many turns back, counting the one at or after which it was made.
    pub(crate) turns_ago: usize,
    /// The last cube that was right, and `way_back` leads to it.
    pub(super) last_right: Cube,
    pub(super) way_back: Vec<Move>,
}

/// A doubt says why the top and the front have not been enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Several,
    NoSlip,
    /// Only the game's own cube fits.
    LooksRight,
}

pub(super) enum Verdict {
    Found(Box<Finding>),
    /// The face to ask for next is the one that tells most, if any tells more than the others.
    Open(Doubt, Option<Face>),
}

/// The game's latest moves, of which the player may have made one wrongly.
pub(super) struct Inquiry {
    course: Course,
    /// The cubes at which steps began, where the player was told how to hold them.
    starts: Vec<Cube>,
}

/// The player may have made `made` in the place of the moves in `range`.
struct Suspect {
    range: Range<usize>,
    made: Vec<Move>,
    mistake: Mistake,
}

impl Inquiry {
    pub(super) fn new(cube: &Cube, latest: Vec<Move>, starts: Vec<Cube>) -> Self {
        Self {
            course: Course::new(cube.after(undone(&latest)), latest),
            starts,
        }
    }

    pub(super) fn expected(&self) -> Cube {
        self.course.cube_before(self.course.moves().len())
    }

    /// Returns no verdict before the top and the front have been seen.
    pub(super) fn verdict(&self, seen: &Seen) -> Option<Verdict> {
        let [top, front] = [Face::U, Face::F].map(|face| seen[Sticker::centre(face) as usize]);
        let hold = Hold {
            top: top?,
            front: front?,
        };
        let fitting = |cube: &Cube| cube.held(hold).filter(|cube| shows(cube, seen));
        let unchanged = fitting(&self.expected());
        let suspects = self.suspects(&|cube| fitting(cube).is_some());
        let mut cubes = Vec::from_iter(unchanged);
        for suspect in &suspects {
            cubes.extend(fitting(&self.end(suspect)).filter(|cube| !cubes.contains(cube)));
        }
        Some(match cubes[..] {
            [] => Verdict::Open(Doubt::NoSlip, None),
            [_] if unchanged.is_some() => Verdict::Open(Doubt::LooksRight, None),
            [cube] => Verdict::Found(Box::new(self.finding(suspects.first()?, cube))),
            ref cubes => Verdict::Open(Doubt::Several, most_telling(cubes)),
        })
    }

    fn end(&self, suspect: &Suspect) -> Cube {
        self.course
            .end_with(suspect.range.clone(), suspect.made.iter().copied())
    }

    /// Returns the mistakes whose cube fits: the commoner kinds first, and of a kind the latest.
    fn suspects(&self, fits: &dyn Fn(&Cube) -> bool) -> Vec<Suspect> {
        let suspect = |slip: Slip| {
            Some(Suspect {
                range: slip.range(),
                made: Vec::from_iter(slip.other),
                mistake: self.by_hand(slip)?,
            })
        };
        let slips = self.course.slips(0..self.course.moves().len(), fits);
        let mut suspects = Vec::from_iter(slips.into_iter().filter_map(suspect));
        for range in self.wrongly_held() {
            let holds = Rotation::all().map(|way| self.held(range.clone(), way));
            suspects.extend(holds.filter(|suspect| fits(&self.end(suspect))));
        }
        suspects.order_by(|suspect| (suspect.mistake.rarity(), Reverse(suspect.range.start)));
        suspects
    }

    /// Returns the mistake for a slip that a hand might make. A hand does not, for instance, turn a
    /// slice in the place of a face of another axis.
    fn by_hand(&self, slip: Slip) -> Option<Mistake> {
        let is_near = |given: Move, made: Move| {
            made.face().is_some() || made.layer().axis() == given.layer().axis()
        };
        let follows_turn = || turns_among(&self.course.moves()[..slip.at]) > 0;
        Some(match (slip.listed, slip.other) {
            (Some(given), made) if given.is_rotation() && made.is_none_or(Move::is_rotation) => {
                Mistake::Held((&self.course.cube_before(slip.at).after(made)).into())
            }
            (given, made) if given.into_iter().chain(made).any(Move::is_rotation) => return None,
            (Some(given), None) => Mistake::LeftOut(given),
            (Some(given), Some(made)) if is_near(given, made) => Mistake::Changed(given, made),
            (None, Some(made)) if made.face().is_some() && follows_turn() => Mistake::Added(made),
            _ => return None,
        })
    }

    /// A cube may turn in the hands before any move. A hold is told by colours, so a wrong one lasts
    /// until a step begins and the player notices, or at most until the hold changes.
    fn wrongly_held(&self) -> Vec<Range<usize>> {
        let moves = self.course.moves();
        let changes = |&at: &usize| moves.get(at).is_none_or(|turn| turn.is_rotation());
        let mut ranges = Vec::new();
        for end in 0..=moves.len() {
            if changes(&end) || self.starts.contains(&self.course.cube_before(end)) {
                let starts = (0..end).rev().take_while(|at| !changes(at));
                ranges.extend(starts.map(|start| start..end));
            }
        }
        ranges
    }

    fn held(&self, range: Range<usize>, way: Rotation) -> Suspect {
        let given = self.course.moves()[range.clone()].iter();
        let cube = self.course.cube_before(range.start).after(way.moves());
        Suspect {
            made: given.map(|&turn| way.unrotated(turn)).collect(),
            mistake: Mistake::Held((&cube).into()),
            range,
        }
    }

    fn finding(&self, suspect: &Suspect, cube: Cube) -> Finding {
        let Range { start, end } = suspect.range;
        let made = [&suspect.made[..], &self.course.moves()[end..]].concat();
        let new_hold = Rotation::aligning(&cube, &self.end(suspect)).unwrap_or(Rotation::NONE);
        let is_added = matches!(suspect.mistake, Mistake::Added(_));
        Finding {
            cube,
            mistake: suspect.mistake,
            turns_ago: turns_among(&self.course.moves()[start..]) + usize::from(is_added),
            last_right: self.course.cube_before(start),
            way_back: new_hold.moves().chain(undone(&made)).collect(),
        }
    }
}

impl Mistake {
    /// Ranks the kinds of mistake, as several may fit: `R` left out is also `R'` added.
    fn rarity(self) -> u8 {
        match self {
            Self::LeftOut(_) => 0,
            Self::Changed(given, made) if given.layer() == made.layer() => 0,
            Self::Changed(..) => 1,
            Self::Held(_) => 2,
            Self::Added(_) => 3,
        }
    }
}

fn shows(cube: &Cube, seen: &Seen) -> bool {
    let mut colors = cube.stickers().into_iter().zip(seen);
    colors.all(|(color, seen)| seen.is_none_or(|seen| seen == color))
}

/// Returns the face on which some cubes differ in the most ways.
fn most_telling(cubes: &[Cube]) -> Option<Face> {
    let looks =
        |&face: &Face| HashSet::<_>::from_iter(cubes.iter().map(|cube| cube.face(face))).len();
    Face::ALL.into_iter().rev().max_by_key(looks)
}

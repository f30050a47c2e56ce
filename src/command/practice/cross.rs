//! A player's cross, beside the shortest.

use crate::command::error::{LineError, LineErrorKind};
use crate::command::options::Side;
use crate::command::step_solution::StepSolution;
use crate::command::stop::Stop;
use crate::command::timing::CrossAttempt;
use crate::cube::{Color, Cube, Mode};
use crate::method::F2l;
use crate::notation::{Algorithm, Text};
use crate::search::unwatched;
use crate::solver::steps::{Found, Query, StepKind, find};

/// A cross starts with a rotation, so the classic mode takes the standard notation here too.
pub(super) fn attempt(
    mode: Mode,
    start: &Cube,
    side: Side,
    line: Text,
) -> Result<CrossAttempt, Stop> {
    let moves = Algorithm::parse(line.content, mode);
    let moves = moves
        .or_else(|_| line.content.parse())
        .map_err(LineError::from)?;
    let (cube, on) = (start.after(moves.moves()), side.color(start));
    let color = on.unwrap_or_else(|| cube.centre(F2l::best(&cube).0));
    let query = Query::new(StepKind::Cross, *start, on, None);
    let crosses = find(&query, &mut unwatched).map_err(LineErrorKind::from)?;
    let shortest = worth_showing(&crosses, color).map(|cross| StepSolution::new(cross, mode));
    Ok(CrossAttempt {
        color,
        edges: F2l::of(&cube, cube.face_of(color)).cross_edges,
        length: moves.length().face_turns as usize,
        shortest: shortest.collect(),
    })
}

/// The cross of the player's colour, and the shortest of all if that is shorter.
fn worth_showing(crosses: &[Found], color: Color) -> impl Iterator<Item = &Found> {
    let own = crosses.iter().find(|cross| cross.colors[0] == [color]);
    let is_shorter = |other: &&Found| own.is_some_and(|own| other.moves.len() < own.moves.len());
    own.into_iter().chain(crosses.first().filter(is_shorter))
}

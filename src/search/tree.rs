//! One depth of IDA*, for any tree whose tables say which children may still lead to a goal.

use std::mem::take;
use std::ops::ControlFlow::{self, Continue};

use super::{Control, Visitor};
use crate::cube::Move;

/// A longer search is shared among the threads by its first moves, of which there are so many at
/// most.
const LONGEST_ALONE: usize = 9;
const LONGEST_OPENING: usize = 4;

pub(crate) trait Tree: Sync + Sized {
    type Node: Copy + Sync;

    /// Returns each move after which a goal may be one move nearer than `left`, and where it leads.
    fn children(&self, node: Self::Node, left: usize) -> impl Iterator<Item = (Move, Self::Node)>;

    fn is_goal(&self, node: Self::Node) -> bool;

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    fn visit(
        &self,
        root: Self::Node,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let rest = length - length.saturating_sub(LONGEST_ALONE).min(LONGEST_OPENING);
        let mut openings = vec![(Vec::new(), root)];
        for left in (rest + 1..=length).rev() {
            control.spend(openings.len() as u64)?;
            for (path, node) in take(&mut openings) {
                let longer = |(turn, child)| ([&path[..], &[turn]].concat(), child);
                openings.extend(self.children(node, left).map(longer));
            }
        }
        control.share(openings.len(), visitor, &|index, control, visitor| {
            let (path, node) = &openings[index];
            self.descend(*node, rest, &mut path.clone(), control, visitor)
        })
    }

    /// Goes on from the node to which a path has led.
    fn descend(
        &self,
        node: Self::Node,
        left: usize,
        path: &mut Vec<Move>,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        if left == 0 {
            return if self.is_goal(node) {
                visitor(path)
            } else {
                Continue(())
            };
        }
        control.spend(1)?;
        self.children(node, left).try_for_each(|(turn, child)| {
            path.push(turn);
            let flow = self.descend(child, left - 1, path, control, visitor);
            path.pop();
            flow
        })
    }
}

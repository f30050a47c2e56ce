//! One depth of IDA*, for any tree whose tables say which children may still lead to a goal.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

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
        if rest == length {
            return TreeDescent::new(self, &[], control).finish(root, length, visitor);
        }
        let mut openings = Vec::new();
        TreeDescent::new(self, &[], control).run(root, rest..length, &mut |path, node| {
            openings.push((path.to_vec(), node));
            Continue(())
        })?;
        control.share(&openings, visitor, |(path, node), control, visitor| {
            TreeDescent::new(self, path, control).finish(*node, rest, visitor)
        })
    }
}

struct TreeDescent<'a, 'b, T> {
    tree: &'a T,
    path: Vec<Move>,
    control: &'a mut Control<'b>,
}

impl<'a, 'b, T: Tree> TreeDescent<'a, 'b, T> {
    fn new(tree: &'a T, path: &[Move], control: &'a mut Control<'b>) -> Self {
        Self {
            tree,
            path: path.to_vec(),
            control,
        }
    }

    fn finish(mut self, node: T::Node, left: usize, visitor: &mut Visitor) -> ControlFlow<()> {
        let tree = self.tree;
        self.run(node, 0..left, &mut |path, node| {
            if tree.is_goal(node) {
                visitor(path)
            } else {
                Continue(())
            }
        })
    }

    /// Goes down from `left.end` moves before the goal to `left.start`.
    fn run(
        &mut self,
        node: T::Node,
        left: Range<usize>,
        arrive: &mut impl FnMut(&[Move], T::Node) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if left.is_empty() {
            return arrive(&self.path, node);
        }
        self.control.spend(1)?;
        for (turn, child) in self.tree.children(node, left.end) {
            self.path.push(turn);
            self.run(child, left.start..left.end - 1, arrive)?;
            self.path.pop();
        }
        Continue(())
    }
}

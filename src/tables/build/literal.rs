//! Writes the small tables as a Rust expression, for the program to include.

use crate::tables::phases::{Shuffle, Tables};

pub(crate) trait Literal {
    fn literal(&self) -> String;
}

trait Integer: ToString {}

impl Integer for u16 {}
impl Integer for u32 {}
impl Integer for u64 {}

impl<T: Integer> Literal for T {
    fn literal(&self) -> String {
        self.to_string()
    }
}

impl<T: Literal, const N: usize> Literal for [T; N] {
    fn literal(&self) -> String {
        format!(
            "[{}]",
            Vec::from_iter(self.iter().map(T::literal)).join(",")
        )
    }
}

impl Literal for (u64, u32) {
    fn literal(&self) -> String {
        format!("({},{})", self.0, self.1)
    }
}

impl Literal for Shuffle {
    fn literal(&self) -> String {
        structure("Shuffle", &[("kept", &self.kept), ("moved", &self.moved)])
    }
}

impl Literal for Tables {
    fn literal(&self) -> String {
        let fields: [(&str, &dyn Literal); 11] = [
            ("twist_moves", &self.twist_moves),
            ("flip_moves", &self.flip_moves),
            ("slice_moves", &self.slice_moves),
            ("twist_classes", &self.twist_classes),
            ("twist_images", &self.twist_images),
            ("flip_images", &self.flip_images),
            ("slice_images", &self.slice_images),
            ("shuffles", &self.shuffles),
            ("corner_ranks", &self.corner_ranks),
            ("corner_classes", &self.corner_classes),
            ("edge_images", &self.edge_images),
        ];
        structure("Tables", &fields)
    }
}

fn structure(name: &str, fields: &[(&str, &dyn Literal)]) -> String {
    let field = |(name, value): &(&str, &dyn Literal)| format!("{name}: {},\n", value.literal());
    format!(
        "{name} {{\n{}}}",
        String::from_iter(fields.iter().map(field))
    )
}

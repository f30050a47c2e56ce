//! How near two words are.

/// The fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
pub(super) fn edits_between(a: &str, b: &str) -> usize {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    // `edits[i][j]` is for the first i letters of a and the first j of b.
    let row = |i: usize| (i..=i + b.len()).collect();
    let mut edits: Vec<Vec<usize>> = (0..=a.len()).map(row).collect();
    for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
        let replaced = edits[i][j] + usize::from(a[i] != b[j]);
        let mut fewest = replaced.min(edits[i][j + 1] + 1).min(edits[i + 1][j] + 1);
        if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
            fewest = fewest.min(edits[i - 1][j - 1] + 1);
        }
        edits[i + 1][j + 1] = fewest;
    }
    edits[a.len()][b.len()]
}

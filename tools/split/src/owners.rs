//! Decides which part each function and constant goes in.

use crate::Owner;

/// `gates` says for each node which part it is the gate of, if any. The first `apart` of the
/// `parts` load on their own, and each of the rest after all that are before it.
pub(crate) fn assign(
    edges: &[&[usize]],
    roots: &[usize],
    gates: &[Owner],
    parts: usize,
    apart: usize,
) -> Vec<Owner> {
    let reach = |starts: Vec<usize>| {
        let mut is_reached = vec![false; edges.len()];
        let mut ahead = starts;
        while let Some(node) = ahead.pop() {
            if !std::mem::replace(&mut is_reached[node], true) {
                ahead.extend(edges[node].iter().filter(|&&next| gates[next].is_none()));
            }
        }
        is_reached
    };
    let at_once = reach(roots.to_vec());
    let by_part: Vec<Vec<bool>> = (0..parts)
        .map(|part| reach((0..edges.len()).filter(|&node| gates[node] == Some(part)).collect()))
        .collect();
    let owner = |node: usize| {
        let users: Vec<usize> = (0..parts).filter(|&part| by_part[part][node]).collect();
        match users[..] {
            _ if at_once[node] => None,
            [only] => Some(only),
            [earliest, next, ..] if next >= apart => Some(earliest),
            _ => None,
        }
    };
    (0..edges.len()).map(owner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_one_part_needs_can_wait() {
        // 0 is the root; 1, 2 and 3 are the gates of the three parts.
        let edges: [&[usize]; 10] =
            [&[1, 2, 3, 4], &[4, 5, 6, 3], &[6], &[5, 7], &[], &[8], &[], &[], &[5], &[]];
        let mut gates = [None; 10];
        gates[1..4].copy_from_slice(&[Some(0), Some(1), Some(2)]);
        let owners = assign(&edges, &[0], &gates, 3, 2);
        assert_eq!(owners[..4], [None, Some(0), Some(1), Some(2)]);
        assert_eq!(owners[4], None, "also used at once");
        assert_eq!([owners[5], owners[8]], [Some(0); 2], "the last part borrows from the others");
        assert_eq!(owners[6], None, "shared by parts that load apart");
        assert_eq!(owners[7], Some(2), "behind a gate within a gate");
        assert_eq!(owners[9], None, "not known to be late");
    }

    #[test]
    fn what_stacked_parts_share_goes_in_the_earliest() {
        let edges: [&[usize]; 7] = [&[1, 2, 3], &[4], &[4, 5], &[4, 5, 6], &[], &[], &[]];
        let gates = [None, Some(0), Some(1), Some(2), None, None, None];
        assert_eq!(assign(&edges, &[0], &gates, 3, 1)[4..], [Some(0), Some(1), Some(2)]);
    }
}

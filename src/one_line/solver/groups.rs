//! Sorts things into groups that are joined, directly or through others.

/// The group of each of `count` things. Groups are numbered from 0, in the order of their first
/// members.
pub fn groups(count: usize, joins: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    // Each thing points at an earlier member of its group, or at itself if it is the first.
    let mut earlier: Vec<usize> = (0..count).collect();
    for pair in joins {
        let [a, b] = pair.map(|mut member| {
            while earlier[member] != member {
                earlier[member] = earlier[earlier[member]];
                member = earlier[member];
            }
            member
        });
        earlier[a.max(b)] = a.min(b);
    }
    let mut numbers = Vec::with_capacity(count);
    let mut found = 0;
    for (member, &link) in earlier.iter().enumerate() {
        numbers.push(if link == member { found } else { numbers[link] });
        found += usize::from(link == member);
    }
    numbers
}

/// How many groups a result of [`groups`] has.
pub fn count(groups: &[usize]) -> usize {
    groups.iter().max().map_or(0, |last| last + 1)
}

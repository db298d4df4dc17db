//! Packing many rows into one strip, each as a window that overlaps its neighbours.

use std::collections::HashMap;

/// Packs rows of one length so that a window of `width` fits at each start. Past the row's own
/// length a window is never read, and may hold anything. Returns the strip, and each row's start.
pub fn pack(rows: &[Vec<u16>], width: usize) -> (Vec<u16>, Vec<u16>) {
    let mut ids = HashMap::<&[u16], usize>::new();
    let (mut distinct, mut row_ids) = (Vec::<&[u16]>::new(), Vec::new());
    for row in rows {
        let id = *ids.entry(row).or_insert(distinct.len());
        if id == distinct.len() {
            distinct.push(row);
        }
        row_ids.push(id);
    }

    let (links, heads) = link(&distinct);
    let (mut strip, mut starts) = (Vec::new(), vec![0; distinct.len()]);
    for head in heads {
        for (id, overlap) in std::iter::successors(Some((head, 0)), |&(id, _)| links[id]) {
            starts[id] = strip.len() - overlap;
            strip.extend(&distinct[id][overlap..]);
        }
    }
    strip.resize(starts.iter().max().unwrap_or(&0) + width, 0);
    (strip, row_ids.into_iter().map(|id| starts[id] as u16).collect())
}

/// The row that follows this one in the strip, and by how much the two overlap.
type NextRow = Option<(usize, usize)>;

/// Approximates the shortest common superstring: joins chains of rows, longest overlaps first.
/// Returns each row's link, and the first row of each chain.
fn link(rows: &[&[u16]]) -> (Vec<NextRow>, Vec<usize>) {
    let length = rows.first().map_or(0, |row| row.len());
    let mut links = vec![None; rows.len()];
    let mut heads: Vec<usize> = (0..rows.len()).collect();
    // For the first row of a chain, its last. `None` once it has been joined on to another.
    let mut tails: Vec<Option<usize>> = heads.iter().copied().map(Some).collect();
    for overlap in (1..length).rev() {
        let mut by_prefix = HashMap::<&[u16], Vec<usize>>::new();
        for &head in &heads {
            by_prefix.entry(&rows[head][..overlap]).or_default().push(head);
        }
        for &head in &heads {
            while let Some(tail) = tails[head]
                && let Some(fitting) = by_prefix.get_mut(&rows[tail][length - overlap..])
                && let Some(position) = fitting.iter().position(|&other| other != head)
            {
                let next = fitting.swap_remove(position);
                links[tail] = Some((next, overlap));
                tails[head] = tails[next].take();
            }
        }
        heads.retain(|&head| tails[head].is_some());
    }
    (links, heads)
}

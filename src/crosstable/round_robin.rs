//! FIDE's Berger tables (Handbook C.05, annex 1).

use super::Seating;

pub fn rounds_per_cycle(players: usize) -> u32 {
    if players < 2 { 0 } else { players.next_multiple_of(2) as u32 - 1 }
}

/// Every other cycle has the seats swapped. The bye of an odd field comes last.
pub fn seating(players: usize, round: u32) -> Seating {
    let length = rounds_per_cycle(players) as usize;
    let (cycle, step) = ((round as usize - 1) / length, (round as usize - 1) % length);
    let mut tables = berger_round(length, step);
    for table in &mut tables {
        table.retain(|&player| player < players);
        if cycle % 2 == 1 {
            table.reverse();
        }
    }
    tables.sort_by_key(|table| table.len() == 1);
    tables
}

/// All but the last player stand in a ring. One of them, the pivot, meets the last player, and
/// the others meet whoever is as far from the pivot on its other side.
fn berger_round(ring: usize, step: usize) -> Seating {
    let (last, tables) = (ring, ring.div_ceil(2));
    let pivot = step * tables % ring;
    let first = if step.is_multiple_of(2) { vec![pivot, last] } else { vec![last, pivot] };
    let across = |distance| vec![(pivot + distance) % ring, (pivot + ring - distance) % ring];
    [first].into_iter().chain((1..tables).map(across)).collect()
}

//! The candy game: try every swap, and scan the whole board.
use std::io::Read;

fn longest(cells: &[u8], n: usize) -> usize {
    let mut best = 1;
    for i in 0..n {
        let (mut across, mut down) = (1, 1);
        for j in 1..n {
            across = if cells[i * n + j] == cells[i * n + j - 1] { across + 1 } else { 1 };
            down = if cells[j * n + i] == cells[(j - 1) * n + i] { down + 1 } else { 1 };
            best = best.max(across).max(down);
        }
    }
    best
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let n: usize = input.lines().next().unwrap().parse().unwrap();
    let mut cells: Vec<u8> = input.bytes().filter(u8::is_ascii_alphabetic).collect();
    let mut best = 0;
    for i in 0..n {
        for j in 1..n {
            for (a, b) in [(i * n + j - 1, i * n + j), ((j - 1) * n + i, j * n + i)] {
                if cells[a] != cells[b] {
                    cells.swap(a, b);
                    best = best.max(longest(&cells, n));
                    cells.swap(a, b);
                }
            }
        }
    }
    println!("{}", best);
}

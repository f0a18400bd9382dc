fn safe(queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    (0..row).all(|r| queens[r] != col && queens[r].abs_diff(col) != row - r)
}

fn place(n: usize, queens: &mut Vec<usize>) -> u64 {
    if queens.len() == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if safe(queens, col) {
            queens.push(col);
            total += place(n, queens);
            queens.pop();
        }
    }
    total
}

fn main() {
    let n = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}", place(n, &mut Vec::new()));
}

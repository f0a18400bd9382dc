//! Calls a bare function, and prints its time and its answer. The argument is a list such as `4,6`.

pub fn run<Answer: std::fmt::Debug>(solve: impl Fn(usize) -> Answer) {
    let sizes = std::env::args().nth(1).unwrap_or_default();
    for n in sizes.split(',').flat_map(str::parse) {
        println!("\nnqueens-call");
        // The clock's own first call is slow.
        std::hint::black_box(std::time::Instant::now());
        let start = std::time::Instant::now();
        let answer = std::hint::black_box(solve(std::hint::black_box(n)));
        let elapsed = start.elapsed().as_nanos();
        let text = format!("{answer:?}").replace("None", "null").replace("Some(", "(");
        let json = text.strip_prefix("Ok").unwrap_or(&text).trim_matches(['(', ')']);
        println!("\nnqueens-answer {elapsed} {json}");
    }
}

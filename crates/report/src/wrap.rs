//! Breaks text into lines, for charts and for LaTeX. Each has its own `measure` of a text's width.

/// Breaks `text` after any of `breaks`, and inside a word that is wider than `width`, because some
/// scripts have no spaces.
pub fn wrap(text: &str, width: f64, breaks: &[char], measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for word in text.split_inclusive(breaks) {
        let is_too_wide = measure(word.trim_end()) > width;
        for piece in word.split_inclusive(|_| is_too_wide) {
            match lines.last_mut() {
                Some(line) if used + measure(piece.trim_end()) <= width + 1e-9 => *line += piece,
                _ => {
                    lines.push(piece.to_owned());
                    used = 0.0;
                }
            }
            used += measure(piece);
        }
    }
    lines.iter().map(|line| line.trim().to_owned()).collect()
}

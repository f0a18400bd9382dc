//! Keeps text from turning into markup.

use nqueens_text::printable;

/// Text that Markdown shows as it is, on one line.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if "\\`*_[]<>|&~$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c == '\n' { ' ' } else { c });
    }
    escaped
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
pub fn formula(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}

/// Does it have letters that pdfLaTeX cannot set?
pub fn needs_unicode_latex(text: &str) -> bool {
    const LAST_LATIN: char = 'ž';
    /// The Latin letters and signs that its default font lacks.
    const LACKING: &str = "«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų";
    latex(text).chars().any(|c| c > LAST_LATIN || LACKING.contains(c))
}

pub fn latex(text: &str) -> String {
    let mut latex = String::new();
    for c in text.chars() {
        let raised =
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿᵖ".chars().zip("0123456789-np".chars()).find(|&(raised, _)| raised == c);
        let starts_a_word = latex.is_empty() || latex.ends_with([' ', '(']);
        latex += &match (c, raised) {
            ('"' | '“', _) if starts_a_word => "``".to_owned(),
            ('"' | '”', _) => "''".to_owned(),
            ('\'', _) if starts_a_word => "{`}".to_owned(),
            (_, Some((_, plain))) => format!("$^{{{plain}}}$"),
            ('&' | '%' | '$' | '#' | '_' | '{' | '}', _) => format!("\\{c}"),
            ('<' | '>' | '|', _) => format!("${c}$"),
            ('[' | ']' | '*', _) => format!("{{{c}}}"),
            ('\\', _) => "\\textbackslash{}".to_owned(),
            ('~' | '^', _) => format!("\\{c}{{}}"),
            ('µ', _) => "$\\mu$".to_owned(),
            ('×', _) => "$\\times$".to_owned(),
            ('±', _) => "$\\pm$".to_owned(),
            ('÷', _) => "$\\div$".to_owned(),
            ('·', _) => "$\\cdot$".to_owned(),
            ('≈', _) => "$\\approx$".to_owned(),
            ('†', _) => "\\dag{}".to_owned(),
            ('‡', _) => "\\ddag{}".to_owned(),
            ('◊', _) => "$\\diamond$".to_owned(),
            ('§', _) => "\\S{}".to_owned(),
            ('Θ', _) => "$\\Theta$".to_owned(),
            ('Ω', _) => "$\\Omega$".to_owned(),
            ('≤', _) => "$\\le$".to_owned(),
            ('≥', _) => "$\\ge$".to_owned(),
            ('−', _) => "$-$".to_owned(),
            _ => c.to_string(),
        };
    }
    latex.replace("}$$^{", "")
}

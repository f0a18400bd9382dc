//! `--program NAME=COMMAND`: somebody's own solver, in any language.

use nqueens_registry::{DEFAULT, FAULTY};

use crate::launch::SIZE_MARK;

/// What starts Python. On Windows, `python3` is usually a stub that opens the Store.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone, Debug)]
pub struct Command {
    pub name: String,
    /// As it was typed.
    pub text: String,
    /// The executable and its arguments.
    pub words: Vec<String>,
}

impl Command {
    pub fn parse(text: &str) -> Result<Self, String> {
        let form = format!(
            "write NAME=COMMAND in quotes, such as \"mine={PYTHON} queens.py {SIZE_MARK}\""
        );
        let (name, command) = text.split_once('=').ok_or(&form)?;
        let name = name.trim();
        let command = command.trim();
        check_name(name)?;
        // In "C:\tools\" the backslash escapes nothing, which shows in the quotes not pairing up.
        let words = split(command, true).or_else(|| split(command, false));
        let words = words.ok_or("a quote in the command is never closed: put a path that has an apostrophe in double quotes")?;
        if words.first().is_none_or(String::is_empty) {
            return Err(format!("the command is empty: {form}"));
        }
        Ok(Self { name: name.to_owned(), text: command.to_owned(), words })
    }

    /// The first thing in the command that only a shell would understand.
    pub fn shell_syntax(&self) -> Option<&'static str> {
        if let Some((name, _)) = self.words[0].split_once('=')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            return Some("NAME=value");
        }
        let mut unquoted = self.text.split(['"', '\'']).step_by(2);
        let marks = ["|", ">", "<", "&&", ";"];
        unquoted.find_map(|part| marks.into_iter().find(|mark| part.contains(mark)))
    }
}

pub fn check_name(name: &str) -> Result<(), String> {
    nqueens_run::check_name(name).map_err(|rule| format!("that name cannot be used: {rule}"))?;
    // The variants beyond the ladder leave their names free: a student's hill-climb may be called that.
    let mut reserved = DEFAULT.iter().chain(FAULTY);
    if reserved.any(|variant| variant.about().name == name.to_lowercase()) {
        return Err(format!(
            "the name {name} is taken by a built-in variant: every name must be different"
        ));
    }
    Ok(())
}

/// Splits at spaces outside quotes. Shell-quoting crates eat the backslashes of Windows paths,
/// so here a backslash is itself, except before a double quote or, on Unix, a space.
fn split(command: &str, backslash_escapes: bool) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut characters = command.chars().peekable();
    while let Some(c) = characters.next() {
        let can_escape = |next: &char| match next {
            '"' => quote != Some('\''),
            ' ' => quote.is_none() && cfg!(unix),
            _ => false,
        };
        if c.is_whitespace() && quote.is_none() {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match c {
            '\\' if backslash_escapes => word.push(characters.next_if(can_escape).unwrap_or(c)),
            '"' | '\'' if quote.is_none() => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            _ => word.push(c),
        }
    }
    words.extend(word);
    if quote.is_none() { Some(words) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_split_with_ordinary_quoting() {
        let cases: [(&str, &[&str]); 6] = [
            ("python3  queens.py {n}", &["python3", "queens.py", "{n}"]),
            (
                r#""C:\Program Files\q.exe" \\host\d {n}"#,
                &[r"C:\Program Files\q.exe", r"\\host\d", "{n}"],
            ),
            (r#"java -cp "C:\my classes\" Queens"#, &["java", "-cp", r"C:\my classes\", "Queens"]),
            (r#"node -e "f(\"a b\")" ''"#, &["node", "-e", r#"f("a b")"#, ""]),
            (r#"run 'say "hi"' --n={n}"#, &["run", r#"say "hi""#, "--n={n}"]),
            ("a; b | $(c)", &["a;", "b", "|", "$(c)"]),
        ];
        for (command, words) in cases {
            assert_eq!(Command::parse(&format!("mine={command}")).unwrap().words, words);
        }
    }

    #[test]
    fn what_needs_a_shell_is_noticed_outside_quotes_only() {
        for (command, syntax) in [
            ("echo {n}|python3 x.py", Some("|")),
            ("./q {n} 2>log", Some(">")),
            ("N={n} ./q", Some("NAME=value")),
            ("sh -c 'echo {n} | ./q'", None),
            ("./q --n={n}", None),
        ] {
            let program = Command::parse(&format!("mine={command}")).unwrap();
            assert_eq!(program.shell_syntax(), syntax, "{command}");
        }
    }

    #[test]
    fn a_bad_program_is_refused_with_the_rule() {
        for (text, rule) in [
            ("python3 queens.py", "NAME=COMMAND"),
            ("mine=", "empty"),
            ("mine=run 'x", "never closed"),
            ("<b>=run", "starts with a letter"),
            ("=run", "starts with a letter"),
            ("Bitmask=run", "taken"),
        ] {
            assert!(Command::parse(text).unwrap_err().contains(rule), "{text}");
        }
    }
}

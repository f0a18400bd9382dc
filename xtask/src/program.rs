//! `--program NAME=COMMAND`: somebody's own solver, in any language.

use std::mem;

use crate::launch::SIZE_MARK;

/// What starts Python. On Windows, `python3` is usually a stub that opens the Store.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone, Debug)]
pub struct Program {
    pub name: String,
    /// As it was typed.
    pub command: String,
    /// The executable and its arguments.
    pub words: Vec<String>,
}

impl Program {
    pub fn parse(text: &str) -> Result<Self, String> {
        let form = format!(
            "write NAME=COMMAND in quotes, such as \"mine={PYTHON} queens.py {SIZE_MARK}\""
        );
        let (name, command) = text.split_once('=').ok_or(&form)?;
        let (name, command) = (name.trim(), command.trim());
        check_name(name)?;
        // In "C:\tools\" the backslash escapes nothing, which shows in the quotes not pairing up.
        let words = split(command, true).or_else(|| split(command, false));
        let words = words.ok_or("a quote in the command is never closed: put a path that has an apostrophe in double quotes")?;
        if words.first().is_none_or(String::is_empty) {
            return Err(format!("the command is empty: {form}"));
        }
        Ok(Self { name: name.to_owned(), command: command.to_owned(), words })
    }

    /// The first thing in the command that only a shell would understand.
    pub fn shell_syntax(&self) -> Option<String> {
        let is_assignment = self.words[0]
            .split_once('=')
            .is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
        let unquoted = self.command.split(['"', '\'']).step_by(2);
        let mut marks = unquoted.flat_map(|part| {
            ["|", ">", "<", "&&", ";"].into_iter().filter(|mark| part.contains(mark))
        });
        if is_assignment { Some("NAME=value") } else { marks.next() }.map(String::from)
    }
}

pub fn check_name(name: &str) -> Result<(), String> {
    nqueens_study::check_name(name).map_err(|rule| format!("that name cannot be used: {rule}"))?;
    // The variants beyond the ladder leave their names free: a student's hill-climb may be called that.
    match nqueens_registry::find(&name.to_lowercase()) {
        Some(_) => Err(format!(
            "the name {name} is taken by a built-in variant: every name must be different"
        )),
        None => Ok(()),
    }
}

/// Splits at spaces outside quotes. Shell-quoting crates eat the backslashes of Windows paths,
/// so here a backslash is itself, except before a double quote or, on Unix, a space.
fn split(command: &str, backslash_escapes: bool) -> Option<Vec<String>> {
    let (mut words, mut word) = (Vec::new(), String::new());
    let (mut quote, mut in_word) = (None, false);
    let mut characters = command.chars().peekable();
    while let Some(c) = characters.next() {
        let can_escape = |next: &char| match next {
            '"' => quote != Some('\''),
            ' ' => quote.is_none() && cfg!(unix),
            _ => false,
        };
        match (c, quote) {
            ('\\', _) if backslash_escapes => {
                word.push(characters.next_if(can_escape).unwrap_or(c))
            }
            ('"' | '\'', None) => quote = Some(c),
            (_, Some(open)) if c == open => quote = None,
            (_, None) if c.is_whitespace() => {
                words.extend(mem::take(&mut in_word).then(|| mem::take(&mut word)));
                continue;
            }
            _ => word.push(c),
        }
        in_word = true;
    }
    words.extend(in_word.then_some(word));
    quote.is_none().then_some(words)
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
            assert_eq!(Program::parse(&format!("mine={command}")).unwrap().words, words);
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
            let program = Program::parse(&format!("mine={command}")).unwrap();
            assert_eq!(program.shell_syntax().as_deref(), syntax, "{command}");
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
            assert!(Program::parse(text).unwrap_err().contains(rule), "{text}");
        }
    }
}

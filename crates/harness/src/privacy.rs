//! Keeps the user's name out of what is saved: a run folder gets handed in.

const SEPARATORS: [char; 2] = ['/', '\\'];

/// `text`, with `~` for the home folder.
pub fn without_home(text: &str) -> String {
    let home = std::env::home_dir().unwrap_or_default();
    without(&home.to_string_lossy(), text)
}

/// One folder has many spellings: either slash, doubled by a program that escapes it, any case, as a
/// URL, and with or without a drive.
fn without(home: &str, text: &str) -> String {
    let folders: Vec<_> =
        home.split(SEPARATORS).filter(|part| !part.is_empty() && !part.ends_with(':')).collect();
    let mut kept = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let drive = rest
            .strip_prefix(|c: char| c.is_ascii_alphabetic())
            .and_then(|rest| rest.strip_prefix(':'))
            .filter(|_| !kept.ends_with(char::is_alphanumeric));
        let after_home =
            folders.iter().try_fold(drive.unwrap_or(rest), |rest, folder| after(folder, rest));
        match after_home.filter(|after| !folders.is_empty() && !after.starts_with(is_in_a_name)) {
            Some(after) => {
                kept.push('~');
                rest = after;
            }
            None => {
                kept.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    kept
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || "-_".contains(c)
}

/// What follows, if `text` starts with separators and then `folder`.
fn after<'a>(folder: &str, text: &'a str) -> Option<&'a str> {
    let name = text.strip_prefix(SEPARATORS)?.trim_start_matches(SEPARATORS);
    // Node's errors give a path as a URL.
    let encode = |byte: u8| match byte {
        b'!'..=b'~' if !b"#%?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    [folder.to_owned(), folder.bytes().map(encode).collect()].into_iter().find_map(|spelling| {
        let (start, rest) = name.split_at_checked(spelling.len())?;
        if start.to_lowercase() == spelling.to_lowercase() { Some(rest) } else { None }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_the_home_folder_goes_and_nothing_else() {
        for (home, text, expected) in [
            (r"C:\Users\me", r"py C:/users/me/q.py c:\Users\me\q.py", r"py ~/q.py ~\q.py"),
            (r"C:\Users\me", r"File 'C:\\users\\ME\\q.py'", r"File '~\\q.py'"),
            (r"C:\Users\Zoë K", r#"-cp "/c/Users/ZOË K""#, r#"-cp "/c~""#),
            ("/home/me", "/home/me/q /home/melon/q /home/me", "~/q /home/melon/q ~"),
            ("/home/Zoë K", "file:///home/Zo%C3%AB%20K/q.mjs", "file:~/q.mjs"),
            ("/", "/usr/bin/q", "/usr/bin/q"),
        ] {
            assert_eq!(without(home, text), expected);
        }
    }
}

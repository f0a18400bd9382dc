//! Keeps the user's name out of what is saved: a run folder gets handed in. Any folder may be named
//! after them, so a path keeps only the name of its file.

use std::path::{Path, is_separator};

const SEPARATORS: [char; 2] = ['/', '\\'];

pub fn without_folders(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = length_of_folders(&kept, rest.lines().next().unwrap_or_default());
        if length == 0 {
            kept.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        }
        // An excerpt may end in the middle of a folder's name.
        let after = rest[length..].lines().next().unwrap_or_default();
        let cut = after.strip_suffix('…').filter(|name| !name.contains('.'));
        rest = &rest[length + cut.map_or(0, str::len)..];
        if !starts_with_a_name(rest) {
            kept += "FOLDER";
        }
    }
    kept
}

/// The length of the folders that `line` starts with, where it follows `before`.
fn length_of_folders(before: &str, line: &str) -> usize {
    let has_a_drive = line.get(1..2) == Some(":");
    let is_in_a_word = before.ends_with(|c| is_in_a_name(c) || "./\\".contains(c));
    // A compiler's options are joined to their paths.
    let follows_an_option = before.rsplit(' ').next().is_some_and(|word| {
        word == "/I" || word.starts_with('-') && !word.contains(['.', '/', '\\'])
    });
    if !is_in_a_word || follows_an_option && line.starts_with(SEPARATORS) || has_a_drive {
        on_this_computer(line).max(by_their_shape(line, before.ends_with(['"', '\''])))
    } else if line.starts_with(SEPARATORS) {
        // Within a word, one folder that exists could be chance.
        let length = on_this_computer(line);
        if line[..length].trim_matches(SEPARATORS).contains(SEPARATORS) { length } else { 0 }
    } else {
        0
    }
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || "-_".contains(c)
}

fn starts_with_a_name(text: &str) -> bool {
    text.trim_start_matches('.')
        .starts_with(|c: char| !c.is_whitespace() && !"\"':;,)…".contains(c))
}

/// The same, as far as they exist. Only the disk can tell where a name with spaces
/// ends, or that a path has no file at its end.
fn on_this_computer(line: &str) -> usize {
    let is_folder = |end: usize| Path::new(&line[..end].replace("\\ ", " ")).is_dir();
    let mut length = 0;
    for (end, c) in line.char_indices().chain([(line.len(), ' ')]) {
        if is_separator(c) {
            // Windows would ask the network about `\\name`, and `//` starts a comment.
            if line.starts_with(r"\\") || line.starts_with("//") || !is_folder(end + 1) {
                break;
            }
            length = end + 1;
        } else if length > 0 && end > length && !starts_with_a_name(&line[end..]) && is_folder(end)
        {
            length = end;
        }
    }
    // `./` names nobody.
    if line[..length].contains(char::is_alphanumeric) { length } else { 0 }
}

/// The same for an absolute path that is mistyped, is a URL, or comes from another computer.
fn by_their_shape(line: &str, is_quoted: bool) -> usize {
    let is_end = |c: char| c == '"' || if is_quoted { c == '\'' } else { c.is_whitespace() };
    let path = line.split(is_end).next().unwrap_or_default();
    let after_drive = path.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or_default();
    let roots = ["/", "~/", r"\\", "file:///"].map(|root| path.strip_prefix(root));
    let drives = [":/", r":\\", r":\"].map(|root| after_drive.strip_prefix(root));
    let mut below_root = roots.into_iter().chain(drives).flatten();
    let below_root = below_root.find(|below| below.starts_with(is_in_a_name)).unwrap_or_default();
    let Some((folders, name)) = below_root.rsplit_once(SEPARATORS) else { return 0 };
    // Code such as `/Q/g` has that shape too.
    let has_homes = ["home", "users"].iter().any(|name| folders.to_lowercase().contains(name));
    if path.starts_with('/') && !has_homes && on_this_computer(path) == 0 {
        return 0;
    }
    let parent = folders.rsplit(SEPARATORS).find(|part| !part.is_empty()).unwrap_or_default();
    let is_a_home = ["home", "users"].contains(&&parent.to_lowercase()[..]);
    if is_a_home { path.len() } else { path.len() - name.len() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_folder_goes_and_nothing_else() {
        for (text, expected) in [
            (r"py C:/users/me/q.py c:\Users\me\q.py", "py q.py q.py"),
            (r"File 'C:\\users\\ME\\q.py'", "File 'q.py'"),
            (r#"-cp "/c/Users/ZOË K""#, r#"-cp "FOLDER""#),
            ("/home/me/q /home/melon/q /home/me", "q q FOLDER"),
            ("at f (file:///home/Zo%C3%AB%20K/q.mjs:3:1)", "at f (q.mjs:3:1)"),
            (r"cc -I/mnt/c/Users/me \\server\me\q.c", "cc -IFOLDER q.c"),
        ] {
            assert_eq!(without_folders(text), expected);
        }
        let plain = r#"./q 1/2 a / b /O2 n // 2 f(/Q/g) n /n/0 //tmp it https://python.org/a/b printf("%d\n") …"#;
        assert_eq!(without_folders(plain), plain);
    }

    #[test]
    fn a_folder_that_exists_goes_whatever_its_name() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().join("Zoë O'Neil (2)");
        std::fs::create_dir(&folder).unwrap();
        let folder = folder.display().to_string();
        let text = format!("{folder}/my q.c:3: in {folder},\n{}…", &folder[..folder.len() - 6]);
        assert_eq!(without_folders(&text), "my q.c:3: in FOLDER,\nFOLDER…");
        let joined = format!(r"cc -isystem{folder}/q.h ...{folder}/q.c 'a\n{folder}/q.c'");
        assert_eq!(without_folders(&joined), r"cc -isystemq.h ...q.c 'a\nq.c'");
        assert_eq!(without_folders("python3 ../harness/src/q.py"), "python3 q.py");
    }
}

//! Every command in the docs can be pasted into bash, zsh, cmd and PowerShell.

use std::fs;
use std::path::Path;

/// What one of those shells would take differently from the others, if anything.
fn unportable(command: &str) -> Option<char> {
    let mut parts = command.split('"').enumerate();
    parts.find_map(|(index, part)| {
        let is_quoted = index % 2 == 1;
        let unsafe_marks = if is_quoted { "$%`!\\^" } else { "$%`!\\^#';&(){}[]*?~@<" };
        // cmd takes the slash in a command's own name for the start of an option.
        let has_path = index == 0 && part.split(' ').next().is_some_and(|name| name.contains('/'));
        part.chars().find(|&c| unsafe_marks.contains(c)).or(has_path.then_some('/'))
    })
}

#[test]
fn every_command_pastes_into_every_shell() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.is_file()).chain([root.join("README.md")]);
    let mut commands = Vec::new();
    for text in pages.map(|page| fs::read_to_string(page).unwrap()) {
        let blocks = text.split("```sh").skip(1).filter_map(|rest| rest.split("```").next());
        let inline =
            text.split('`').filter(|span| span.starts_with("cargo ") && !span.contains('\n'));
        commands.extend(blocks.flat_map(str::lines).chain(inline).map(String::from));
    }
    assert!(commands.len() > 20);
    commands.iter().for_each(|command| assert_eq!(unportable(command), None, "{command}"));
    assert_eq!(
        ["cargo test # all", "./queens 8", "x --p 'a b'"].map(unportable),
        ['#', '/', '\''].map(Some)
    );
}

//! Keeps the user's name out of what is saved.

/// A run folder gets handed in, and the path of a home folder holds a user name.
pub fn without_home(text: &str) -> String {
    let home = std::env::home_dir()
        .filter(|home| home.parent().is_some())
        .map(|home| home.display().to_string());
    let separator = std::path::MAIN_SEPARATOR;
    home.map_or_else(
        || text.to_owned(),
        |home| text.replace(&format!("{home}{separator}"), &format!("~{separator}")),
    )
}

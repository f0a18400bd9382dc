//! The files and commands that build a source in Rust.

use std::path::Path;

use super::function::Function;
use super::outline::Outline;
use super::recipe::{Recipe, executable_in, words};
use super::ways::Source;
use crate::launch::Build;
use crate::pattern::pattern;

const DRIVER: &str = include_str!("../../drivers/driver.rs");
/// A lone file does not say which it is written in.
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];

impl Source {
    pub fn rust(&self, outline: &Outline, function: Option<&Function>, folder: &Path) -> Recipe {
        let file = self.copy_name("rs");
        let mut text = outline.text.clone();
        let mut ours = Vec::new();
        if let Some(Function { name, class, .. }) = function {
            if let Some(main) = outline.main() {
                text.replace_range(main, "nqueens_unused_main");
            }
            // LeetCode declares `Solution`, and a collection of answers imports it.
            text = pattern(r"(?m)^use (crate|super)::([\w:]*Solution|\*);")
                .replace_all(&text, "")
                .into_owned();
            if class.as_deref() == Some("Solution") && !outline.has(r"\b(struct|enum)\s+Solution\b")
            {
                text += "\npub struct Solution;";
            }
            let path =
                class.iter().map(|class| class.replace('$', "::") + "::").collect::<String>();
            text += &format!(
                "\n#[path = \"ours/driver.rs\"] mod nqueens_driver;\nfn main() {{ nqueens_driver::run(|n| {path}{name}(n as _)) }}\n"
            );
            ours.push(("ours/driver.rs", DRIVER));
        }
        // rustc looks for a module beside the file that it compiles, which is only our copy.
        let at_home = |found: &regex_lite::Captures<'_>| {
            let plain = Path::new(&self.home).join(format!("{}.rs", &found[1]));
            let path =
                if plain.is_file() { plain } else { plain.with_extension("").join("mod.rs") };
            format!("#[path = {:?}] {}", path.to_string_lossy(), &found[0])
        };
        text = pattern(r"(?m)^(?:pub )?mod (\w+);").replace_all(&text, at_home).into_owned();
        let (executable, run) = executable_in(folder);
        let command = |edition| {
            let options = [
                "-Copt-level=3",
                "--cap-lints=allow",
                "--crate-name=program",
                "--edition",
                edition,
            ];
            [words([&self.toolchain.tool, &file, "-o", &executable]), words(options)].concat()
        };
        let compile = EDITIONS.map(command).into();
        (Build { copy: (file, text), ours, compile }, run)
    }
}

//! The files and commands that build and run a source, in each language.

use std::ffi::OsStr;
use std::path::Path;

use encoding_rs::{EUC_KR, SHIFT_JIS, UTF_8};

use super::function::Function;
use super::language::Language;
use super::outline::Outline;
use super::toolchain::java_beside_javac;
use super::ways::Source;
use crate::launch::{Build, Launch};
use crate::pattern::pattern;
use crate::verbatim;

const PYTHON_DRIVER: &str = include_str!("../../drivers/driver.py");
const JAVA_DRIVER: &str = include_str!("../../drivers/NqueensDriver.java");
const JAVASCRIPT_DRIVER: &str = include_str!("../../drivers/driver.cjs");
const LINK_MODULES: &str = include_str!("../../drivers/link.cjs");

/// What LeetCode imports for a solution. It is one line, so that line numbers stay right.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
const JAVA_PACKAGE: &str = r"\bpackage\s+([\w.]+)\s*;";

pub fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(String::from).into()
}

/// What to build, and the command that then runs it.
pub type Recipe = (Build, Vec<String>);

/// The name of a compiled program, and the command that runs it.
pub fn executable_in(folder: &Path) -> (String, Vec<String>) {
    let name = format!("compiled-program{}", std::env::consts::EXE_SUFFIX);
    let run = vec![folder.join(&name).to_string_lossy().into_owned()];
    (name, run)
}

impl Source {
    /// Runs the whole text in `folder`, or calls one `function` of it.
    pub fn launch(&self, folder: &Path, outline: &Outline, function: Option<&Function>) -> Launch {
        let (build, run) = match outline.language {
            Language::Python => self.python(outline, function),
            Language::Java => self.java(outline, function),
            Language::JavaScript => self.javascript(outline, function),
            Language::C | Language::Cpp => self.native(outline, function, folder),
            Language::Rust => self.rust(outline, function, folder),
        };
        // A driver adds the student's folder itself, once its own imports are safe from it.
        // Without `Agg`, matplotlib would open a window and wait for it to be closed.
        let mut environment = vec![("MPLBACKEND".to_owned(), "Agg".to_owned())];
        if outline.language == Language::Python && function.is_none() {
            let between = if cfg!(windows) { ';' } else { ':' };
            let mut path = self.searchable(self.home.as_ref());
            if let Ok(own) = std::env::var("PYTHONPATH") {
                path += &format!("{between}{own}");
            }
            environment.push(("PYTHONPATH".to_owned(), path));
        }
        Launch {
            words: run,
            folder: Some(folder.to_string_lossy().into_owned()),
            environment,
            forgives_status: outline.language.is_c_family(),
            forgives_questions: true,
            build: Some(build),
            ..Launch::default()
        }
    }

    /// The copy keeps the file's name, for messages to show, as far as every tool can take it.
    pub fn copy_name(&self, ending: &str) -> String {
        let stem = self.path.file_stem().and_then(OsStr::to_str).unwrap_or_default();
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "_-. ".contains(c);
        let is_usable =
            stem.starts_with(|c: char| c.is_ascii_alphanumeric()) && stem.chars().all(is_safe);
        format!("{}.{ending}", if is_usable { stem } else { "source" })
    }

    fn python(&self, outline: &Outline, function: Option<&Function>) -> Recipe {
        const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let python = &self.toolchain.tool[..];
        let file = self.copy_name("py");
        let mut ours = Vec::new();
        // -B keeps a __pycache__ out of the student's folder.
        let run = match function {
            None => words([python, "-B", &file]),
            Some(function) => {
                ours.push(("driver/driver.py", PYTHON_DRIVER));
                words([python, "-B", "driver/driver.py", &file, &function.name, &self.home])
            }
        };
        let compile = vec![words([python, "-c", CHECK_SYNTAX, &file])];
        (Build { copy: (file, outline.text.clone()), ours, compile }, run)
    }

    fn javascript(&self, outline: &Outline, function: Option<&Function>) -> Recipe {
        let node = &self.toolchain.tool[..];
        let is_module = self.path.extension().is_some_and(|ending| ending == "mjs")
            || outline.has(r"(?m)^\s*(import\b[^(]|export\b)");
        let file = self.copy_name(if is_module { "mjs" } else { "cjs" });
        let mut text = self.with_modules_at_home(&outline.text);
        let mut ours = Vec::new();
        let run = match function {
            None => words([node, &file]),
            Some(function) => {
                let name = &function.name;
                let found = match function.class {
                    Some(_) => format!(
                        "Solution.{name}?.bind(Solution) ?? Solution.prototype.{name}.bind(new Solution())"
                    ),
                    None => name.clone(),
                };
                text += &format!("\n;globalThis.nqueensFresh = () => {found};\n");
                ours.push(("driver/driver.cjs", JAVASCRIPT_DRIVER));
                words([node, "driver/driver.cjs", &file])
            }
        };
        let mut compile = words([node, "--check", &file]);
        let mut modules = Path::new(&self.home).ancestors().map(|above| above.join("node_modules"));
        if let Some(modules) = modules.find(|modules| modules.is_dir()) {
            ours.push(("driver/link.cjs", LINK_MODULES));
            compile.splice(1..1, words(["--require", "./driver/link.cjs"]));
            compile.push(modules.to_string_lossy().into_owned());
        }
        (Build { copy: (file, text), ours, compile: vec![compile] }, run)
    }

    /// Node looks for `./helper` beside the file that it runs, which is only our copy.
    fn with_modules_at_home(&self, text: &str) -> String {
        let relative = pattern(r#"\b(require\s*\(\s*|from\s*)["'](\.\.?/[^"'\n]*)["']"#);
        let at_home = |found: &regex_lite::Captures<'_>| {
            let mut path = format!("{}/{}", self.home, &found[2]);
            if found[1].starts_with("from") {
                for (sign, code) in [("%", "%25"), ("#", "%23"), ("?", "%3F")] {
                    path = path.replace(sign, code);
                }
                path = format!("file:///{}", path.trim_start_matches('/'));
            }
            format!("{}{}", &found[1], serde_json::Value::from(path))
        };
        relative.replace_all(text, at_home).into_owned()
    }

    fn java(&self, outline: &Outline, function: Option<&Function>) -> Recipe {
        let package = outline.find(JAVA_PACKAGE).map(|name| &outline.code[name]);
        let prefix = package.map(|name| format!("{name}.")).unwrap_or_default();
        let qualified = |class: Option<&str>| format!("{prefix}{}", class.unwrap_or("Solution"));
        // javac wants the file to be named after its public class.
        let public = pattern(
            r"\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|record|interface|enum)\s+(\w+)",
        );
        let mut names = public.captures_iter(&outline.code).filter_map(|found| found.get(1));
        let public = names.find(|name| outline.class_at(name.start()).is_none());
        // Java 25 lets `main` stand outside any class, and names the class after the file.
        let is_compact = outline.main().is_some_and(|main| outline.class_at(main.start).is_none());
        let file = match public {
            _ if is_compact => "Solution.java".to_owned(),
            Some(name) => format!("{}.java", name.as_str()),
            None => self.copy_name("java"),
        };

        let mut text = outline.text.clone();
        let javac = &self.toolchain.tool[..];
        let mut options = words(["-nowarn", "-proc:none", "-d", "."]);
        // javac is a Java program, and ends too soon to gain from the slower of Java's two JITs.
        options.extend(words(["-J-XX:TieredStopAtLevel=1"]));
        // The classes of package `a.b` are looked for in the folder `a/b` under this one.
        let depth = package.map_or(0, |name| name.split('.').count());
        let home = Path::new(&self.home);
        let root = self.searchable(home.ancestors().nth(depth).unwrap_or(home));
        options.extend(words(["-cp", ".", "-sourcepath", &root, &file]));
        let mut run = words([java_beside_javac().as_deref().unwrap_or("java"), "-cp", "."]);
        let mut ours = Vec::new();
        if let Some(function) = function {
            let end_of =
                |found: Option<regex_lite::Match<'_>>| found.map_or(0, |found| found.end());
            if function.class.is_none() {
                let imports = pattern(r"\b(import|package)\b[^;]*;");
                let after_imports = end_of(imports.find_iter(&outline.code).last());
                text.insert_str(after_imports, "class Solution { ");
                text += "\n}\n";
            }
            text.insert_str(end_of(pattern(JAVA_PACKAGE).find(&outline.code)), JAVA_IMPORTS);
            ours.push(("NqueensDriver.java", JAVA_DRIVER));
            options.push("NqueensDriver.java".to_owned());
            let class = qualified(function.class.as_deref());
            run.extend(words(["NqueensDriver", &class, &function.name]));
        } else {
            let class = outline.main().and_then(|main| outline.class_at(main.start));
            run.push(qualified(class.as_deref()));
        }
        let in_encoding = |name| [words([javac, "-encoding", name]), options.clone()].concat();
        let compile =
            java_encodings(&verbatim::bytes(&text)).into_iter().map(in_encoding).collect();
        (Build { copy: (file, text), ours, compile }, run)
    }
}

/// The encodings to try, by Java's names. By itself javac takes that of its own computer, which need
/// not be the student's. The last one refuses no byte, so a wrong guess only garbles a title.
fn java_encodings(source: &[u8]) -> Vec<&'static str> {
    match nqueens_text::guess(source) {
        guess if guess == UTF_8 => vec!["UTF-8"],
        guess if guess == EUC_KR => vec!["MS949", "ISO-8859-1"],
        guess if guess == SHIFT_JIS => vec!["MS932", "ISO-8859-1"],
        guess => vec![guess.name(), "ISO-8859-1"],
    }
}

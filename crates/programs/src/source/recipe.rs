//! The files and commands that build and run a source, in each language.

use std::path::Path;

use super::language::Language;
use super::outline::{Function, Outline};
use super::toolchain::Toolchain;
use crate::launch::{Build, Launch};
use crate::pattern::pattern;

const PYTHON_DRIVER: &str = include_str!("../../drivers/driver.py");
const JAVA_DRIVER: &str = include_str!("../../drivers/NqueensDriver.java");
const JAVASCRIPT_DRIVER: &str = include_str!("../../drivers/driver.cjs");
const LINK_MODULES: &str = include_str!("../../drivers/link.cjs");

/// What LeetCode imports for a solution. It is one line, so that line numbers stay right.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
const JAVA_PACKAGE: &str = r"\bpackage\s+([\w.]+)\s*;";

/// Holds no digit, so it stays whole between the pieces of an edited copy.
pub const PIECE_MARK: &str = "\u{0}";

pub fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(String::from).into()
}

/// What a recipe must know about a source, apart from its text.
pub struct Builder {
    pub language: Language,
    pub toolchain: Toolchain,
    /// The file's name, without its folder.
    pub file_name: String,
    /// Where the files that it imports or includes are.
    pub home: String,
}

pub struct Recipe {
    pub files: Vec<(String, String)>,
    /// Commands to try in turn.
    pub compile: Vec<Vec<String>>,
    pub run: Vec<String>,
}

impl Builder {
    /// Runs the whole text in `folder`, or calls one `function` of it.
    pub fn launch(&self, folder: &Path, outline: &Outline, function: Option<&Function>) -> Launch {
        let Recipe { files, compile, run } = match self.language {
            Language::Python => self.python(outline, function),
            Language::Java => self.java(outline, function),
            Language::JavaScript => self.javascript(outline, function),
            Language::C | Language::Cpp => self.native(outline, function, folder),
        };
        let pieces = |(name, text): (String, String)| {
            (name, text.split(PIECE_MARK).map(String::from).collect())
        };
        // A driver adds the student's folder itself, once its own imports are safe from it.
        // Without `Agg`, matplotlib would open a window and wait for it to be closed.
        let mut environment = vec![("MPLBACKEND".to_owned(), "Agg".to_owned())];
        if self.language == Language::Python && function.is_none() {
            let between = if cfg!(windows) { ';' } else { ':' };
            let path = match std::env::var("PYTHONPATH") {
                Ok(own) => format!("{}{between}{own}", self.home),
                Err(_) => self.home.clone(),
            };
            environment.push(("PYTHONPATH".to_owned(), path));
        }
        Launch {
            words: run,
            folder: Some(folder.to_string_lossy().into_owned()),
            environment,
            forgives_status: matches!(self.language, Language::C | Language::Cpp),
            forgives_questions: true,
            build: Some(Build { files: files.into_iter().map(pieces).collect(), compile }),
            ..Launch::default()
        }
    }

    /// The copy keeps the file's name, for messages to show, as far as every tool can take it.
    pub fn copy_name(&self, ending: &str) -> String {
        let stem = self.file_name.rsplit_once('.').map_or("", |(stem, _)| stem);
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "_-. ".contains(c);
        let is_usable =
            stem.starts_with(|c: char| c.is_ascii_alphanumeric()) && stem.chars().all(is_safe);
        format!("{}.{ending}", if is_usable { stem } else { "source" })
    }

    fn python(&self, outline: &Outline, function: Option<&Function>) -> Recipe {
        const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let python = &self.toolchain.tool[..];
        let file = self.copy_name("py");
        // The copy is UTF-8, whatever the file says that it was.
        let text = pattern(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")
            .replace(&outline.text, "${1}utf-8");
        let mut files = vec![(file.clone(), text.into_owned())];
        // -B keeps a __pycache__ out of the student's folder.
        let run = match function {
            None => words([python, "-B", &file]),
            Some(function) => {
                files.push(("driver/driver.py".to_owned(), PYTHON_DRIVER.to_owned()));
                words([python, "-B", "driver/driver.py", &file, &function.name, &self.home])
            }
        };
        Recipe { files, compile: vec![words([python, "-c", CHECK_SYNTAX, &file])], run }
    }

    fn javascript(&self, outline: &Outline, function: Option<&Function>) -> Recipe {
        let node = &self.toolchain.tool[..];
        let is_module = outline.has(r"(?m)^\s*(import\b[^(]|export\b)");
        let file = self.copy_name(if is_module && function.is_none() { "mjs" } else { "cjs" });
        let mut text = self.with_modules_at_home(&outline.text);
        let mut files = Vec::new();
        let run = match function {
            None => words([node, &file]),
            Some(function) => {
                let exports = pattern(r"(?m)^#!.*|^export\s*\{[^}\n]*\}|^export( default)?\b");
                text = exports.replace_all(&text, "").into_owned();
                files.push(("driver/driver.cjs".to_owned(), JAVASCRIPT_DRIVER.to_owned()));
                words([node, "driver/driver.cjs", &file, &function.name])
            }
        };
        files.push((file.clone(), text));
        let mut compile = words([node, "--check", &file]);
        let mut modules = Path::new(&self.home).ancestors().map(|above| above.join("node_modules"));
        if let Some(modules) = modules.find(|modules| modules.is_dir()) {
            files.push(("driver/link.cjs".to_owned(), LINK_MODULES.to_owned()));
            compile.splice(1..1, words(["--require", "./driver/link.cjs"]));
            compile.push(modules.to_string_lossy().into_owned());
        }
        Recipe { files, compile: vec![compile], run }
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
        let package = outline.find(JAVA_PACKAGE);
        let qualified = |class: Option<String>| {
            let package = package.clone().map(|name| format!("{}.", &outline.code[name]));
            package.unwrap_or_default() + &class.unwrap_or_else(|| "Solution".to_owned())
        };
        // javac wants the file to be named after its public class.
        let public = pattern(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+(\w+)");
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
        let mut compile = words([javac, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "."]);
        // javac is a Java program, and ends too soon to gain from the slower of Java's two JITs.
        compile.extend(words(["-J-XX:TieredStopAtLevel=1"]));
        // The classes of package `a.b` are looked for in the folder `a/b` under this one.
        let depth = package.clone().map_or(0, |name| outline.code[name].split('.').count());
        let root = Path::new(&self.home).ancestors().nth(depth).and_then(Path::to_str);
        compile.extend(words(["-cp", ".", "-sourcepath", root.unwrap_or(&self.home), &file]));
        let mut run = words([&self.toolchain.java, "-cp", "."]);
        let mut files = Vec::new();
        if let Some(function) = function {
            let after_package =
                pattern(JAVA_PACKAGE).find(&outline.code).map_or(0, |found| found.end());
            if function.class.is_none() {
                let imports = pattern(r"\b(import|package)\b[^;]*;");
                let after_imports =
                    imports.find_iter(&outline.code).last().map_or(0, |found| found.end());
                text.insert_str(after_imports, "class Solution { ");
                text += "\n}\n";
            }
            text.insert_str(after_package, JAVA_IMPORTS);
            files.push(("NqueensDriver.java".to_owned(), JAVA_DRIVER.to_owned()));
            compile.push("NqueensDriver.java".to_owned());
            run.extend(words([
                "NqueensDriver",
                &qualified(function.class.clone()),
                &function.name,
            ]));
        } else {
            run.push(qualified(outline.main().and_then(|main| outline.class_at(main.start))));
        }
        files.push((file, text));
        Recipe { files, compile: vec![compile], run }
    }
}

//! The files and commands that build and run a source, in each language.

use std::path::Path;

use super::language::Language;
use super::outline::{Function, Outline};
use super::toolchain::Toolchain;
use crate::launch::{Build, Launch};
use crate::pattern::pattern;

const PYTHON_DRIVER: &str = include_str!("../../drivers/driver.py");
const JAVA_DRIVER: &str = include_str!("../../drivers/NqueensDriver.java");
const C_DRIVER: &str = include_str!("../../drivers/driver.c");
const CPP_DRIVER: &str = include_str!("../../drivers/driver.hpp");
const JAVASCRIPT_DRIVER: &str = include_str!("../../drivers/driver.cjs");
const USUAL_HEADERS: &str = include_str!("../../drivers/usual.h");
const CONIO: &str = include_str!("../../drivers/conio.h");

/// What LeetCode imports for a solution. It is one line, so that line numbers stay right.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
const JAVA_PACKAGE: &str = r"\bpackage\s+([\w.]+)\s*;";

/// Holds no digit, so it stays whole between the pieces of an edited copy.
pub const PIECE_MARK: &str = "\u{0}";

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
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

struct Recipe {
    files: Vec<(String, String)>,
    compile: Vec<String>,
    run: Vec<String>,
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
        let mut environment = Vec::new();
        if self.language == Language::Python && function.is_none() {
            environment.push(("PYTHONPATH".to_owned(), self.home.clone()));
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
    fn copy_name(&self, ending: &str) -> String {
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
        Recipe { files, compile: words([python, "-c", CHECK_SYNTAX, &file]), run }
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
        Recipe { files, compile: words([node, "--check", &file]), run }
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
        let file = match public {
            Some(name) => format!("{}.java", name.as_str()),
            None => self.copy_name("java"),
        };

        let mut text = outline.text.clone();
        let javac = &self.toolchain.tool[..];
        let mut compile = words([javac, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "."]);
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
        Recipe { files, compile, run }
    }

    fn native(&self, outline: &Outline, function: Option<&Function>, folder: &Path) -> Recipe {
        let is_c = self.language == Language::C;
        let file = self.copy_name(self.language.endings()[0]);
        let mut text = outline.text.clone();
        // Once it is renamed, a `main` without `return` would earn a warning that is not the student's.
        if function.is_some()
            && let Some(main) = outline.main()
            && let Some(brace) = outline.code[main.end..].find('{')
        {
            text.insert_str(main.end + brace + 1, " abort();");
        }
        // C lets `void main` pass, and C++ does not.
        if !is_c && let Some(void) = outline.find(r"\b(void)\s+main\s*\(") {
            text.replace_range(void, "int");
        }
        let headers =
            [("usual.h", USUAL_HEADERS), ("bits/stdc++.h", USUAL_HEADERS), ("conio.h", CONIO)];
        let mut files =
            Vec::from(headers.map(|(name, text)| (format!("ours/{name}"), text.to_owned())));
        let mut inputs = vec![file.clone()];
        if let Some(function) = function {
            let mut before = "";
            let after;
            if is_c {
                let lists = outline.has(&format!(r"\b{}\s*\(\s*int\s+\w+\s*,", function.name));
                let switch = if lists { "#define NQUEENS_LISTS\n" } else { "" };
                files.push(("ours/nqueens-driver.c".to_owned(), format!("{switch}{C_DRIVER}")));
                inputs.push("ours/nqueens-driver.c".to_owned());
                after = c_call(function, lists);
            } else {
                files.push(("ours/driver.hpp".to_owned(), CPP_DRIVER.to_owned()));
                before = "#include \"ours/driver.hpp\"\nusing namespace std;\n";
                after = cpp_main(function);
            }
            // Its own `main` only tries the function, and must not take the place of the driver's.
            text = format!(
                "#include \"ours/usual.h\"\n{before}#define main nqueens_unused_main\n#line 1\n{text}\n\n#undef main\n{after}\n"
            );
        }
        files.push((file, text));
        let executable = format!("program{}", std::env::consts::EXE_SUFFIX);
        let run = vec![folder.join(&executable).to_string_lossy().into_owned()];
        Recipe { files, compile: self.native_command(is_c, inputs, &executable), run }
    }

    /// What older compilers let pass, and lecture notes still teach, is no error here.
    fn native_command(&self, is_c: bool, inputs: Vec<String>, executable: &str) -> Vec<String> {
        let home = &self.home[..];
        let mut command = vec![self.toolchain.tool.clone()];
        if self.toolchain.is_msvc {
            let standard = if is_c { "/std:c11" } else { "/std:c++20" };
            command.extend(words([
                "/nologo",
                "/O2",
                "/w",
                "/EHsc",
                "/utf-8",
                standard,
                "/permissive",
                "/DONLINE_JUDGE",
            ]));
            command.extend(words(["/Iours", &format!("/I{home}"), &format!("/Fe{executable}")]));
            command.extend(inputs);
            return command;
        }
        command.extend(words(["-O2", "-iquote", home, "-idirafter", "ours", "-o", executable]));
        // As judges do, which turns off the `freopen` that many programs have for their own tests.
        command.push("-DONLINE_JUDGE".to_owned());
        if is_c {
            command.extend(words(["-std=gnu11", "-Wno-implicit-function-declaration"]));
            command.extend(words(["-Wno-implicit-int", "-Wno-int-conversion"]));
        } else {
            command.extend(words(["-std=gnu++2a", "-fpermissive", "-Wno-error=return-type"]));
        }
        command.extend(inputs.into_iter().chain(["-lm".to_owned()]));
        command
    }
}

/// What the C driver calls.
fn c_call(Function { name, .. }: &Function, lists: bool) -> String {
    if lists {
        format!(
            "char ***nqueens_list(signed n_, signed *boards_, signed **rows_) {{ return {name}(n_, boards_, rows_); }}"
        )
    } else {
        format!("long long nqueens_count(signed n_) {{ return {name}(n_); }}")
    }
}

fn cpp_main(Function { name, class }: &Function) -> String {
    let (object, call) = match class {
        Some(class) => (format!("auto object_ = new {class}();"), "object_->"),
        None => (String::new(), ""),
    };
    let solve = format!("[&](signed n_) {{ return {call}{name}(n_); }}");
    format!(
        "signed main(signed, char** words_) {{ {object} return nqueens_driver::run(words_, {solve}); }}"
    )
}

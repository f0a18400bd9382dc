//! The files and commands that build a source in C or C++.

use std::path::Path;

use super::function::Function;
use super::language::Language;
use super::outline::Outline;
use super::recipe::{Recipe, executable_in, words};
use super::ways::Source;
use crate::launch::Build;
use crate::pattern::pattern;

const C_DRIVER: &str = include_str!("../../drivers/driver.c");
const C_LIST_DRIVER: &str =
    concat!("#define NQUEENS_LISTS\n", include_str!("../../drivers/driver.c"));
const CPP_DRIVER: &str = include_str!("../../drivers/driver.hpp");
const USUAL_HEADERS: &str = include_str!("../../drivers/usual.h");
const CONIO: &str = include_str!("../../drivers/conio.h");

/// What older compilers let pass, and lecture notes still teach, is no error here.
const LENIENT_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
                         -Wno-incompatible-pointer-types -Wno-return-mismatch";
/// The compiler's own standard comes first. The student's compiler may be newer or older.
const C_STANDARDS: [&str; 3] = ["", "-std=gnu11", "-std=gnu2x -include stdbool.h"];
const CPP_STANDARDS: [&str; 5] =
    ["", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++1z", "-std=gnu++11"];

impl Source {
    pub fn native(&self, outline: &Outline, function: Option<&Function>, folder: &Path) -> Recipe {
        let is_c = outline.language == Language::C;
        let file = self.copy_name(outline.language.endings()[0]);
        let mut text = outline.text.clone();
        // Once it is renamed, a `main` without `return` would earn a warning that is not the student's.
        if function.is_some()
            && let Some(main) = outline.main()
            && let Some(brace) = outline.code[main.end..].find('{')
        {
            text.insert_str(main.end + brace + 1, " abort();");
        }
        // C++ refuses `void main`, and in C it ends with whatever status happens to be there.
        if let Some(void) = outline.find(r"\b(void)\s+main\s*\(") {
            text.replace_range(void, "int");
        }
        let mut ours = vec![
            ("ours/usual.h", USUAL_HEADERS),
            ("ours/bits/stdc++.h", USUAL_HEADERS),
            // This one must win over Windows' own, which waits for a key.
            ("ours/first/conio.h", CONIO),
        ];
        let mut inputs = vec![file.clone()];
        inputs.extend(self.other_sources(outline));
        if let Some(function) = function {
            let mut before = "";
            let after;
            if is_c {
                let lists = outline.has(&format!(r"\b{}\s*\(\s*int\s+\w+\s*,", function.name));
                ours.push(("ours/nqueens-driver.c", if lists { C_LIST_DRIVER } else { C_DRIVER }));
                inputs.push("ours/nqueens-driver.c".to_owned());
                after = c_call(function, lists);
            } else {
                ours.push(("ours/driver.hpp", CPP_DRIVER));
                before = "#include \"ours/driver.hpp\"\nusing namespace std;\n";
                after = cpp_main(function);
            }
            // Its own `main` only tries the function, and must not take the place of the driver's.
            text = format!(
                "#include \"ours/usual.h\"\n{before}#define main nqueens_unused_main\n#line 1\n{text}\n\n#undef main\n{after}\n"
            );
        }
        let (executable, run) = executable_in(folder);
        let compile = self.commands(is_c, inputs, &executable);
        (Build { copy: (file, text), ours, compile }, run)
    }

    /// `#include "board.h"` needs the `board.c` or `board.cpp` beside it.
    fn other_sources(&self, outline: &Outline) -> Vec<String> {
        let mut sources = Vec::new();
        let include = pattern(r#"(?m)^\s*#\s*include\s*"([^"\n]+)\.h\w*""#);
        for header in include.captures_iter(&outline.text) {
            for ending in outline.language.endings() {
                let name = format!("{}.{ending}", &header[1]);
                let path = Path::new(&self.home).join(&name);
                let is_included = outline.text.contains(&format!("\"{name}\""));
                if self.path.file_name() != Some(name.as_ref()) && path.is_file() && !is_included {
                    sources.push(path.to_string_lossy().into_owned());
                }
            }
        }
        sources
    }

    /// `ONLINE_JUDGE` is defined as judges do, which turns off the `freopen` of a program's own tests.
    fn commands(&self, is_c: bool, inputs: Vec<String>, executable: &str) -> Vec<Vec<String>> {
        let home = &self.home;
        let command = |options: String, paths: &[String]| {
            let mut command = vec![self.toolchain.tool.clone()];
            command.extend(options.split_whitespace().map(String::from));
            command.extend([paths, &inputs].concat());
            command
        };
        if self.toolchain.is_msvc {
            let standard = if is_c { "/std:c11" } else { "/std:c++20" };
            let options = format!(
                "/nologo /O2 /w /EHsc /utf-8 {standard} /permissive /DONLINE_JUDGE /Iours /Iours/first /Fe{executable}"
            );
            return vec![command(options, &[format!("/I{home}")])];
        }
        let lenient = if is_c { LENIENT_C } else { "-fpermissive" };
        let standards: &[&str] = if is_c { &C_STANDARDS } else { &CPP_STANDARDS };
        let mut commands = Vec::new();
        for standard in standards {
            let options = format!(
                "-O2 {standard} {lenient} -Wreturn-type -Wno-error=return-type -DONLINE_JUDGE -Iours/first -idirafter ours -o {executable}"
            );
            let mut command = command(options, &words(["-iquote", home]));
            // Windows has no separate library for mathematics, and it alone has `scanf_s`.
            if !cfg!(windows) {
                command.extend(words(["-lm", "-Dscanf_s=scanf", "-Dprintf_s=printf"]));
            }
            commands.push(command);
        }
        commands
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

fn cpp_main(Function { name, class, .. }: &Function) -> String {
    let (object, call) = match class {
        Some(class) => (format!("auto object_ = new {class}();"), "object_->"),
        None => (String::new(), ""),
    };
    let fresh = format!("[] {{ {object} return [=](signed n_) {{ return {call}{name}(n_); }}; }}");
    format!("signed main(signed, char** words_) {{ return nqueens_driver::run(words_, {fresh}); }}")
}

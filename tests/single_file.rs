//! `cargo single-file`: its output must build alone and answer every sample.

pub mod common;

use common::{
    CHECKOUT, Outcome, binary, compile, pipe, run_explained, samples, scratch, single_file,
};
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

#[test]
fn each_file_builds_alone_in_every_edition_and_answers_the_samples() {
    for problem in &samples::problems() {
        let source = &single_file(CHECKOUT, &[problem]).success();
        assert!(source.is_ascii() && source.len() <= 48 << 10);
        let expected = &explanations(problem, &binary(problem));
        thread::scope(|scope| {
            for edition in ["2015", "2018", "2021", "2024"] {
                scope.spawn(move || {
                    // Optimising is slow and the same in every edition, so once is enough.
                    let optimise = if edition == "2015" { "-O" } else { "-Copt-level=0" };
                    let flags = [optimise, "--edition", edition, "-D", "warnings"];
                    let program =
                        compile(source, &scratch(&format!("{problem}-{edition}")), &flags);
                    let failures = samples::failures(problem, &program);
                    assert!(failures.is_empty(), "edition {edition}:\n{}", failures.join("\n"));
                    assert_eq!(&explanations(problem, &program), expected);
                });
            }
        });
    }
}

/// What `program --explain` prints for each of the project's samples.
fn explanations(problem: &str, program: &Path) -> Vec<String> {
    let inputs = samples::inputs_in(&Path::new(CHECKOUT).join("samples").join(problem));
    inputs.iter().map(|input| run_explained(program, fs::read(input).unwrap()).stdout).collect()
}

#[test]
fn the_solution_comes_first_and_the_modules_are_unchanged() {
    let read = |file| fs::read_to_string(Path::new(CHECKOUT).join(file)).unwrap().replace('\r', "");
    let source = single_file(CHECKOUT, &["stickers"]).success();
    assert!(source.starts_with(&read("src/bin/stickers.rs")));
    assert!(source.contains(&format!("\npub mod grid {{\n{}}}\n", read("src/grid.rs"))));
}

#[test]
fn a_file_can_be_written_from_any_folder() {
    let file = scratch("output").join("Main.rs");
    let folder = Path::new(CHECKOUT).join("samples/stickers");
    assert_eq!(single_file(&folder, &["-o", file.to_str().unwrap(), "minecraft"]).success(), "");
    assert_eq!(fs::read_to_string(file).unwrap(), single_file(CHECKOUT, &["minecraft"]).success());
    let message = single_file(&folder, &["minecraft", "-o", "missing/Main.rs"]).failure();
    assert!(message.contains("cannot write missing/Main.rs"), "{message}");
}

#[test]
fn a_missing_or_unknown_name_lists_the_problems() {
    for arguments in [&[][..], &["sticker"], &["stickers", "-o"]] {
        let Outcome { code, stdout, stderr } = single_file(CHECKOUT, arguments);
        assert_eq!((code, &*stdout), (Some(2), ""));
        assert!(["lock_and_key", "minecraft", "stickers"].iter().all(|name| stderr.contains(name)));
    }
}

fn copy_with_crlf(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy_with_crlf(&entry.path(), &to.join(entry.file_name()));
        }
    } else if from.extension().is_some_and(|ending| ending == "rs" || ending == "toml") {
        let text = fs::read_to_string(from).unwrap();
        fs::write(to, text.replace('\r', "").replace('\n', "\r\n")).unwrap();
    }
}

#[test]
fn a_crlf_checkout_with_a_new_problem_needs_no_other_edit() {
    let copy = scratch("checkout");
    for part in ["Cargo.toml", ".cargo", "src", "tools", "benches"] {
        copy_with_crlf(&Path::new(CHECKOUT).join(part), &copy.join(part));
    }
    let generate = |problem| {
        let mut cargo = Command::new(env!("CARGO"));
        // A target folder of its own, even where the user shares one between projects.
        cargo.env("CARGO_TARGET_DIR", copy.join("target")).current_dir(&copy);
        pipe(cargo.args(["single-file", problem]), "")
    };
    let original = single_file(CHECKOUT, &["lock_and_key"]).success();
    assert_eq!(generate("lock_and_key").success(), original);

    let added = copy.join("src/bin/added");
    let write = |file, text: &str| fs::write(added.join(file), text).unwrap();
    fs::create_dir_all(added.join("outer")).unwrap();
    write("main.rs", "mod outer; // a comment\nfn main() { print!(\"{}\", outer::inner::SIDE) }");
    write("outer.rs", "pub mod inner;");
    write("outer/inner.rs", "pub const SIDE: u32 = 7;");
    let program = compile(&generate("added").success(), &scratch("added"), &[]);
    assert_eq!(pipe(&mut Command::new(program), "").success(), "7");

    for (text, reason) in [
        ("\nmod absent;", "outer.rs:2: no file for module `absent`"),
        ("#[path = \"outer/inner.rs\"]\nmod other;", "cannot be inlined"),
        ("mod wrapper {\n    mod inner;\n}", "cannot be inlined"),
        ("use crate::main;", "use `super::`"),
        ("// caf\u{e9}", "not ASCII"),
        (&"// padding\n".repeat(5000), "over the limit of 48 KiB"),
    ] {
        write("outer.rs", text);
        let message = generate("added").failure();
        assert!(message.contains(reason), "{message}");
    }
}

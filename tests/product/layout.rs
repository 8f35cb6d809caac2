//! The rules of `docs/architecture.md` that the compiler does not keep.

use crate::sandbox::project;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A folder with more files than this is about more than one thing.
const MOST_FILES: usize = 14;

/// Each source file's module path, with its text.
fn modules() -> BTreeMap<Vec<String>, String> {
    fn visit(folder: &Path, parent: &[String], modules: &mut BTreeMap<Vec<String>, String>) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mut module = parent.to_vec();
            if name != "mod" && name != "lib" {
                module.push(name.into());
            }
            if path.is_dir() {
                visit(&path, &module, modules);
            } else {
                modules.insert(module, fs::read_to_string(path).unwrap());
            }
        }
    }
    let mut modules = BTreeMap::new();
    visit(&project("src"), &[], &mut modules);
    modules
}

/// The paths in a file's own `use` lines, from the crate's root. Their braces must be only one deep.
fn imports(module: &[String], text: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for statement in text.replace("\npub use ", "\nuse ").split("\nuse ").skip(1) {
        let statement = statement.split(';').next().unwrap();
        let (stem, leaves) = statement.split_once('{').unwrap_or((statement, ""));
        for leaf in leaves.split([',', '}']) {
            let mut path = module.to_vec();
            for word in stem.split("::").chain([leaf.trim()]) {
                match word {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    "" | "self" => {}
                    _ => path.push(word.into()),
                }
            }
            if !leaf.trim().is_empty() || leaves.is_empty() {
                paths.push(path);
            }
        }
    }
    paths
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let modules = modules();
    let mut needs = BTreeMap::new();
    for (module, text) in &modules {
        let mut files = BTreeSet::new();
        for mut path in imports(module, text) {
            while !modules.contains_key(&path) {
                path.pop();
            }
            if path != *module {
                files.insert(path);
            }
        }
        needs.insert(module.clone(), files);
    }
    assert!(needs.values().flatten().count() > 500);
    // Take away the files that need nothing that is left, or that nothing left needs.
    loop {
        let before = needs.clone();
        needs.retain(|module, files| {
            files.iter().any(|file| before.contains_key(file))
                && before.values().any(|others| others.contains(module))
        });
        if needs.len() == before.len() {
            break;
        }
    }
    let circle: Vec<_> = needs.keys().map(|module| module.join("/")).collect();
    assert!(circle.is_empty(), "{circle:?}");
}

/// The folders in the first column of the manual's table of layers, from the top down.
fn layers() -> Vec<Vec<String>> {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let section = manual
        .split("\n## ")
        .find(|part| part.starts_with("Layers"));
    let rows = section
        .unwrap()
        .lines()
        .filter_map(|row| row.split('|').nth(1));
    let folders = rows.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let path = |folder: &str| folder.split_terminator('/').map(String::from).collect();
    folders.map(path).collect()
}

#[test]
fn imports_point_down_the_manuals_table_of_layers() {
    let (modules, layers) = (modules(), layers());
    let rank = |path: &[String]| {
        let holders = (0..layers.len()).filter(|&rank| path.starts_with(&layers[rank]));
        let closest = holders.max_by_key(|&rank| layers[rank].len());
        closest.unwrap_or_else(|| panic!("{path:?} is in no layer"))
    };
    for layer in &layers {
        assert!(modules.contains_key(layer), "there is no {layer:?}");
    }
    for (module, text) in &modules {
        // Tests may drive their subject from any layer.
        if module.is_empty() || module.iter().any(|name| name.ends_with("tests")) {
            continue;
        }
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let written_out = code.split("crate::").skip(1).map(|rest| {
            let is_in_path = |next: char| next.is_alphanumeric() || matches!(next, '_' | ':');
            let path = rest.split(|next| !is_in_path(next)).next().unwrap();
            path.split("::").map(String::from).collect()
        });
        for path in imports(module, code).into_iter().chain(written_out) {
            let is_allowed = rank(&path) >= rank(module) || path[0] == "toy";
            assert!(is_allowed, "{module:?} reaches up to {path:?}");
        }
    }
}

#[test]
fn no_folder_has_much_more_than_a_dozen_files() {
    let modules = modules();
    let is_file = |module: &&Vec<String>| project(&format!("src/{}.rs", module.join("/"))).exists();
    for folder in modules.keys() {
        let inside = modules.keys().filter(is_file);
        let count = inside
            .filter(|file| file[..file.len() - 1] == **folder)
            .count();
        assert!(count <= MOST_FILES, "{folder:?} has {count} files");
    }
}

#[test]
fn shared_code_names_no_puzzle_and_the_x_ray_no_language() {
    const PUZZLES: &str = "knight solitaire psol hanoi queens factorial fibonacci";
    for (module, text) in modules() {
        let (file, text) = (module.join("/"), text.to_lowercase());
        let unknown = match file {
            _ if file.starts_with("ui") || file.starts_with("cli") => PUZZLES,
            _ if file.starts_with("programs/xray") && !file.contains("/tests") => "crate::basic",
            _ => continue,
        };
        let name = unknown.split(' ').find(|name| text.contains(name));
        assert_eq!(name, None, "in {file}");
    }
}

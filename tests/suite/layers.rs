//! Imports run one way: down the layers, never between tabs, and never in a cycle within a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The folders of `src`, lowest first. Each may import only those before it.
const LAYERS: &str = "platform cube puzzle hanoi solver event timing device settings method picture text \
    store context widgets components tabs app term cli internals";

/// A path from the crate's root, such as `["tabs", "cube", "CubeTab"]`.
type ModulePath = Vec<String>;
/// Each module, with the paths that its source names.
type Imports = BTreeMap<ModulePath, Vec<ModulePath>>;

fn read_folder(folder: &Path, module: &[String], imports: &mut Imports) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module, &[name.into()]].concat();
        if path.is_dir() {
            read_folder(&path, &child, imports);
        } else if !module.is_empty() && name != "tests" {
            let module = if name == "mod" { module.to_vec() } else { child };
            let paths = paths_in(&std::fs::read_to_string(&path).unwrap(), &module);
            imports.insert(module, paths);
        }
    }
}

/// The paths that start with `crate::`, `super::` or `self::`, and the re-exports, outside comments and unit tests.
fn paths_in(source: &str, module: &[String]) -> Vec<ModulePath> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.replace("pub use ", " self::").replace("pub(crate) use ", " self::");
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for (start, _) in ["crate::", "super::", "self::"].iter().flat_map(|s| code.match_indices(s)) {
        if code[..start].ends_with(is_in_path) {
            continue;
        }
        let length = code[start..].find(|c| !is_in_path(c)).unwrap();
        let (prefix, rest) = code[start..].split_at(length);
        let list = rest.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
        for name in list.split(',') {
            let mut path = module.to_vec();
            for segment in prefix.split("::").chain(name.trim().split("::")) {
                match segment {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    "self" | "" => {}
                    name => path.push(name.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// The module that defines an item, following re-exports.
fn defining_module<'a>(path: &'a [String], imports: &'a Imports) -> &'a [String] {
    let depth = (0..=path.len()).rfind(|&depth| imports.contains_key(&path[..depth])).unwrap_or(0);
    let (module, item) = path.split_at(depth);
    let is_reexport = |other: &&ModulePath| {
        other.len() > depth + 1 && other.last() == item.first() && !other.starts_with(path)
    };
    let reexport = imports.get(module).into_iter().flatten().find(is_reexport);
    reexport.map_or(module, |other| defining_module(other, imports))
}

#[test]
fn imports_run_one_way() {
    let mut imports = Imports::new();
    read_folder(&crate::docs::root().join("src"), &[], &mut imports);
    let layer = |name: &str| LAYERS.split_whitespace().position(|layer| layer == name).expect(name);

    // Each import is an edge between two entries of the innermost folder that holds both of its ends.
    let mut edges = BTreeSet::new();
    for (from, path) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)))
    {
        let to = defining_module(path, &imports);
        let depth = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        // A folder's `mod.rs` and its files may name each other.
        let (Some(from), Some(to)) = (from.get(..=depth), to.get(..=depth)) else { continue };
        assert!(depth > 0 || layer(&to[0]) < layer(&from[0]), "{from:?} imports {path:?}");
        assert!(depth != 1 || from[0] != "tabs", "{from:?} imports another tab: {path:?}");
        edges.insert((from.join("::"), to.join("::")));
    }
    assert!(edges.contains(&("tabs".into(), "context".into())), "no imports were found");

    // An edge into a module that imports nothing is in no cycle. Remove such edges until none is left.
    loop {
        let importers: BTreeSet<String> = edges.iter().map(|(from, _)| from.clone()).collect();
        if edges.extract_if(.., |(_, to)| !importers.contains(to)).count() == 0 {
            break;
        }
    }
    assert!(edges.is_empty(), "these imports form a cycle, or lead into one: {edges:#?}");
}

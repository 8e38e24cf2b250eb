//! Generates `web/answers.d.ts`, against which `tsc` checks the page.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::Reply;

const HEADER: &str = "// Generated from src/page by `BLESS=1 cargo test --lib declarations`.\n";

/// The declarations of the types that it has visited and of all that they use, by name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        // Types that TypeScript has itself, such as arrays, have no file to be exported to.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new();
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&config));
        if self.0.insert(T::name(&config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_declarations_are_up_to_date() {
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<Reply>();
    let text: String = declarations.0.into_values().collect();
    let mut expected = HEADER.to_owned();
    for line in text.lines() {
        expected.push_str(line.trim_end());
        expected.push('\n');
    }

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/answers.d.ts");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    let found = std::fs::read_to_string(&path).unwrap();
    assert!(
        found.lines().eq(expected.lines()),
        "web/answers.d.ts is stale: run `BLESS=1 cargo test --lib declarations`"
    );
}

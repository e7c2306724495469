//! Generates a Rust type for each message in `assets/messages`, so that a missing message, argument or translation
//! fails the build. A message without arguments is a variant of `Phrase`, and one with arguments is a struct.

fn main() {
    println!("cargo::rerun-if-changed=assets/messages");
    #[cfg(feature = "app")]
    {
        messages::generate();
        enlarge_stack();
    }
}

/// Windows gives the main thread 1 MB of stack. This gives it the 8 MB that it has on Linux and macOS.
#[cfg(feature = "app")]
fn enlarge_stack() {
    const BYTES: usize = 8 << 20;
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{BYTES}");
    } else if target.ends_with("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{BYTES}");
    }
}

#[cfg(feature = "app")]
mod messages {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;
    use std::{env, fs};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    type Arguments = BTreeSet<String>;
    /// Each message's id, with the arguments that it uses.
    type Catalogue = BTreeMap<String, Arguments>;

    const TRANSLATIONS: [&str; 1] = ["ko"];

    pub fn generate() {
        let english = read_catalogue("en");
        for language in TRANSLATIONS {
            let translated = read_catalogue(language);
            for id in english.keys().chain(translated.keys()) {
                assert_eq!(english.get(id), translated.get(id), "{id} differs in {language}.ftl");
            }
        }
        let (phrases, others): (Vec<_>, Vec<_>) =
            english.keys().partition(|id| english[*id].is_empty());
        let mut code = phrase_enum(&phrases);
        code.extend(others.into_iter().map(|id| message_struct(id, &english[id])));
        let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        fs::write(Path::new(&folder).join("messages.rs"), code).expect("OUT_DIR is writable");
    }

    fn read_catalogue(language: &str) -> Catalogue {
        let path = format!("assets/messages/{language}.ftl");
        let source = fs::read_to_string(&path).expect("the catalogue is readable");
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        let mut messages = Catalogue::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.unwrap_or_else(|| panic!("{path}: {id} has no text"));
            let earlier = messages.insert(id.into(), pattern_arguments(&pattern));
            assert!(earlier.is_none(), "{path}: {id} is defined twice");
        }
        messages
    }

    fn pattern_arguments(pattern: &Pattern<&str>) -> Arguments {
        let mut arguments = Arguments::new();
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (value, variants) = match expression {
                Expression::Inline(value) => (value, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            match value {
                InlineExpression::VariableReference { id } => _ = arguments.insert(id.name.into()),
                InlineExpression::StringLiteral { .. } => {}
                other => panic!("a message may hold only arguments and strings, not {other:?}"),
            }
            arguments.extend(variants.iter().flat_map(|variant| pattern_arguments(&variant.value)));
        }
        arguments
    }

    /// Turns `footer-give-up` into `FooterGiveUp`.
    fn type_name(id: &str) -> String {
        id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    }

    fn phrase_enum(ids: &[&String]) -> String {
        let variants: String = ids.iter().map(|id| type_name(id) + ", ").collect();
        format!(
            "/// A message without arguments.
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Phrase {{ {variants} }}
            pub const PHRASE_IDS: &[&str] = &{ids:?};\n"
        )
    }

    fn message_struct(id: &str, arguments: &Arguments) -> String {
        let name = type_name(id);
        let each = |line: fn(&String) -> String| arguments.iter().map(line).collect::<String>();
        let fields = each(|field| format!("pub {field}: FluentValue<'a>, "));
        let pairs = each(|field| format!("({field:?}, self.{field}), "));
        format!(
            "pub struct {name}<'a> {{ {fields} }}
            impl<'a> Message<'a> for {name}<'a> {{
                const ID: &'static str = {id:?};
                fn arguments(self) -> Arguments<'a> {{ vec![{pairs}] }}
            }}\n"
        )
    }
}

//! Makes types of the messages in `assets/messages`, so that a missing message or argument fails the build.

fn main() {
    println!("cargo::rerun-if-changed=assets/messages");
    #[cfg(feature = "app")]
    messages::generate();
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
        let english = catalogue("en");
        for language in TRANSLATIONS {
            let translated = catalogue(language);
            for id in english.keys().chain(translated.keys()) {
                assert_eq!(english.get(id), translated.get(id), "{id} differs in {language}.ftl");
            }
        }
        let (phrases, sentences): (Vec<_>, Vec<_>) =
            english.iter().partition(|(_, arguments)| arguments.is_empty());
        let mut code = phrase_enum(&phrases.into_iter().map(|(id, _)| &**id).collect::<Vec<_>>());
        for (id, arguments) in sentences {
            code += &sentence_struct(id, arguments);
        }
        let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        fs::write(Path::new(&folder).join("messages.rs"), code).expect("OUT_DIR is writable");
    }

    fn catalogue(language: &str) -> Catalogue {
        let path = format!("assets/messages/{language}.ftl");
        let source = fs::read_to_string(&path).expect("the catalogue is readable");
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        let mut messages = Catalogue::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.unwrap_or_else(|| panic!("{path}: {id} has no text"));
            let earlier = messages.insert(id.into(), in_pattern(&pattern));
            assert!(earlier.is_none(), "{path}: {id} stands twice");
        }
        messages
    }

    fn in_pattern(pattern: &Pattern<&str>) -> Arguments {
        let in_element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { .. } => Arguments::new(),
            PatternElement::Placeable { expression: Expression::Inline(value) } => in_value(value),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let inner = variants.iter().flat_map(|variant| in_pattern(&variant.value));
                inner.chain(in_value(selector)).collect()
            }
        };
        pattern.elements.iter().flat_map(in_element).collect()
    }

    fn in_value(value: &InlineExpression<&str>) -> Arguments {
        match value {
            InlineExpression::VariableReference { id } => Arguments::from([id.name.into()]),
            InlineExpression::StringLiteral { .. } => Arguments::new(),
            other => panic!("a message may hold only arguments and strings, not {other:?}"),
        }
    }

    /// `hint-give-up` is `HintGiveUp`.
    fn type_name(id: &str) -> String {
        id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    }

    fn phrase_enum(ids: &[&str]) -> String {
        let variants: String = ids.iter().map(|id| type_name(id) + ", ").collect();
        format!(
            "/// A message without arguments.
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Phrase {{ {variants} }}
            pub const PHRASE_IDS: &[&str] = &{ids:?};\n"
        )
    }

    fn sentence_struct(id: &str, arguments: &Arguments) -> String {
        let name = type_name(id);
        let each = |line: fn(&String) -> String| arguments.iter().map(line).collect::<String>();
        let fields = each(|field| format!("pub {field}: FluentValue<'a>, "));
        let pairs = each(|field| format!("({field:?}, self.{field}), "));
        format!(
            "pub struct {name}<'a> {{ {fields} }}
            impl<'a> Sentence<'a> for {name}<'a> {{
                const ID: &'static str = {id:?};
                fn arguments(self) -> FluentArgs<'a> {{ FluentArgs::from_iter([{pairs}]) }}
            }}\n"
        )
    }
}

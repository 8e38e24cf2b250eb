//! The catalogues of text for people.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// The catalogue's text for a key: `say!(language, "key", name = value)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $language.format($key, &arguments)
    }};
}
pub(crate) use say;

macro_rules! catalogue {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $code, "/help.ftl")),
            include_str!(concat!("../../locales/", $code, "/input.ftl")),
            include_str!(concat!("../../locales/", $code, "/solve.ftl")),
            include_str!(concat!("../../locales/", $code, "/search.ftl")),
            include_str!(concat!("../../locales/", $code, "/audit.ftl")),
            include_str!(concat!("../../locales/", $code, "/check.ftl")),
            include_str!(concat!("../../locales/", $code, "/page.ftl")),
        )
    };
}

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8`, if it has a catalogue.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    fn source(self) -> &'static str {
        [catalogue!("en"), catalogue!("zh")][self as usize]
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code().parse().expect("the code is valid")]);
            // Terminals would show the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            let resource =
                FluentResource::try_new(self.source().to_owned()).expect("the catalogue is valid");
            bundle
                .add_resource(resource)
                .expect("the keys are distinct");
            bundle
        })
    }

    /// The keys that start with a prefix.
    pub(crate) fn keys(self, prefix: &str) -> impl Iterator<Item = &'static str> {
        self.source()
            .lines()
            .filter(move |line| line.starts_with(prefix))
            .filter_map(|line| line.split(' ').next())
    }

    pub(crate) fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    pub(crate) fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| {
            bundle
                .format_pattern(pattern, Some(arguments), &mut errors)
                .into_owned()
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// Items joined as this language joins a list.
    pub(crate) fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(&say!(self, "list-separator"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each key with the variables that its text uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in language
            .source()
            .lines()
            .filter(|line| !line.starts_with('#') && !line.is_empty())
        {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
            }
            let variables = line
                .split("{ $")
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap());
            keys.entry(key).or_default().extend(variables);
        }
        keys
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() {
                sources(path)
            } else {
                std::fs::read_to_string(path).unwrap()
            }
        };
        std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| read(&entry.unwrap().path()))
            .collect()
    }

    #[test]
    fn both_catalogues_have_the_same_keys_and_variables() {
        let (english, chinese) = (keys(Language::English), keys(Language::Chinese));
        let differing: Vec<_> = english
            .keys()
            .chain(chinese.keys())
            .filter(|&key| english.get(key) != chinese.get(key))
            .collect();
        assert!(differing.is_empty(), "{differing:?}");
        assert!(
            english
                .keys()
                .all(|key| Language::English.has(key) && Language::Chinese.has(key))
        );
    }

    #[test]
    fn every_key_that_the_code_names_is_in_the_catalogues() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let arguments = code
            .split(concat!("say", "!("))
            .skip(1)
            .filter_map(|call| call.split_once(',')?.1.trim().strip_prefix('"'));
        let named: BTreeSet<_> = arguments
            .filter_map(|rest| rest.split('"').next())
            .filter(|&key| key != "key")
            .collect();
        let missing: Vec<_> = named
            .iter()
            .filter(|key| !Language::English.has(key))
            .collect();
        assert!(named.len() > 20 && missing.is_empty(), "{missing:?}");
    }
}

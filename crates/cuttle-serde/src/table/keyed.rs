//! Structs that can gain fields after they have been stored.

/// Defines a struct whose fields are all optional, with both of its serde forms.
///
/// In JSON it is an object. In a binary format it is a list of entries, each tagged with its
/// field's place in the definition. So a new field goes at the end, and old data just lacks it.
/// `=> "function"` after a field's type reads its JSON value with that function.
macro_rules! keyed {
    ($(#[$doc:meta])* struct $Name:ident { $($(#[$key_doc:meta])* $key:ident: $Type:ty $(=> $read:literal)?,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
        pub(crate) struct $Name {
            $($(#[$key_doc])* pub(super) $key: Option<$Type>,)*
        }

        impl $Name {
            /// The keys that have a value.
            #[allow(dead_code, reason = "not every struct is asked")]
            fn keys(&self) -> impl Iterator<Item = &'static str> {
                [$(self.$key.is_some().then_some(stringify!($key)),)*].into_iter().flatten()
            }
        }

        #[cfg(feature = "toml")]
        const _: () = {
            use $crate::table::house_rules::{Keyed, Node, TomlError, Value};

            impl Keyed for $Name {
                const KEYS: &[&str] = &[$(stringify!($key),)*];

                fn set(&mut self, key: &str, node: &Node<'_>) -> Result<(), TomlError> {
                    $(if key == stringify!($key) {
                        self.$key = Some(Value::read(node)?);
                    })*
                    Ok(())
                }

                fn assignments(&self) -> Vec<String> {
                    let values = [$(self.$key.as_ref().map(Value::write),)*];
                    let pairs = Self::KEYS.iter().zip(values);
                    pairs.filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
                }

                fn or(self, base: $Name) -> $Name {
                    $Name { $($key: self.$key.or(base.$key),)* }
                }
            }
        };

        const _: () = {
            use serde::de::Error as _;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            #[derive(Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            struct Object {
                $(
                    #[serde(skip_serializing_if = "Option::is_none" $(, default, deserialize_with = $read)?)]
                    $key: Option<$Type>,
                )*
            }

            #[derive(Serialize, Deserialize)]
            #[expect(non_camel_case_types, reason = "the variants are the keys")]
            enum Entry {
                $($key($Type),)*
            }

            impl Serialize for $Name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let $Name { $($key,)* } = self.clone();
                    if serializer.is_human_readable() {
                        return Object { $($key,)* }.serialize(serializer);
                    }
                    let entries = [$($key.map(Entry::$key),)*];
                    Vec::from_iter(entries.into_iter().flatten()).serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for $Name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Name, D::Error> {
                    if deserializer.is_human_readable() {
                        let Object { $($key,)* } = Object::deserialize(deserializer)?;
                        return Ok($Name { $($key,)* });
                    }
                    deserializer.deserialize_seq(Entries)
                }
            }

            /// Stops at the first repeated key, so a long list costs neither time nor memory.
            struct Entries;

            impl<'de> serde::de::Visitor<'de> for Entries {
                type Value = $Name;

                fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.write_str("a list of settings")
                }

                fn visit_seq<A>(self, mut entries: A) -> Result<$Name, A::Error>
                where
                    A: serde::de::SeqAccess<'de>,
                {
                    let mut all = $Name::default();
                    while let Some(entry) = entries.next_element()? {
                        match entry {
                            $(Entry::$key(value) => {
                                if all.$key.replace(value).is_some() {
                                    return Err(A::Error::duplicate_field(stringify!($key)));
                                }
                            })*
                        }
                    }
                    Ok(all)
                }
            }
        };
    };
}

pub(super) use keyed;

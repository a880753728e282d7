//! Enums whose values have a spelling in files, flags and URLs.

/// A closed set of values, each with one name.
pub trait Named: Copy + 'static {
    /// Every value, in order.
    const ALL: &'static [Self];

    /// How the value is spelled.
    fn name(self) -> &'static str;

    /// The value spelled `name`, whatever its letter case and the spaces around it.
    fn named(name: &str) -> Option<Self> {
        let is_it = |value: &Self| value.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(is_it)
    }
}

/// Declares an enum together with its [`Named`] spellings.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $type:ident {
            $($(#[$value_meta:meta])* $value:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        $visibility enum $type {
            $(#[doc = concat!("`", $name, "`.")] $(#[$value_meta])* $value,)+
        }

        impl $crate::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }
    };
}

//! [`GameKind`](crate::GameKind), made from the list of games in the crate's root.

macro_rules! game_kinds {
    ($($kind:ident { code: $code:literal, key: $key:literal },)+) => {
        /// Which game a record is of.
        ///
        /// ```
        /// use tidetable_rules::GameKind;
        ///
        /// assert!(GameKind::ALL.map(GameKind::key).starts_with(&["deep-sea", "spill"]));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind {
            $($kind,)+
        }

        impl GameKind {
            pub const ALL: [Self; [$($code),+].len()] = [$(Self::$kind),+];

            /// The game's name in addresses, storage and exports.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$kind => $key,)+
                }
            }

            /// Accepts any letter case.
            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|kind| kind.key().eq_ignore_ascii_case(key))
            }

            /// The game's byte in the compact form.
            pub(crate) fn code(self) -> u8 {
                match self {
                    $(Self::$kind => $code,)+
                }
            }

            pub(crate) fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$kind),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use game_kinds;

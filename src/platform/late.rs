//! Code that loads only when it is needed: the home screen, each game's table, the bots, the
//! extras that no game needs in order to start, and online play.
//!
//! The release build moves whatever is reached only through a gate into that gate's own file (see
//! `tools/split`). Until the file has arrived, a call through the gate asks for it and gives
//! `None`; the app is drawn again once it has.

/// A file of the download. Use [`part!`] to declare one.
pub(crate) trait Part {
    /// If it is not, it is sent for.
    fn is_here() -> bool;

    fn run<R>(code: impl FnOnce() -> R) -> Option<R>;
}

/// `part!(Extras behind gate_extras)`. The gate's name, less `gate_`, is the part's.
macro_rules! part {
    ($part:ident behind $gate:ident) => {
        impl $crate::platform::late::Part for $part {
            fn is_here() -> bool {
                $crate::platform::late::is_open(stringify!($gate))
            }

            fn run<R>(code: impl FnOnce() -> R) -> Option<R> {
                Self::is_here().then(|| $gate(code))
            }
        }

        #[inline(never)]
        fn $gate<R>(code: impl FnOnce() -> R) -> R {
            // Unlike any other function, so that none is merged into a gate.
            std::hint::black_box(stringify!($gate));
            code()
        }
    };
}
pub(crate) use part;

pub(crate) fn is_open(gate: &str) -> bool {
    !super::HAS_BROWSER || super::boot::has_part(gate.trim_start_matches("gate_"))
}

/// With the forms for a new game, which an address that names its game does without.
struct Home;
part!(Home behind gate_home);

pub(crate) fn home<R>(code: impl FnOnce() -> R) -> Option<R> {
    Home::run(code)
}

/// Sent for when a bot first has to think or odds are counted, by which time the table stands.
pub(crate) struct Bots;
part!(Bots behind gate_bots);

/// Builds on all of those, and on the games' parts.
pub(crate) struct Extras;
part!(Extras behind gate_extras);

pub(crate) fn extras<R>(code: impl FnOnce() -> R) -> Option<R> {
    Extras::run(code)
}

/// Builds on the extras, and is not sent for until a player goes online.
struct Online;
part!(Online behind gate_online);

pub(crate) fn online<R>(code: impl FnOnce() -> R) -> Option<R> {
    Online::run(code)
}

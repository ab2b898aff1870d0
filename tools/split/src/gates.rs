//! Tells the gates by their symbols, and the parts by their gates.

use std::collections::BTreeSet;

use crate::Result;

const APP: &str = "tidetable::";
const GATE: &str = "gate_";

/// The part that a function is a gate of, whichever way the compiler mangled its symbol.
pub(crate) fn part_behind(symbol: &str) -> Option<String> {
    // The alternate form leaves out the hashes.
    let path = format!("{:#}", rustc_demangle::try_demangle(symbol).ok()?);
    let is_ours = path.trim_start_matches('<').starts_with(APP);
    let path = without_generics(&path);
    // LLVM tells its own copies of a function apart by what follows a dot.
    let name = path.split('.').next()?.trim_end_matches("::").rsplit("::").next()?;
    name.strip_prefix(GATE).filter(|_| is_ours).map(str::to_owned)
}

/// Generic arguments are paths too, and may lead to a gate.
fn without_generics(path: &str) -> String {
    let mut depth = 0;
    let is_outside = |&letter: &char| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        depth == 0 && letter != '>'
    };
    path.replace("->", "").chars().filter(is_outside).collect()
}

/// Each part that has a gate, once, in the order of their names and then the `stacked`.
pub(crate) fn parts<'a>(
    gated: impl Iterator<Item = &'a String>,
    expected: &[String],
    stacked: &[&str],
) -> Result<Vec<String>> {
    let gated: BTreeSet<&str> = gated.map(String::as_str).collect();
    let mut expected = expected.iter().map(String::as_str).chain(stacked.iter().copied());
    if let Some(part) = expected.find(|part| !gated.contains(part)) {
        return Err(format!(
            "the part {part} has no gate: the app must call a function of its own named \
             {GATE}{part}, marked #[inline(never)]. The wasm has gates for {gated:?}"
        )
        .into());
    }
    let apart = gated.into_iter().filter(|part| !stacked.contains(part));
    Ok(apart.chain(stacked.iter().copied()).map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_are_gates(generic: &str, method: &str) {
        assert_eq!(part_behind(generic).unwrap(), "deep_sea");
        assert_eq!(part_behind(method).unwrap(), "pig");
        assert_eq!(part_behind(&format!("{generic}.12")).unwrap(), "deep_sea");
    }

    #[test]
    fn a_gate_is_found_in_the_legacy_mangling() {
        let generic = "_ZN9tidetable5games8deep_sea13gate_deep_sea17h8484b02e3998cfc7E";
        let method = "_ZN9tidetable5games8deep_sea4Game8gate_pig17hf701524485c104b2E";
        assert_are_gates(generic, method);
    }

    #[test]
    fn a_gate_is_found_in_the_v0_mangling() {
        // Its first generic argument is `fn() -> u8`.
        let generic =
            "_RINvNtNtCsdSqrxdTerpc_9tidetable5games8deep_sea13gate_deep_seaFEhNCNvB6_2go0EB6_";
        let method = "_RNvMNtNtCsdSqrxdTerpc_9tidetable5games8deep_seaNtB2_4Game8gate_pig";
        assert_are_gates(generic, method);
    }

    #[test]
    fn what_only_mentions_a_gate_is_none() {
        let closures_within = [
            "_ZN9tidetable5games8deep_sea13gate_deep_sea28_$u7b$$u7b$closure$u7d$$u7d$\
             17h42bbb599198ae952E",
            "_RNCINvNtNtCsdSqrxdTerpc_9tidetable5games8deep_sea13gate_deep_seaFEhNCNvB8_2go0E0B8_",
        ];
        let generic_over_one =
            "_RINvCsdSqrxdTerpc_9tidetable4calluNvMNtNtB2_5games8deep_seaNtBz_4Game8gate_pigEB2_";
        let not_the_apps = ["_ZN5logic8gate_and17h8484b02e3998cfc7E", "gate_and"];
        for symbol in closures_within.into_iter().chain(not_the_apps).chain([generic_over_one]) {
            assert_eq!(part_behind(symbol), None, "{symbol}");
        }
    }

    #[test]
    fn the_gates_say_which_parts_there_are() {
        let gated = ["spill", "online", "extras", "pig", "spill"].map(String::from);
        let parts = parts(gated.iter(), &["spill".into()], &["extras", "online"]).unwrap();
        assert_eq!(parts, ["pig", "spill", "extras", "online"]);
    }

    #[test]
    fn a_part_with_no_gate_stops_the_build() {
        let error = |gated: &str| {
            parts([gated.to_owned()].iter(), &["pig".into()], &["extras"]).unwrap_err().to_string()
        };
        assert!(error("extras").starts_with("the part pig has no gate: "));
        assert!(error("pig").starts_with("the part extras has no gate: "));
    }
}

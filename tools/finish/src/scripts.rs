//! Takes the comments and indents out of the scripts.

use crate::Result;
use crate::site::{Site, extension};

pub(crate) fn compact_all(site: &mut Site) -> Result<()> {
    let paths = site.files().map(|(path, _)| path.to_owned());
    let scripts: Vec<String> = paths.filter(|path| extension(path) == "js").collect();
    scripts.iter().try_for_each(|path| site.write(path, compact(site.text(path)?)))
}

/// Goes by whole lines, so that it need not understand JavaScript.
fn compact(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_one_block = line.starts_with("/**") && line.find("*/") == Some(line.len() - 2);
        is_one_block
            || ["", "/**", "*", "*/"].contains(&line)
            || line.starts_with("//")
            || line.starts_with("* ")
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_with_any_code_stays() {
        let script =
            "/**\n * Why.\n */\n  // How.\n/** @type {A} */\n/** @type {B} */ (b).c(); /* d */\n";
        assert_eq!(super::compact(script), "/** @type {B} */ (b).c(); /* d */\n");
    }
}

//! Minifies the scripts.

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::site::{Site, extension};
use crate::{Result, SERVICE_WORKER};

/// The minifier brings in no newer syntax, so that a browser which is too old for the app can
/// still run the script that says so.
const SYNTAX: &str = "es2020";

/// All but the service worker, which has its blanks filled in first.
pub(crate) fn minify_all(site: &mut Site) -> Result<()> {
    let paths = site.files().map(|(path, _)| path.to_owned());
    let scripts: Vec<String> =
        paths.filter(|path| extension(path) == "js" && path != SERVICE_WORKER).collect();
    scripts.iter().try_for_each(|path| site.write(path, minify(path, site.text(path)?)?))
}

pub(crate) fn minify(path: &str, script: &str) -> Result<String> {
    let arena = Allocator::default();
    // Not as a module: the scripts share their top-level names, which must stay.
    let mut parsed = Parser::new(&arena, script, SourceType::script()).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(format!("{path} is not valid JavaScript: {error}").into());
    }
    let compress =
        CompressOptions { target: EngineTargets::from_target(SYNTAX)?, ..Default::default() };
    let options = MinifierOptions { compress: Some(compress), ..Default::default() };
    let scoping = Minifier::new(options).minify(&arena, &mut parsed.program).scoping;
    let writer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(scoping);
    Ok(writer.build(&parsed.program).code)
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn comments_and_local_names_go_and_shared_names_stay() {
        let script = "/** Why. */\nlet shared = (local) => {\n  return local + 1; // How.\n};\n";
        assert_eq!(minify("a.js", script).unwrap(), "let shared=e=>e+1;");
    }

    #[test]
    fn text_that_looks_like_a_comment_stays() {
        let text = "\n  // one\n  * two\n";
        assert!(minify("a.js", &format!("say(`{text}`)")).unwrap().contains(text));
    }

    #[test]
    fn no_newer_syntax_comes_in() {
        assert_eq!(minify("a.js", "var a; a || (a = b());").unwrap(), "var a;a||(a=b());");
    }

    #[test]
    fn a_broken_script_stops_the_build() {
        let error = minify("a.js", "let = (").unwrap_err().to_string();
        assert!(error.starts_with("a.js is not valid JavaScript: "), "{error}");
    }
}

//! Adjusts the script that wasm-bindgen writes, before it is minified.

use crate::site::Site;
use crate::{Result, replace};

/// How the script works out where it came from, as soon as it runs.
const OWN_ADDRESS: &str = "new URL(document.currentScript.src, location.href).toString()";

/// That throws in a page whose address has no folders, such as a `srcdoc` frame. It is not needed,
/// since `boot.js` fetches the wasm.
pub(crate) fn forget_address(site: &mut Site) -> Result<()> {
    edit(site, [(OWN_ADDRESS.into(), "undefined".into())])
}

pub(crate) fn rename_imports(site: &mut Site, names: &[(String, String)]) -> Result<()> {
    edit(site, names.iter().map(|(long, short)| (format!(" {long}:"), format!(" {short}:"))))
}

fn edit(site: &mut Site, changes: impl IntoIterator<Item = (String, String)>) -> Result<()> {
    let name = site.files().find_map(|(path, _)| path.strip_suffix("_bg.wasm"));
    let path = format!("{}.js", name.ok_or("the build has no wasm")?);
    let mut script = site.text(&path)?.to_owned();
    for (part, with) in changes {
        script = replace(&script, &part, &with)?;
    }
    site.write(&path, script)
}

//! Whether other people could open an address.

/// True for a file, for this machine, and for its own network.
pub(super) fn is_private(address: &str) -> bool {
    let Some(rest) = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))
    else {
        return true;
    };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some([0 | 10 | 127, ..] | [172, 16..=31, ..] | [192, 168, ..]) => true,
        _ => !host.contains('.') || host.ends_with(".localhost") || host.ends_with(".local"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_host_can_be_reached() {
        for private in [
            "file:///games/tidetable.html",
            "about:srcdoc",
            "http://localhost:8080/",
            "http://app.localhost/",
            "http://127.0.0.1:8080/",
            "http://[::1]:8080/",
            "http://192.168.1.20/",
            "http://laptop.local/",
        ] {
            assert!(is_private(private), "{private}");
        }
        for public in ["https://example.org/localhost/", "https://10.example.org:8443/"] {
            assert!(!is_private(public), "{public}");
        }
    }
}

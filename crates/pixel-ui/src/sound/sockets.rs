//! Where a PulseAudio server may be listening, by the variables that its own library reads.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// The sockets to try, in order. `variable` reads the environment.
pub(super) fn candidates(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let servers = variable("PULSE_SERVER").unwrap_or_default();
    let named: Vec<_> =
        servers.as_bytes().split(u8::is_ascii_whitespace).filter_map(socket_of).collect();
    if !named.is_empty() {
        return named;
    }
    let inside = |folder, name| Some(Path::new(&variable(folder)?).join(name));
    [inside("PULSE_RUNTIME_PATH", "native"), inside("XDG_RUNTIME_DIR", "pulse/native")]
        .into_iter()
        .flatten()
        .filter(|path| path.is_absolute())
        .collect()
}

/// The socket that one entry of a list of servers names, or `None` if the server is on the network.
fn socket_of(entry: &[u8]) -> Option<PathBuf> {
    // An entry may start with its machine's id in braces. On another machine the socket is not found.
    let address = match entry.strip_prefix(b"{") {
        Some(rest) => rest.splitn(2, |&byte| byte == b'}').nth(1)?,
        None => entry,
    };
    let path = if address.starts_with(b"/") { address } else { address.strip_prefix(b"unix:")? };
    Some(OsStr::from_bytes(path).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(environment: &[(&str, &str)], expected: &[&str]) {
        let variable = |name: &str| {
            environment.iter().find(|(known, _)| *known == name).map(|(_, value)| value.into())
        };
        assert_eq!(candidates(variable), expected.iter().map(Path::new).collect::<Vec<_>>());
    }

    const RUNTIME: (&str, &str) = ("XDG_RUNTIME_DIR", "/run");

    #[test]
    fn named_sockets_are_the_only_ones_tried() {
        check(&[("PULSE_SERVER", "/a"), RUNTIME], &["/a"]);
        check(
            &[("PULSE_SERVER", " unix:/a tcp:host:4713 {id}unix:/b  {id}/c { host")],
            &["/a", "/b", "/c"],
        );
    }

    #[test]
    fn otherwise_the_runtime_folders_are() {
        check(&[("PULSE_RUNTIME_PATH", "/p"), RUNTIME], &["/p/native", "/run/pulse/native"]);
        check(&[("PULSE_SERVER", ""), ("PULSE_RUNTIME_PATH", ""), RUNTIME], &["/run/pulse/native"]);
        check(&[], &[]);
    }
}

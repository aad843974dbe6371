//! Connections to other machines, for playing a friend.

use core::net::{IpAddr, SocketAddr};
use std::io;

/// Nothing here waits. Whatever arrives wakes the frontend.
pub(crate) trait Network: Send + Sync {
    /// Listens at `address`, or with none at every one of this machine's. Port 0 is any free one.
    fn listen(&self, address: Option<IpAddr>, port: u16) -> io::Result<Box<dyn Listener>>;

    /// Begins to connect to a machine, by its address or its name. What is sent meanwhile is kept.
    fn connect(&self, machine: &str, port: u16) -> Box<dyn Connection>;

    /// What the system calls its user.
    fn user_name(&self) -> String;
}

/// It listens until it is dropped.
pub(crate) trait Listener {
    /// Where another machine is most likely to reach it.
    fn address(&self) -> SocketAddr;

    /// A new connection, and the address that it comes from.
    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)>;
}

/// It is open until it is dropped.
pub(crate) trait Connection {
    /// A failure shows at the next [`receive`](Self::receive).
    fn send(&mut self, bytes: &[u8]);

    /// What has come since the last call, up to a limit. It fails once the connection has ended and
    /// nothing is left.
    fn receive(&mut self) -> io::Result<Vec<u8>>;
}

/// That of a page, and of a session in memory.
pub(super) struct NoNetwork;

fn no_network() -> io::Error {
    io::Error::other("this program has no network")
}

impl Network for NoNetwork {
    fn listen(&self, _: Option<IpAddr>, _: u16) -> io::Result<Box<dyn Listener>> {
        Err(no_network())
    }

    fn connect(&self, _: &str, _: u16) -> Box<dyn Connection> {
        Box::new(Self)
    }

    fn user_name(&self) -> String {
        String::new()
    }
}

impl Connection for NoNetwork {
    fn send(&mut self, _: &[u8]) {}

    fn receive(&mut self) -> io::Result<Vec<u8>> {
        Err(no_network())
    }
}

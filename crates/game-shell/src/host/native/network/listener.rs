//! Accepts connections on a thread of its own.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::connection::TcpConnection;
use crate::host::network::{Connection, Listener};
use crate::host::task::Waker;

/// Nothing can interrupt a thread that waits for a connection, so it looks this often instead.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// More connections than this, before the program has taken any, are a flood and are dropped.
const MOST_WAITING: usize = 64;

pub(super) struct Acceptor {
    address: SocketAddr,
    accepted: Receiver<(TcpStream, SocketAddr)>,
    waker: Waker,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Acceptor {
    pub(super) fn open(address: Option<IpAddr>, port: u16, waker: &Waker) -> io::Result<Self> {
        let listener = TcpListener::bind((address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port))?;
        listener.set_nonblocking(true)?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(likeliest_address());
        }
        let (sender, accepted) = sync_channel(MOST_WAITING);
        let is_closed = Arc::new(AtomicBool::new(false));
        let (closing, waking) = (Arc::clone(&is_closed), waker.clone());
        let thread = thread::Builder::new()
            .name("listener".into())
            .spawn(move || accept_all(&listener, &sender, &closing, &waking))?;
        Ok(Self { address, accepted, waker: waker.clone(), is_closed, thread: Some(thread) })
    }
}

fn accept_all(
    listener: &TcpListener,
    sender: &SyncSender<(TcpStream, SocketAddr)>,
    is_closed: &AtomicBool,
    waker: &Waker,
) {
    while !is_closed.load(Ordering::Relaxed) {
        match listener.accept() {
            Ok(accepted) => {
                _ = sender.try_send(accepted);
                waker.wake();
            }
            Err(_) => thread::park_timeout(BETWEEN_LOOKS),
        }
    }
}

impl Listener for Acceptor {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)> {
        let (stream, from) = self.accepted.try_recv().ok()?;
        Some((Box::new(TcpConnection::accepted(stream, &self.waker)), from.ip()))
    }
}

impl Drop for Acceptor {
    /// The port is free when this returns.
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

fn likeliest_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    own.min_by_key(|&address| unlikeliness(address)).unwrap_or(Ipv4Addr::LOCALHOST).into()
}

/// A home's network goes first, and the one that containers use goes after any other that leads out.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [172, 16..32, ..] => 3,
        [169, 254, ..] => 4,
        [127, ..] => 5,
        _ => 2,
    }
}

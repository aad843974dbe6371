//! A network for tests, which is as slow as it is told to be, and can be cut.

use core::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use game_core::Rng;

use crate::host::network::{Connection, Listener, Network};
use crate::host::task::lock;

const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// Its clones are one network. It wakes nobody, so a test must let time pass.
#[derive(Clone)]
pub(crate) struct MemoryNetwork(Arc<Mutex<Wires>>);

struct Wires {
    now: u64,
    /// The least and the most that bytes take.
    delay: (u32, u32),
    rng: Rng,
    is_down: bool,
    /// The pipes that lead to each listener's new connections, by its port.
    listeners: BTreeMap<u16, VecDeque<usize>>,
    /// Two for each connection, of which the even one leads to the listener.
    pipes: Vec<Pipe>,
}

#[derive(Default)]
struct Pipe {
    /// Each chunk, and when it arrives.
    chunks: VecDeque<(u64, Vec<u8>)>,
    is_closed: bool,
    /// It drops what is sent, and neither end is told.
    is_dead: bool,
}

impl MemoryNetwork {
    pub(crate) fn new(seed: u64, delay: (u32, u32)) -> Self {
        let (listeners, pipes, rng) = (BTreeMap::new(), Vec::new(), Rng::new(seed));
        Self(Arc::new(Mutex::new(Wires { now: 0, delay, rng, is_down: false, listeners, pipes })))
    }

    pub(crate) fn pass(&self, millis: u64) {
        lock(&self.0).now += millis;
    }

    /// Loses all that is on its way, and takes no connection until it is mended. If it `is_silent`,
    /// nobody is told.
    pub(crate) fn cut(&self, is_silent: bool) {
        let mut wires = lock(&self.0);
        wires.is_down = true;
        for pipe in &mut wires.pipes {
            pipe.chunks.clear();
            pipe.is_dead = true;
            pipe.is_closed |= !is_silent;
        }
    }

    pub(crate) fn mend(&self) {
        lock(&self.0).is_down = false;
    }

    pub(crate) fn is_listened_to(&self) -> bool {
        !lock(&self.0).listeners.is_empty()
    }
}

impl Network for MemoryNetwork {
    fn listen(&self, _: Option<IpAddr>, port: u16) -> io::Result<Box<dyn Listener>> {
        let listeners = &mut lock(&self.0).listeners;
        let port = if port == 0 { 50_000 + listeners.len() as u16 } else { port };
        if listeners.contains_key(&port) {
            return Err(ErrorKind::AddrInUse.into());
        }
        listeners.insert(port, VecDeque::new());
        Ok(Box::new(Port(self.clone(), port)))
    }

    fn connect(&self, _: &str, port: u16) -> Box<dyn Connection> {
        let wires = &mut *lock(&self.0);
        let outward = wires.pipes.len();
        let listener = wires.listeners.get_mut(&port).filter(|_| !wires.is_down);
        let is_closed = listener.is_none();
        wires.pipes.extend([(); 2].map(|()| Pipe { is_closed, ..Pipe::default() }));
        if let Some(waiting) = listener {
            waiting.push_back(outward);
        }
        Box::new(End { network: self.clone(), outward })
    }

    fn user_name(&self) -> String {
        String::new()
    }
}

struct Port(MemoryNetwork, u16);

impl Listener for Port {
    fn address(&self) -> SocketAddr {
        SocketAddr::new(HERE, self.1)
    }

    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)> {
        let inward = lock(&self.0.0).listeners.get_mut(&self.1)?.pop_front()?;
        Some((Box::new(End { network: self.0.clone(), outward: inward ^ 1 }), HERE))
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        lock(&self.0.0).listeners.remove(&self.1);
    }
}

struct End {
    network: MemoryNetwork,
    outward: usize,
}

impl Connection for End {
    /// The bytes come in two parts, as a stream keeps no bounds.
    fn send(&mut self, bytes: &[u8]) {
        let Wires { now, delay: (least, most), rng, pipes, .. } = &mut *lock(&self.network.0);
        let pipe = &mut pipes[self.outward];
        let (first, second) = bytes.split_at(rng.below(bytes.len() as u32 + 1) as usize);
        for part in [first, second].into_iter().filter(|_| !pipe.is_dead) {
            let arrives = *now + u64::from(*least + rng.below(*most - *least + 1));
            pipe.chunks.push_back((arrives, part.to_vec()));
        }
    }

    fn receive(&mut self) -> io::Result<Vec<u8>> {
        let Wires { now, pipes, .. } = &mut *lock(&self.network.0);
        let pipe = &mut pipes[self.outward ^ 1];
        if pipe.is_closed && pipe.chunks.is_empty() {
            return Err(ErrorKind::ConnectionRefused.into());
        }
        let arrived = std::iter::from_fn(|| pipe.chunks.pop_front_if(|(at, _)| at <= now));
        Ok(arrived.flat_map(|(_, bytes)| bytes).collect())
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let pipe = &mut lock(&self.network.0).pipes[self.outward];
        pipe.is_closed |= !pipe.is_dead;
    }
}

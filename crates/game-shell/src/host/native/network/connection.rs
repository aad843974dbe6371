//! One connection. A thread reads it, and writes go straight into the system's buffer.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::host::network::Connection;
use crate::host::task::{Waker, lock};

const CHUNK_BYTES: usize = 4096;
/// With this many chunks unread the thread waits, which holds a flood back.
const MOST_CHUNKS: usize = 8;
const TIME_TO_CONNECT: Duration = Duration::from_secs(3);
/// The buffer is full only if the other side has long stopped reading, and a key must not wait for it.
const TIME_TO_WRITE: Duration = Duration::from_millis(2);

type Chunks = SyncSender<io::Result<Vec<u8>>>;

enum Writing {
    /// It is not connected yet, and keeps what is to be sent.
    Early(Vec<u8>),
    Open(Arc<TcpStream>),
    Closed,
}

impl Writing {
    fn send(&mut self, bytes: &[u8]) {
        match self {
            Self::Early(kept) => kept.extend(bytes),
            Self::Open(stream) => {
                if stream.as_ref().write_all(bytes).is_err() {
                    self.close();
                }
            }
            Self::Closed => {}
        }
    }

    /// This also ends the thread's reading.
    fn close(&mut self) {
        if let Self::Open(stream) = std::mem::replace(self, Self::Closed) {
            _ = stream.shutdown(Shutdown::Both);
        }
    }
}

pub(super) struct TcpConnection {
    writing: Arc<Mutex<Writing>>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// Why it has ended, if that came behind bytes which were handed over first.
    end: Option<io::Error>,
    waker: Waker,
}

impl TcpConnection {
    pub(super) fn accepted(stream: TcpStream, waker: &Waker) -> Self {
        Self::start(move || Ok(stream), waker)
    }

    pub(super) fn to(machine: String, port: u16, waker: &Waker) -> Self {
        Self::start(move || connect(&machine, port), waker)
    }

    fn start(open: impl FnOnce() -> io::Result<TcpStream> + Send + 'static, waker: &Waker) -> Self {
        let writing = Arc::new(Mutex::new(Writing::Early(Vec::new())));
        let (sender, chunks) = sync_channel(MOST_CHUNKS);
        let (shared, waking) = (Arc::clone(&writing), waker.clone());
        let spawned = thread::Builder::new().name("connection".into()).spawn(move || {
            let end = open().and_then(|stream| read_all(stream, &shared, &sender, &waking));
            _ = sender.send(Err(end.err().unwrap_or_else(closed)));
            waking.wake();
        });
        Self { writing, chunks, end: spawned.err(), waker: waker.clone() }
    }
}

fn closed() -> io::Error {
    io::Error::new(ErrorKind::UnexpectedEof, "the connection was closed")
}

/// Tries each address of the machine in turn.
fn connect(machine: &str, port: u16) -> io::Result<TcpStream> {
    let mut connected = Err(io::Error::other("it has no address"));
    for address in (machine, port).to_socket_addrs()? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, TIME_TO_CONNECT));
    }
    connected
}

fn read_all(
    stream: TcpStream,
    writing: &Mutex<Writing>,
    chunks: &Chunks,
    waker: &Waker,
) -> io::Result<()> {
    // On some systems an accepted connection takes after its listener, which does not block.
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(TIME_TO_WRITE))?;
    let stream = Arc::new(stream);
    {
        let mut writing = lock(writing);
        let Writing::Early(kept) = &mut *writing else { return Ok(()) };
        stream.as_ref().write_all(kept)?;
        *writing = Writing::Open(Arc::clone(&stream));
    }
    let mut chunk = [0; CHUNK_BYTES];
    loop {
        let length = match stream.as_ref().read(&mut chunk) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            read => read?,
        };
        if length == 0 || chunks.send(Ok(chunk[..length].to_vec())).is_err() {
            return Ok(());
        }
        waker.wake();
    }
}

impl Connection for TcpConnection {
    fn send(&mut self, bytes: &[u8]) {
        lock(&self.writing).send(bytes);
    }

    fn receive(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for _ in 0..MOST_CHUNKS {
            match self.chunks.try_recv() {
                Ok(Ok(chunk)) => bytes.extend(chunk),
                Ok(Err(end)) => self.end = Some(end),
                Err(TryRecvError::Disconnected) => _ = self.end.get_or_insert_with(closed),
                Err(TryRecvError::Empty) => break,
            }
        }
        if bytes.is_empty() {
            return self.end.take().map_or(Ok(bytes), Err);
        }
        if self.end.is_some() {
            self.waker.wake();
        }
        Ok(bytes)
    }
}

impl Drop for TcpConnection {
    fn drop(&mut self) {
        lock(&self.writing).close();
    }
}

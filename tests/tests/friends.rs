//! Two real programs play each other on loopback, through a relay that is slow and can be cut.

#![cfg(test)]
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use end_to_end::{Home, Program, Pty, eventually};

const ONE_WAY: Duration = Duration::from_millis(100);

/// The connections that it carries, or `None` while it is cut.
type Carried = Arc<Mutex<Option<Vec<TcpStream>>>>;

struct Relay {
    port: u16,
    carried: Carried,
}

impl Relay {
    fn to(host_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let carried = Arc::new(Mutex::new(Some(Vec::new())));
        let shared = Carried::clone(&carried);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                if let Some(streams) = shared.lock().unwrap().as_mut()
                    && let Ok(host) = TcpStream::connect(("127.0.0.1", host_port))
                {
                    carry(&guest, &host);
                    carry(&host, &guest);
                    streams.extend([guest, host]);
                }
            }
        });
        Self { port, carried }
    }

    fn cut(&self) {
        for stream in self.carried.lock().unwrap().take().unwrap() {
            _ = stream.shutdown(Shutdown::Both);
        }
    }

    fn mend(&self) {
        *self.carried.lock().unwrap() = Some(Vec::new());
    }
}

fn carry(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            _ = sender.send((Instant::now() + ONE_WAY, bytes[..count].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
        _ = to.shutdown(Shutdown::Write);
    });
}

fn start(home: &Home, command: &str) -> Pty {
    let args: Vec<_> = command.split_whitespace().collect();
    Pty::start(&home.command(Program::Terminal, &args))
}

/// Starts a host, and returns its port too.
fn host(home: &Home) -> (Pty, u16) {
    let command = "host blocks --rounds 1 --bind 127.0.0.1 --port 0 --code K7M2 --name Ada";
    let mut pty = start(home, command);
    pty.wait_for("/K7M2");
    let text = pty.text();
    let port = text.split_once("127.0.0.1:").unwrap().1.split_once('/').unwrap().0;
    (pty, port.parse().unwrap())
}

/// Both are read in turn, as a program whose output is not read stands still.
fn wait_for_both(sides: &mut [Pty; 2], words: &str) {
    eventually(words, || {
        for side in sides.iter_mut() {
            side.answer("", Duration::from_millis(10));
        }
        sides.iter().all(|side| side.find(words).is_some()).then_some(())
    });
}

#[test]
fn a_round_outlasts_a_cut_and_both_keep_it() {
    let homes = [Home::new(), Home::new()];
    let (ada, port) = host(&homes[0]);
    let relay = Relay::to(port);
    let bo = start(&homes[1], &format!("join 127.0.0.1:{}/k7m2 --name Bo", relay.port));
    let mut sides = [ada, bo];
    wait_for_both(&mut sides, "not ready");
    for side in &mut sides {
        side.send("\r");
    }
    wait_for_both(&mut sides, "HOLD");

    relay.cut();
    wait_for_both(&mut sides, "Trying to reach");
    relay.mend();
    eventually("the guest's loss", || {
        sides[0].answer("", Duration::from_millis(10));
        // Any sooner, a drop would be taken for a held key's repeat.
        sides[1].answer(" ", Duration::from_millis(100));
        sides[1].find("Against Ada")
    });
    sides[0].wait_for("Against Bo: 1 won, 0 lost");
    eventually("a closed port", || TcpStream::connect(("127.0.0.1", port)).err());

    for side in &mut sides {
        side.send("\x03");
        assert_eq!(side.wait_for_exit(), 0);
    }
    assert_eq!(homes.map(|home| home.json(&["records"])[0]["result"].clone()), ["won", "lost"]);
}

#[test]
fn a_wrong_code_ends_the_guests_program_with_the_cause() {
    let homes = [Home::new(), Home::new()];
    let (mut ada, port) = host(&homes[0]);
    let mut stranger = start(&homes[1], &format!("join 127.0.0.1:{port}/AAAA"));
    assert_eq!(stranger.wait_for_exit(), 1);
    assert!(stranger.output().contains("refused the code AAAA"));
    ada.wait_for("Waiting for a friend");
}

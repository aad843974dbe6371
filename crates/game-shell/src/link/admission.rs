//! The host's side of meeting: letting one guest in, and nobody else.

use core::net::{IpAddr, SocketAddr};
use std::collections::BTreeMap;
use std::io::ErrorKind;

use super::invitation::{Code, Invitation};
use super::message::{Hello, Line, Refusal};
use super::wire::{Fault, Wire};
use crate::error::{Error, plain};
use crate::host::{Host, Listener};

/// The same each time, so that a firewall need be opened only once.
const USUAL_PORT: u16 = 47474;
/// With more callers than this, the address that has the most loses its oldest.
const MOST_CALLERS: usize = 128;
const TIME_TO_SPEAK: u64 = 5000;
/// After a wrong code, its address waits this long for its next try.
const BETWEEN_TRIES: u64 = 100;

/// Where and for whom to listen. Each has a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hosting {
    pub(crate) address: Option<IpAddr>,
    pub(crate) port: Option<u16>,
    pub(crate) code: Option<Code>,
}

/// A connection that has not been let in.
struct Caller {
    wire: Wire,
    from: IpAddr,
    since: u64,
    hello: Option<Hello>,
}

pub(super) struct Admission {
    host: Host,
    bound: Option<IpAddr>,
    shown: SocketAddr,
    code: Code,
    listener: Option<Box<dyn Listener>>,
    /// The oldest first.
    callers: Vec<Caller>,
    /// When each address that has given a wrong code may try again.
    next_tries: BTreeMap<IpAddr, u64>,
    /// That of the guest, once there is one.
    token: Option<u64>,
    /// The version of the last caller that was turned away for it.
    pub(super) other_version: Option<u32>,
}

impl Admission {
    pub(super) fn open(hosting: Hosting, host: &Host) -> Result<Self, Error> {
        let Hosting { address, port, code } = hosting;
        let listener = match host.network.listen(address, port.unwrap_or(USUAL_PORT)) {
            Err(cause) if port.is_none() && cause.kind() == ErrorKind::AddrInUse => {
                host.network.listen(address, 0)
            }
            listening => listening,
        };
        let listener = listener.map_err(|cause| {
            let at = address.map(|address| format!(" of {address}")).unwrap_or_default();
            let (port, cause) = (port.unwrap_or(USUAL_PORT), plain(&cause));
            Error::failed(format_args!("cannot listen on port {port}{at}: {cause}"))
        })?;
        Ok(Self {
            host: host.clone(),
            bound: address,
            shown: listener.address(),
            code: code.unwrap_or_else(|| Code::from_random(host.entropy.seed())),
            listener: Some(listener),
            callers: Vec::new(),
            next_tries: BTreeMap::new(),
            token: None,
            other_version: None,
        })
    }

    pub(super) fn invitation(&self) -> Invitation {
        let (machine, port) = (self.shown.ip().to_string(), self.shown.port());
        Invitation { machine, port, code: self.code.clone() }
    }

    pub(super) fn is_listening(&self) -> bool {
        self.listener.is_some()
    }

    pub(super) fn stop_listening(&mut self) {
        self.listener = None;
        self.callers.clear();
    }

    /// If the port has been taken meanwhile, the match goes on without a way to reconnect.
    pub(super) fn listen_again(&mut self) {
        if self.listener.is_none() {
            self.listener = self.host.network.listen(self.bound, self.shown.port()).ok();
        }
    }

    /// The guest's new connection, if it has made one.
    pub(super) fn update(&mut self, now: u64) -> Option<(Wire, Hello)> {
        self.accept(now);
        self.next_tries.retain(|_, next_try| *next_try > now);
        let mut admitted = None;
        for mut caller in std::mem::take(&mut self.callers) {
            if !self.listen_to(&mut caller, now) {
                continue;
            }
            // The guest's token cannot be guessed, so no stranger's tries may hold it up.
            let may_try = !self.next_tries.contains_key(&caller.from);
            match caller.hello.take_if(|hello| may_try || Some(hello.token) == self.token) {
                None => self.callers.push(caller),
                Some(hello) => match self.judge(&hello, caller.from, now) {
                    Ok(()) => admitted = Some((caller.wire, hello)),
                    Err(refusal) => caller.wire.greet(&Line::Refused(refusal)),
                },
            }
        }
        admitted
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let due = |caller: &Caller| match (&caller.hello, self.next_tries.get(&caller.from)) {
            (Some(_), Some(&next_try)) => next_try,
            _ => caller.since + TIME_TO_SPEAK,
        };
        self.callers.iter().map(due).min()
    }

    fn accept(&mut self, now: u64) {
        for _ in 0..MOST_CALLERS {
            let Some((connection, from)) = self.listener.as_mut().and_then(|it| it.accept()) else {
                return;
            };
            self.callers.push(Caller {
                wire: Wire::new(connection),
                from,
                since: now,
                hello: None,
            });
            if self.callers.len() > MOST_CALLERS {
                let mut counts = BTreeMap::<IpAddr, usize>::new();
                for caller in &self.callers {
                    *counts.entry(caller.from).or_default() += 1;
                }
                let places = (0..self.callers.len()).rev();
                let crowded = places.max_by_key(|&place| counts[&self.callers[place].from]);
                self.callers.remove(crowded.unwrap_or_default());
            }
        }
    }

    /// Reads a caller's greeting. Returns whether it may stay.
    fn listen_to(&mut self, caller: &mut Caller, now: u64) -> bool {
        if now >= caller.since + TIME_TO_SPEAK {
            return false;
        } else if caller.hello.is_some() {
            return true;
        }
        match caller.wire.fill().and_then(|()| caller.wire.next()) {
            Ok(Some(Line::Hello(hello))) => caller.hello = Some(hello),
            Ok(None) => {}
            Err(Fault::Version(version)) => {
                self.other_version = Some(version);
                caller.wire.greet(&Line::Refused(Refusal::Version));
                return false;
            }
            Ok(Some(_)) | Err(_) => return false,
        }
        true
    }

    fn judge(&mut self, hello: &Hello, from: IpAddr, now: u64) -> Result<(), Refusal> {
        if hello.code != self.code.0 {
            self.next_tries.insert(from, now + BETWEEN_TRIES);
            return Err(Refusal::Code);
        }
        if *self.token.get_or_insert(hello.token) == hello.token {
            Ok(())
        } else {
            Err(Refusal::Full)
        }
    }
}

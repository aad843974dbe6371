//! The guest's side of meeting: calling the host until it answers.

use game_core::duel::Name;

use super::ending::Ending;
use super::invitation::Invitation;
use super::message::{Hello, Line, Refusal, Welcome};
use super::wire::{Fault, Wire};
use crate::error::plain;
use crate::host::Host;

const TIME_TO_ANSWER: u64 = 4000;
const BETWEEN_CALLS: u64 = 250;

pub(super) struct Dialling {
    host: Host,
    pub(super) invitation: Invitation,
    token: u64,
    call: Option<Wire>,
    /// When the present call is given up, or the next is made.
    due: u64,
    /// Why the last call came to nothing.
    failure: String,
}

impl Dialling {
    pub(super) fn new(invitation: Invitation, host: &Host) -> Self {
        let token = host.entropy.seed();
        let failure = "it is silent".to_owned();
        Self { host: host.clone(), invitation, token, call: None, due: 0, failure }
    }

    /// A connection on which the host has let the guest in, once there is one.
    pub(super) fn update(
        &mut self,
        name: Name,
        heard: u64,
        now: u64,
    ) -> Result<Option<(Wire, Welcome)>, Ending> {
        let Some(mut call) = self.call.take() else {
            if now >= self.due {
                self.call(name, heard, now);
            }
            return Ok(None);
        };
        self.failure = match call.fill().and_then(|()| call.next()) {
            Ok(Some(Line::Welcome(welcome))) => {
                self.due = now;
                return Ok(Some((call, welcome)));
            }
            Ok(Some(Line::Refused(Refusal::Code))) => {
                return Err(Ending::WrongCode(self.invitation.code.clone()));
            }
            Ok(Some(Line::Refused(Refusal::Full))) => return Err(Ending::Full),
            Err(Fault::Version(version)) => return Err(Ending::Version(version)),
            Ok(None) if now < self.due => {
                self.call = Some(call);
                return Ok(None);
            }
            Ok(None) => "it is silent".to_owned(),
            Err(Fault::Closed(cause)) => plain(&cause),
            Ok(Some(_)) | Err(Fault::Unreadable(_)) => "another program is there".to_owned(),
        };
        self.due = now + BETWEEN_CALLS;
        Ok(None)
    }

    pub(super) fn next_wake(&self) -> u64 {
        self.due
    }

    /// The ending for a host that has never answered.
    pub(super) fn no_host(&self) -> Ending {
        Ending::NoHost { place: self.invitation.place(), cause: self.failure.clone() }
    }

    fn call(&mut self, name: Name, heard: u64, now: u64) {
        let Invitation { machine, port, code } = &self.invitation;
        let mut call = Wire::new(self.host.network.connect(machine, *port));
        call.greet(&Line::Hello(Hello { code: code.0.clone(), token: self.token, name, heard }));
        self.call = Some(call);
        self.due = now + TIME_TO_ANSWER;
    }
}

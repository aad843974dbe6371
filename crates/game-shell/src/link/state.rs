//! A link from its first call to its end. Messages are kept until the other side has heard them, and are
//! sent again on a new connection.

use std::collections::VecDeque;
use std::fmt::Display;

use game_core::duel::Name;
use game_core::text;

use super::admission::{Admission, Hosting};
use super::dialling::Dialling;
use super::ending::Ending;
use super::invitation::Invitation;
use super::message::{Line, Message, Parting, Terms, VERSION, Welcome};
use super::wire::{Fault, Wire};
use crate::error::Error;
use crate::host::Host;

/// How long a broken link is tried again.
pub(crate) const PATIENCE: u64 = 30_000;
/// The same for a host that has never answered.
const FIRST_PATIENCE: u64 = 8000;
const SIGN_OF_LIFE_EVERY: u64 = 1000;
/// A connection with no such sign for this long is broken.
const SILENCE: u64 = 3500;
const MOST_PARTING_CHARACTERS: usize = 120;

enum Role {
    Host(Admission),
    Guest(Dialling),
}

/// Dropping it tells the friend that the player has left.
pub(crate) struct Link {
    role: Role,
    name: Name,
    friend: Option<Name>,
    terms: Option<Terms>,
    wire: Option<Wire>,
    /// When the wire last gave a line, or when it was lost.
    quiet_since: u64,
    next_sign_of_life: u64,
    /// How many messages have been received, and how many the friend is known to have.
    heard: u64,
    delivered: u64,
    undelivered: VecDeque<Message>,
    inbox: VecDeque<Message>,
    is_match_over: bool,
    ending: Option<Ending>,
}

/// Meeting.
impl Link {
    pub(crate) fn host(
        hosting: Hosting,
        terms: Terms,
        name: Name,
        host: &Host,
        now: u64,
    ) -> Result<Self, Error> {
        let mut link = Self::new(Role::Host(Admission::open(hosting, host)?), name, now);
        link.terms = Some(terms);
        Ok(link)
    }

    pub(crate) fn join(invitation: Invitation, name: Name, host: &Host, now: u64) -> Self {
        Self::new(Role::Guest(Dialling::new(invitation, host)), name, now)
    }

    fn new(role: Role, name: Name, now: u64) -> Self {
        Self {
            role,
            name,
            friend: None,
            terms: None,
            wire: None,
            quiet_since: now,
            next_sign_of_life: now,
            heard: 0,
            delivered: 0,
            undelivered: VecDeque::new(),
            inbox: VecDeque::new(),
            is_match_over: false,
            ending: None,
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub(crate) fn invitation(&self) -> Invitation {
        match &self.role {
            Role::Host(admission) => admission.invitation(),
            Role::Guest(dialling) => dialling.invitation.clone(),
        }
    }

    /// The friend's name, once the two have met.
    pub(crate) fn friend(&self) -> Option<Name> {
        self.friend
    }

    /// A guest has them once the two have met.
    pub(crate) fn terms(&self) -> Option<&Terms> {
        self.terms.as_ref()
    }

    /// For a host: what to say of a caller who was turned away for their version.
    pub(crate) fn version_mismatch(&self) -> Option<String> {
        let Role::Host(admission) = &self.role else { return None };
        let theirs = admission.other_version?;
        Some(format!(
            "A caller speaks protocol version {theirs}, and this program version {VERSION}. \
             Update the older one."
        ))
    }

    fn meet(&mut self, now: u64) {
        let (name, heard) = (self.name, self.heard);
        match &mut self.role {
            Role::Host(admission) => {
                if let Some(((mut wire, hello), terms)) =
                    admission.update(now).zip(self.terms.as_ref())
                {
                    wire.greet(&Line::Welcome(Welcome { name, terms: terms.clone(), heard }));
                    self.take_wire(wire, hello.name, hello.heard, now);
                }
            }
            Role::Guest(_) if self.wire.is_some() => {}
            Role::Guest(dialling) => match dialling.update(name, heard, now) {
                Ok(Some((wire, welcome))) => {
                    self.terms.get_or_insert(welcome.terms);
                    self.take_wire(wire, welcome.name, welcome.heard, now);
                }
                Ok(None) => {}
                Err(refusal) => self.end(self.friend.map_or(refusal, Ending::Lost)),
            },
        }
    }

    fn take_wire(&mut self, wire: Wire, friend: Name, heard: u64, now: u64) {
        self.friend.get_or_insert(friend);
        self.wire = Some(wire);
        self.quiet_since = now;
        self.note_delivery(heard);
        if let Some(wire) = &mut self.wire {
            for message in &self.undelivered {
                wire.send(&Line::Message(message.clone()));
            }
        }
    }
}

/// Talking.
impl Link {
    /// Takes what has arrived, and keeps the link alive.
    pub(crate) fn update(&mut self, now: u64) {
        if self.ending.is_some() {
            return;
        }
        self.meet(now);
        match self.read(now) {
            Ok(()) if self.wire.is_none() || now < self.quiet_since + SILENCE => {}
            Err(Fault::Unreadable(what)) => {
                self.break_off(format_args!("{what} came over the link"));
            }
            _ => {
                self.wire = None;
                self.quiet_since = now;
            }
        }
        if let Some(wire) = self.wire.as_mut().filter(|_| now >= self.next_sign_of_life) {
            wire.send(&Line::Heard(self.heard));
            self.next_sign_of_life = now + SIGN_OF_LIFE_EVERY;
        }
        if self.gives_up_at().is_some_and(|due| due <= now) {
            match (self.friend, &self.role) {
                (Some(friend), _) => self.end(Ending::Lost(friend)),
                (None, Role::Guest(dialling)) => self.end(dialling.no_host()),
                (None, Role::Host(_)) => {}
            }
        }
        if self.has_nothing_left_to_do()
            && let Role::Host(admission) = &mut self.role
        {
            admission.stop_listening();
        }
    }

    /// A host then stops listening, so a guest need not call again.
    fn has_nothing_left_to_do(&self) -> bool {
        self.is_match_over && self.undelivered.is_empty()
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        let meeting = match &self.role {
            _ if self.ending.is_some() => return None,
            Role::Host(admission) => admission.next_wake(),
            Role::Guest(dialling) => self.wire.is_none().then(|| dialling.next_wake()),
        };
        let talking = self.is_up().then(|| self.next_sign_of_life.min(self.quiet_since + SILENCE));
        [meeting, talking, self.gives_up_at()].into_iter().flatten().min()
    }

    pub(crate) fn is_up(&self) -> bool {
        self.wire.is_some()
    }

    /// When it will end, unless a connection is made. A host waits for its guest for ever.
    pub(crate) fn gives_up_at(&self) -> Option<u64> {
        let patience = match (&self.role, self.friend) {
            _ if self.is_up() || self.ending.is_some() => return None,
            (Role::Host(_), None) => return None,
            (Role::Host(admission), _) if !admission.is_listening() => 0,
            (Role::Guest(_), None) => FIRST_PATIENCE,
            (Role::Guest(_), _) if self.has_nothing_left_to_do() => 0,
            (_, Some(_)) => PATIENCE,
        };
        Some(self.quiet_since + patience)
    }

    pub(crate) fn send(&mut self, message: Message) {
        if let Some(wire) = &mut self.wire {
            wire.send(&Line::Message(message.clone()));
        }
        if self.ending.is_none() {
            self.undelivered.push_back(message);
        }
    }

    pub(crate) fn receive(&mut self) -> Option<Message> {
        self.inbox.pop_front()
    }

    /// Says whether the match is over. A host listens only while one is not.
    pub(crate) fn set_match_over(&mut self, is_match_over: bool) {
        let was_match_over = std::mem::replace(&mut self.is_match_over, is_match_over);
        if let Role::Host(admission) = &mut self.role
            && was_match_over
            && !is_match_over
            && self.ending.is_none()
        {
            admission.listen_again();
        }
    }

    fn read(&mut self, now: u64) -> Result<(), Fault> {
        self.wire.as_mut().map_or(Ok(()), Wire::fill)?;
        while let Some(line) = self.wire.as_mut().map_or(Ok(None), Wire::next)? {
            self.quiet_since = now;
            match line {
                Line::Heard(count) => self.note_delivery(count),
                Line::Message(Message::Bye { why, words }) => self.take_leave(why, &words),
                Line::Message(message) => {
                    self.heard += 1;
                    self.inbox.push_back(message);
                }
                _ => self.break_off("a second greeting came over the link"),
            }
        }
        Ok(())
    }

    fn note_delivery(&mut self, heard: u64) {
        let more = heard.checked_sub(self.delivered);
        match more.filter(|&more| more <= self.undelivered.len() as u64) {
            Some(more) => {
                self.undelivered.drain(..more as usize);
                self.delivered = heard;
            }
            None => self.break_off("the two programs count their messages differently"),
        }
    }
}

/// Ending.
impl Link {
    /// Why it has ended, once all that came before has been received.
    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| self.inbox.is_empty())
    }

    /// Ends it from this side, and tells the friend why.
    pub(crate) fn break_off(&mut self, why: impl Display) {
        let words = why.to_string();
        self.send(Message::Bye { why: Parting::Trouble, words: words.clone() });
        self.inbox.clear();
        self.end(Ending::OwnTrouble(words));
    }

    fn take_leave(&mut self, why: Parting, words: &str) {
        let friend = self.friend.unwrap_or(self.name);
        let words = text::printable(words).chars().take(MOST_PARTING_CHARACTERS).collect();
        self.end(match why {
            Parting::Left => Ending::Left(friend),
            Parting::Trouble => Ending::TheirTrouble(friend, words),
        });
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.wire = None;
        if let Role::Host(admission) = &mut self.role {
            admission.stop_listening();
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.send(Message::Bye { why: Parting::Left, words: String::new() });
    }
}

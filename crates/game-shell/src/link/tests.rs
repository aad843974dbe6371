//! Links on a network in memory, with strangers about.

use game_core::duel::Name;
use serde_json::Value;

use super::message::MOST_LINE_BYTES;
use super::{Ending, Hosting, Link, Message, PATIENCE, Terms};
use crate::host::memory::{MemoryHost, MemoryNetwork};
use crate::host::{Connection, Network};

const PORT: u16 = 4000;
const STEP: u64 = 10;

/// A host, and the guests that have called it.
struct Meeting {
    network: MemoryNetwork,
    host: Link,
    guests: Vec<Link>,
    now: u64,
}

impl Meeting {
    fn new(seed: u64, delay: (u32, u32)) -> Self {
        let network = MemoryNetwork::new(seed, delay);
        let hosting = Hosting { address: None, port: Some(PORT), code: "K7M2".parse().ok() };
        let terms = Terms { game: "blocks".into(), rules: Value::Null, first_to: 1, seed: None };
        let machine = MemoryHost::on_network(&network, 0).host();
        let host = Link::host(hosting, terms, Name::new("Host"), &machine, 0).unwrap();
        Self { network, host, guests: Vec::new(), now: 0 }
    }

    fn met() -> Self {
        let mut meeting = Self::new(1, (5, 20));
        meeting.join("k7m2").pass(200);
        assert_eq!(meeting.host.friend(), Some(Name::new("Guest")));
        meeting
    }

    fn join(&mut self, code: &str) -> &mut Self {
        let machine = MemoryHost::on_network(&self.network, 1 + self.guests.len() as u64).host();
        let invitation = format!("here:{PORT}/{code}").parse().unwrap();
        self.guests.push(Link::join(invitation, Name::new("Guest"), &machine, self.now));
        self
    }

    fn stranger(&self, says: impl AsRef<[u8]>) -> Box<dyn Connection> {
        let mut connection = self.network.connect("here", PORT);
        connection.send(says.as_ref());
        connection
    }

    fn pass(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / STEP {
            self.now += STEP;
            self.network.pass(STEP);
            self.host.update(self.now);
            for guest in &mut self.guests {
                guest.update(self.now);
            }
        }
        self
    }
}

fn hello(code: &str) -> String {
    let hello = format!(r#"{{"hello":{{"code":"{code}","token":9,"name":"Eve","heard":0}}}}"#);
    format!("{{\"sweepstack\":1}}\n{hello}\n")
}

fn numbered(clock: u32) -> Message {
    Message::Moves { packed: String::new(), clock }
}

#[test]
fn a_wrong_code_is_refused_and_the_host_waits_on() {
    let mut meeting = Meeting::new(1, (5, 20));
    meeting.join("WRONG").pass(200);
    assert_eq!(meeting.guests[0].ending(), Some(&Ending::WrongCode("WRONG".parse().unwrap())));
    assert_eq!(meeting.host.friend(), None);
    meeting.join("K7M2").pass(200);
    assert_eq!(meeting.guests[1].friend(), Some(Name::new("Host")));
}

#[test]
fn a_second_guest_is_refused_and_the_first_stays() {
    let mut meeting = Meeting::met();
    meeting.join("K7M2").pass(200);
    assert_eq!(meeting.guests[1].ending(), Some(&Ending::Full));
    assert!(meeting.guests[0].is_up() && meeting.host.is_up());
}

#[test]
fn junk_and_silence_are_dropped_and_do_not_keep_the_guest_out() {
    let mut meeting = Meeting::new(1, (5, 20));
    let junk =
        [b"GET / HTTP/1.1\r\n\r\n".to_vec(), vec![b'['; MOST_LINE_BYTES], b"\xff\0\n".into()];
    let mut talkers = junk.map(|junk| meeting.stranger(junk));
    meeting.pass(100);
    assert!(talkers.iter_mut().all(|talker| talker.receive().is_err()));

    let mut silent: Vec<_> = (0..500).map(|_| meeting.stranger("")).collect();
    meeting.join("K7M2").pass(300);
    assert!(meeting.guests[0].is_up());
    meeting.pass(5000);
    assert!(silent.iter_mut().all(|caller| caller.receive().is_err()));
}

#[test]
fn an_address_gets_ten_tries_a_second() {
    let mut meeting = Meeting::new(1, (0, 0));
    let mut guessers: Vec<_> = (0..100).map(|_| meeting.stranger(hello("AAAA"))).collect();
    meeting.pass(1000);
    let answers = guessers.iter_mut().filter_map(|guesser| guesser.receive().ok());
    assert_eq!(answers.filter(|answer| !answer.is_empty()).count(), 10);
}

#[test]
fn guessing_does_not_hold_up_a_guest_who_comes_back() {
    let mut meeting = Meeting::met();
    meeting.network.cut(false);
    meeting.network.mend();
    let _guessers: Vec<_> = (0..100).map(|_| meeting.stranger(hello("AAAA"))).collect();
    meeting.pass(500);
    assert!(meeting.guests[0].is_up() && meeting.host.is_up());
}

#[test]
fn both_sides_of_a_mismatch_name_both_versions() {
    let mut meeting = Meeting::new(1, (0, 0));
    let mut newer = meeting.stranger("{\"sweepstack\":7}\nwhatever comes next\n");
    meeting.pass(50);
    assert!(newer.receive().unwrap().starts_with(b"{\"sweepstack\":1}\n"));
    let said = meeting.host.version_mismatch().unwrap();
    assert!(said.contains("version 7") && said.contains("version 1"), "{said}");

    let mut newer_host = meeting.network.listen(None, 5000).unwrap();
    let machine = MemoryHost::on_network(&meeting.network, 1).host();
    let mut guest = Link::join("here:5000/K7M2".parse().unwrap(), Name::new(""), &machine, 0);
    guest.update(0);
    newer_host.accept().unwrap().0.send(b"{\"sweepstack\":7}\n");
    guest.update(1);
    let said = guest.ending().unwrap().to_string();
    assert!(said.contains("version 7") && said.contains("version 1"), "{said}");
}

#[test]
fn junk_from_the_guest_ends_the_match_with_a_reason() {
    let mut meeting = Meeting::new(1, (0, 0));
    let mut guest = meeting.stranger(hello("K7M2"));
    meeting.pass(50);
    guest.send(&[b' '; MOST_LINE_BYTES]);
    meeting.pass(50);
    assert!(meeting.host.ending().unwrap().to_string().contains("more than 16 KiB"));
    assert!(!meeting.network.is_listened_to());
}

#[test]
fn messages_come_once_and_in_order_however_the_link_breaks() {
    for seed in 0..20 {
        let mut rng = game_core::Rng::new(seed);
        let mut meeting = Meeting::new(seed, (0, 150));
        meeting.join("K7M2").pass(1000);
        for number in 0..200 {
            meeting.host.send(numbered(number));
            meeting.guests[0].send(numbered(number));
            meeting.pass(rng.below(300).into());
            if rng.below(40) == 0 {
                meeting.network.cut(rng.below(2) == 0);
                meeting.pass(rng.below(3000).into()).network.mend();
            }
        }
        meeting.pass(10_000);
        for side in [&mut meeting.host, &mut meeting.guests[0]] {
            let received: Vec<_> = std::iter::from_fn(|| side.receive()).collect();
            assert_eq!(received, (0..200).map(numbered).collect::<Vec<_>>(), "seed {seed}");
        }
    }
}

#[test]
fn a_broken_link_is_tried_for_thirty_seconds() {
    let mut meeting = Meeting::met();
    meeting.network.cut(false);
    meeting.pass(PATIENCE - 100);
    assert_eq!((meeting.host.ending(), meeting.guests[0].ending()), (None, None));
    meeting.pass(200);
    assert_eq!(meeting.host.ending(), Some(&Ending::Lost(Name::new("Guest"))));
    assert_eq!(meeting.guests[0].ending(), Some(&Ending::Lost(Name::new("Host"))));
    assert!(!meeting.network.is_listened_to());
}

#[test]
fn a_host_that_never_answers_is_named() {
    let mut meeting = Meeting::new(1, (0, 0));
    meeting.network.cut(false);
    meeting.join("K7M2").pass(9000);
    assert!(meeting.guests[0].ending().unwrap().to_string().contains("at here:4000"));
}

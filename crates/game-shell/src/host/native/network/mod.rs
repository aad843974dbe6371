//! TCP, with a thread for each connection and for the listener.

mod connection;
mod listener;

use std::net::IpAddr;
use std::{env, io};

use self::connection::TcpConnection;
use self::listener::Acceptor;
use crate::host::network::{Connection, Listener, Network};
use crate::host::task::Waker;

pub(super) struct Tcp(pub(super) Waker);

impl Network for Tcp {
    fn listen(&self, address: Option<IpAddr>, port: u16) -> io::Result<Box<dyn Listener>> {
        Ok(Box::new(Acceptor::open(address, port, &self.0)?))
    }

    fn connect(&self, machine: &str, port: u16) -> Box<dyn Connection> {
        Box::new(TcpConnection::to(machine.to_owned(), port, &self.0))
    }

    fn user_name(&self) -> String {
        env::var(if cfg!(windows) { "USERNAME" } else { "USER" }).unwrap_or_default()
    }
}

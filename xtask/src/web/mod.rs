//! The web page: making its site, serving it, and checking its scripts.

mod fonts;
mod scripts;
mod site;

use anyhow::Result;
use end_to_end::Server;
pub(crate) use scripts::check_scripts;
pub(crate) use site::build;

pub(crate) fn run(port: Option<u16>) -> Result<()> {
    let folder = build()?;
    println!("{}", folder.display());
    if let Some(port) = port {
        let server = Server::start(&folder, port)?;
        println!("Serving it at {}; Ctrl-C stops that.", server.address());
        server.wait();
    }
    Ok(())
}

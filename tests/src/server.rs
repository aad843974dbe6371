//! A folder, served on this machine alone.

use std::path::{Component, Path};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::{fs, io};

use tiny_http::{Header, Request, Response};

/// It stops when it is dropped.
pub struct Server {
    listener: Arc<tiny_http::Server>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Serves `folder` at `port`, or with 0 at any that is free.
    pub fn start(folder: &Path, port: u16) -> io::Result<Self> {
        let refusal = |cause| io::Error::other(format!("cannot serve at port {port}: {cause}"));
        let listener = Arc::new(tiny_http::Server::http(("127.0.0.1", port)).map_err(refusal)?);
        let (requests, folder) = (Arc::clone(&listener), folder.to_owned());
        let serve = move || requests.incoming_requests().for_each(|it| _ = answer(it, &folder));
        Ok(Self { listener, thread: Some(thread::spawn(serve)) })
    }

    /// The address of the folder, with a slash at its end.
    pub fn address(&self) -> String {
        format!("http://{}/", self.listener.server_addr())
    }

    /// Serves for as long as the program runs.
    pub fn wait(mut self) {
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listener.unblock();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn answer(request: Request, folder: &Path) -> io::Result<()> {
    let asked =
        Path::new(request.url().split('?').next().unwrap_or_default().trim_start_matches('/'));
    let is_inside = asked.components().all(|part| matches!(part, Component::Normal(_)));
    let mut path = folder.join(asked);
    if path.is_dir() {
        path.push("index.html");
    }
    let Some(bytes) = is_inside.then(|| fs::read(&path).ok()).flatten() else {
        return request.respond(Response::empty(404));
    };
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    let kind = Header::from_bytes("Content-Type", kind).expect("the header is ASCII");
    request.respond(Response::from_data(bytes).with_header(kind))
}

//! Plays through PulseAudio or PipeWire, by their socket, which needs no library to build.

use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pixel_paint::Mixer;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::cue::{Cue, IDLE_LIMIT};
use super::sockets;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 2;
/// The server holds this much, which is how late an effect can be heard: 30 ms.
const BUFFER_BYTES: u32 = RATE * SAMPLE_BYTES * 30 / 1000;
/// A server that says nothing for this long is given up.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Plays `first` and whatever follows until there is a silence. `None` if the server fails.
pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Option<()> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    let mut mixer = Mixer::new(RATE);
    mixer.add(first.sound, first.volume);
    let mut wanted = stream.requested_bytes;
    while mixer.silent_for() < IDLE_LIMIT {
        for cue in cues.try_iter() {
            mixer.add(cue.sound, cue.volume);
        }
        let samples = (0..wanted.min(RATE) / SAMPLE_BYTES).map(|_| mixer.next_sample());
        let bytes: Vec<u8> =
            samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        wanted = server.next_request()?;
    }
    Some(())
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    /// The first server that lets this program in.
    fn connect() -> Option<Self> {
        let candidates = sockets::candidates(|name| std::env::var_os(name));
        candidates.iter().find_map(|path| Self::connect_to(path))
    }

    fn connect_to(path: &Path) -> Option<Self> {
        let socket = UnixStream::connect(path).ok()?;
        // Without this the kernel names the user only once the server has asked it to, which can be
        // after the first message is sent. The server then refuses a client that has no cookie.
        #[cfg(target_os = "linux")]
        rustix::net::sockopt::set_socket_passcred(&socket, true).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server lets its own user in with any cookie, as long as it has the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut names = Props::new();
        names.set(Prop::ApplicationName, c"Sweepstack");
        server.ask::<SetClientNameReply>(&Command::SetClientName(names))?;
        Some(server)
    }

    fn open_stream(&mut self) -> Option<CreatePlaybackStreamReply> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Effects");
        props.set(Prop::MediaRole, c"game");
        self.ask(&Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            props,
            ..Default::default()
        }))
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.socket, self.version).ok()?.1)
    }

    /// Waits until the server wants more, and returns how many bytes. `None` if the stream has ended.
    fn next_request(&mut self) -> Option<u32> {
        loop {
            // Each message is read whole, so that a notice of an unknown kind can be passed over.
            let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
            let mut message = Vec::new();
            (&mut self.socket).take(length.into()).read_to_end(&mut message).ok()?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Some(request.length),
                // Its sink was removed, and there was no other to move it to.
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
    }
}

//! A connection that a plugin waits for.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::OwnedFd;
use std::{fs, io};

use rustix::io::Errno;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream, UnixDatagram};

use super::notice::Notice;

/// The other end of what the plugin takes for UDP. An empty message is its end.
pub type Datagrams = UnixDatagram;

/// Dropping it refuses it.
pub struct Connect {
    pub to: SocketAddr,
    pub is_for_datagrams: bool,
    notice: Notice,
    /// The plugin's own, if the warden still has it. Otherwise the plugin gets a new one.
    socket: Option<Socket>,
    flags: i32,
}

impl Connect {
    pub(super) fn of(notice: Notice, socket: Option<Socket>) -> Option<Self> {
        let to = notice.address(1)?;
        // As Linux takes them, and as servers print them.
        let ip = match to.ip().to_canonical() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        let to = SocketAddr::new(ip, to.port());
        let (is_for_datagrams, flags) = (notice.is_for_datagrams(), notice.flags()?);
        Some(Self { to, is_for_datagrams, notice, socket, flags })
    }

    /// Those that the system's own table has for the address. A plugin finds them without asking.
    pub fn names(&self) -> Vec<String> {
        let (table, mut names) = (fs::read_to_string("/etc/hosts").unwrap_or_default(), Vec::new());
        for row in table.lines().filter_map(|line| line.split('#').next()) {
            let mut words = row.split_whitespace();
            if words.next().is_some_and(|address| address.parse() == Ok(self.to.ip())) {
                names.extend(words.map(str::to_owned));
            }
        }
        names
    }

    /// Fails as at a port where nobody listens.
    pub fn find_nobody(self) {
        self.notice.fail(Errno::CONNREFUSED);
    }

    /// Connects it to where it asked, which must be on this machine.
    pub async fn join(self) {
        let to = self.to;
        self.lead_to(to).await;
    }

    /// Connects it to this process instead. The port is open only meanwhile, and serves nobody else.
    pub async fn intercept(self) -> Option<TcpStream> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.ok()?;
        let plugin = self.lead_to(listener.local_addr().ok()?).await?;
        loop {
            let (own, peer) = listener.accept().await.ok()?;
            if (peer.ip(), peer.port()) == (plugin.ip().to_canonical(), plugin.port()) {
                return own.set_nodelay(true).ok().map(|()| own);
            }
        }
    }

    /// Gives the plugin's address, unless it has failed.
    async fn lead_to(self, to: SocketAddr) -> Option<SocketAddr> {
        let socket = match self.socket.map_or_else(|| on_loopback(Domain::for_address(to)), Ok) {
            Ok(socket) => socket,
            Err(error) => {
                self.notice.fail(error);
                return None;
            }
        };
        let mut outcome = begin(&socket, to);
        // One that does not wait may have to accept this very connection before it can be made.
        if is_under_way(&outcome) && self.flags & libc::O_NONBLOCK == 0 {
            outcome = finish(&socket).await;
        }
        let has_failed = outcome.is_err() && !is_under_way(&outcome);
        self.notice.replace(&socket, self.flags, outcome);
        socket.local_addr().ok()?.as_socket().filter(|_| !has_failed)
    }

    pub fn intercept_datagrams(self) -> io::Result<Datagrams> {
        let (theirs, own) = Socket::pair(Domain::UNIX, Type::SEQPACKET, None)?;
        own.set_nonblocking(true)?;
        self.notice.replace(theirs, self.flags, Ok(()));
        UnixDatagram::from_std(OwnedFd::from(own).into())
    }
}

/// Tied to loopback, which only root can undo.
pub(super) fn on_loopback(domain: Domain) -> io::Result<Socket> {
    let socket = Socket::new(domain, Type::STREAM, None)?;
    socket.bind_device(Some(b"lo"))?;
    Ok(socket)
}

/// On loopback it is usually over at once.
fn begin(socket: &Socket, mut to: SocketAddr) -> io::Result<()> {
    if let (Domain::IPV6, IpAddr::V4(address)) = (socket.domain()?, to.ip()) {
        socket.set_only_v6(false)?;
        to.set_ip(address.to_ipv6_mapped().into());
    }
    socket.set_nonblocking(true)?;
    let first = socket.connect(&to.into());
    // A second attempt tells how the first has gone.
    match is_under_way(&first).then(|| socket.connect(&to.into())) {
        Some(Err(error)) if error.raw_os_error() == Some(libc::EALREADY) => first,
        second => second.unwrap_or(first),
    }
}

async fn finish(socket: &Socket) -> io::Result<()> {
    let stream = TcpStream::from_std(socket.try_clone()?.into())?;
    stream.writable().await?;
    stream.take_error()?.map_or(Ok(()), Err)
}

fn is_under_way(outcome: &io::Result<()>) -> bool {
    outcome.as_ref().is_err_and(|error| error.raw_os_error() == Some(libc::EINPROGRESS))
}

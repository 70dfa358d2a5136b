//! A connection that a plugin waits for.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::OwnedFd;
use std::{fs, io};

use rustix::io::Errno;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpSocket, TcpStream, UnixDatagram};

use super::notice::Notice;

/// The other end of what the plugin takes for UDP. An empty message is its end.
pub type Datagrams = UnixDatagram;

/// Dropping it refuses it. The plugin gets a new socket, so options that it had set are lost.
pub struct Connect {
    pub to: SocketAddr,
    pub is_for_datagrams: bool,
    notice: Notice,
}

impl Connect {
    pub(super) fn of(notice: Notice) -> Option<Self> {
        let to = notice.address(1)?;
        // As Linux takes them, and as servers print them.
        let ip = match to.ip().to_canonical() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        let to = SocketAddr::new(ip, to.port());
        Some(Self { to, is_for_datagrams: notice.is_for_datagrams(), notice })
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
        match dial(self.to).await {
            Ok(stream) => self.notice.replace(stream),
            Err(error) => self.notice.fail(error),
        }
    }

    /// Connects it to this process instead.
    pub async fn intercept(self) -> Option<TcpStream> {
        match pair().await {
            Ok((theirs, own)) => {
                self.notice.replace(theirs);
                Some(own)
            }
            Err(error) => {
                self.notice.fail(error);
                None
            }
        }
    }

    pub fn intercept_datagrams(self) -> io::Result<Datagrams> {
        let (theirs, own) = Socket::pair(Domain::UNIX, Type::SEQPACKET, None)?;
        own.set_nonblocking(true)?;
        self.notice.replace(theirs);
        UnixDatagram::from_std(OwnedFd::from(own).into())
    }
}

/// Tied to loopback, which only root can undo.
pub(super) fn on_loopback(domain: Domain) -> io::Result<Socket> {
    let socket = Socket::new(domain, Type::STREAM, None)?;
    socket.bind_device(Some(b"lo"))?;
    Ok(socket)
}

async fn dial(to: SocketAddr) -> io::Result<std::net::TcpStream> {
    let socket = on_loopback(Domain::for_address(to))?;
    socket.set_nonblocking(true)?;
    socket.set_tcp_nodelay(true)?;
    TcpSocket::from_std_stream(socket.into()).connect(to).await?.into_std()
}

/// The port is open only meanwhile, and serves nobody else.
async fn pair() -> io::Result<(std::net::TcpStream, TcpStream)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let theirs = dial(listener.local_addr()?).await?;
    loop {
        let (own, peer) = listener.accept().await?;
        if peer == theirs.local_addr()? {
            own.set_nodelay(true)?;
            return Ok((theirs, own));
        }
    }
}

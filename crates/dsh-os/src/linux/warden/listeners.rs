//! Asks the kernel who listens on a port. `/proc/net/tcp` takes a hundred times as long to say.

use std::io;

use rustix::net::{
    AddressFamily, RecvFlags, SendFlags, SocketFlags, SocketType, netlink, recv, send, socket_with,
};

// As sock_diag(7) lays them out.
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const TCP_LISTEN: u32 = 10;
const HEADER_BYTES: usize = 16;
const REQUEST_BYTES: usize = HEADER_BYTES + 56;
const PORT_AT: usize = HEADER_BYTES + 4;
const INODE_AT: usize = HEADER_BYTES + 68;

/// The inode of each socket that does, at any address.
pub(super) fn on_port(port: u16) -> io::Result<Vec<u64>> {
    let (family, protocol) = (AddressFamily::NETLINK, Some(netlink::SOCK_DIAG));
    let socket = socket_with(family, SocketType::DGRAM, SocketFlags::CLOEXEC, protocol)?;
    let (mut inodes, mut buffer) = (Vec::new(), vec![0; 32 << 10]);
    for family in [libc::AF_INET, libc::AF_INET6] {
        send(&socket, &request(family), SendFlags::empty())?;
        loop {
            let (length, _) = recv(&socket, &mut buffer[..], RecvFlags::empty())?;
            if read(&buffer[..length], port, &mut inodes).ok_or(io::ErrorKind::InvalidData)? {
                break;
            }
        }
    }
    Ok(inodes)
}

fn request(family: i32) -> Vec<u8> {
    let mut request = (REQUEST_BYTES as u32).to_ne_bytes().to_vec();
    request.extend(SOCK_DIAG_BY_FAMILY.to_ne_bytes());
    request.extend(((libc::NLM_F_REQUEST | libc::NLM_F_DUMP) as u16).to_ne_bytes());
    request.resize(HEADER_BYTES, 0);
    request.extend([family as u8, libc::IPPROTO_TCP as u8, 0, 0]);
    request.extend((1u32 << TCP_LISTEN).to_ne_bytes());
    request.resize(REQUEST_BYTES, 0);
    request
}

/// Gives whether these were the last, or `None` if the kernel has refused.
fn read(mut messages: &[u8], port: u16, inodes: &mut Vec<u64>) -> Option<bool> {
    while !messages.is_empty() {
        let word = |at: usize| Some(u32::from_ne_bytes(*messages.get(at..)?.first_chunk()?));
        match u16::from_ne_bytes(*messages.get(4..)?.first_chunk()?) {
            SOCK_DIAG_BY_FAMILY if messages.get(PORT_AT..)?.starts_with(&port.to_be_bytes()) => {
                inodes.push(word(INODE_AT)?.into());
            }
            SOCK_DIAG_BY_FAMILY => {}
            kind => {
                return (i32::from(kind) == libc::NLMSG_DONE && word(HEADER_BYTES)? == 0)
                    .then_some(true);
            }
        }
        messages = messages.get((word(0)? as usize).max(HEADER_BYTES).next_multiple_of(4)..)?;
    }
    Some(false)
}

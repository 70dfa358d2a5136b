//! The only resolver that a plugin with a list of hosts can reach. It asks no other.

use std::io;
use std::net::Ipv4Addr;

use dsh_os::{Connect, Datagrams};
use simple_dns::rdata::RData;
use simple_dns::{CLASS, Packet, PacketFlag, QTYPE, RCODE, ResourceRecord, TYPE};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::gate::Gate;

const MAX_QUERY_BYTES: usize = 1232;
const TTL_SECONDS: u32 = 3600;

pub(crate) async fn serve(connect: Connect, gate: &Gate) {
    // An error is the plugin hanging up, or sending what is not a query.
    if connect.is_for_datagrams {
        let _ = async { serve_datagrams(connect.intercept_datagrams()?, gate).await }.await;
    } else if let Some(stream) = connect.intercept().await {
        let _ = serve_stream(stream, gate).await;
    }
}

async fn serve_datagrams(socket: Datagrams, gate: &Gate) -> io::Result<()> {
    let mut query = [0; MAX_QUERY_BYTES];
    loop {
        let length = socket.recv(&mut query).await?;
        socket.send(&answer(&query[..length], |name| gate.look_up(name))?).await?;
    }
}

async fn serve_stream(mut stream: TcpStream, gate: &Gate) -> io::Result<()> {
    let mut query = [0; MAX_QUERY_BYTES];
    loop {
        let length = stream.read_u16().await?.into();
        let query = query.get_mut(..length).ok_or(io::ErrorKind::InvalidData)?;
        stream.read_exact(query).await?;
        let answer = answer(query, |name| gate.look_up(name))?;
        stream.write_all(&[&(answer.len() as u16).to_be_bytes(), &answer[..]].concat()).await?;
    }
}

/// A name that exists has one address, and no other record.
fn answer(query: &[u8], look_up: impl Fn(&str) -> Option<Ipv4Addr>) -> io::Result<Vec<u8>> {
    let query = Packet::parse(query).map_err(io::Error::other)?;
    let [question] = &query.questions[..] else { return Err(io::ErrorKind::InvalidData.into()) };
    let mut reply = Packet::new_reply(query.id());
    reply.set_flags(PacketFlag::RECURSION_DESIRED | PacketFlag::RECURSION_AVAILABLE);
    reply.questions.push(question.clone());
    // A server asks for the name of its own address, which is no attempt to reach a host.
    let is_reverse = question.qtype == QTYPE::TYPE(TYPE::PTR);
    match (!is_reverse).then(|| look_up(&question.qname.to_string())).flatten() {
        Some(address) if question.qtype == QTYPE::TYPE(TYPE::A) => {
            let (name, data) = (question.qname.clone(), RData::A(address.into()));
            reply.answers.push(ResourceRecord::new(name, CLASS::IN, TTL_SECONDS, data));
        }
        Some(_) => {}
        None => *reply.rcode_mut() = RCODE::NameError,
    }
    reply.build_bytes_vec().map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUERY: &[u8] = b"\x12\x34\x01\0\0\x01\0\0\0\0\0\0\x01a\x04test\0\0\x01\0\x01";

    #[test]
    fn a_damaged_query_is_answered_under_its_id_or_not_at_all() {
        let look_up = |name: &str| (name == "a.test").then_some(Ipv4Addr::new(198, 18, 0, 1));
        assert!(answer(QUERY, look_up).unwrap().ends_with(&[198, 18, 0, 1]));
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut query = QUERY[..random.usize(1..=QUERY.len() + 20).min(QUERY.len())].to_vec();
            for _ in 0..random.usize(1..4) {
                let place = random.usize(..query.len());
                query[place] = random.u8(..);
            }
            if let Ok(answer) = answer(&query, look_up) {
                assert_eq!(answer[..2], query[..2]);
            }
        }
    }
}

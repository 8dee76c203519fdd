//! Stands in for every kubelet, at the socket through which the lab's API server reaches its node. It serves one log.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// 200 lines of work and then a panic, all written at `time`.
fn log(time: &str) -> String {
    let work =
        (0..200).map(|order| format!("level=info msg=\"order accepted\" order={order} path=/api/orders took=12ms"));
    let panic = ["panic: assignment to entry in nil map", "goroutine 1 [running]:", "main.main()", "\t/app/main.go:9"];
    work.chain(panic.map(String::from)).map(|line| format!("{time} {line}\n")).collect()
}

pub fn serve(lab: &Path, time: &str) {
    let certificate = CertificateDer::from_pem_file(lab.join("server.crt")).unwrap();
    let key = PrivateKeyDer::from_pem_file(lab.join("server.key")).unwrap();
    let provider = CryptoProvider::get_default().expect("the client has chosen one").clone();
    let tls = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let tls = Arc::new(tls.unwrap().with_no_client_auth().with_single_cert(vec![certificate], key).unwrap());
    let log = log(time);
    let answer: Arc<str> = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{log}", log.len()).into();
    let listener = UnixListener::bind(lab.join("guest.sock")).unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let (tls, answer) = (tls.clone(), answer.clone());
            std::thread::spawn(move || converse(stream, tls, &answer));
        }
    });
}

/// Whether there was a request. None has a body.
fn await_request(stream: impl BufRead) -> bool {
    stream.lines().map_while(Result::ok).any(|line| line.is_empty())
}

fn converse(mut stream: UnixStream, tls: Arc<ServerConfig>, answer: &str) -> io::Result<()> {
    await_request(BufReader::new(&stream));
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    let mut tunnel = BufReader::new(StreamOwned::new(ServerConnection::new(tls).unwrap(), stream));
    while await_request(&mut tunnel) {
        tunnel.get_mut().write_all(answer.as_bytes())?;
        tunnel.get_mut().flush()?;
    }
    Ok(())
}

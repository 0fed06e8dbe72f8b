//! `wss://` through a proxy whose certificate only the system's list can vouch for, as in a school.

use std::net::SocketAddr;
use std::sync::Arc;

use rcgen::CertifiedKey;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::Server;
use crate::desktop::Desktop;

async fn pass_on(listener: TcpListener, tls: TlsAcceptor, server: SocketAddr) {
    while let Ok((near, _)) = listener.accept().await {
        if let Ok(mut near) = tls.accept(near).await {
            let mut far = TcpStream::connect(server).await.unwrap();
            tokio::spawn(async move { tokio::io::copy_bidirectional(&mut near, &mut far).await });
        }
    }
}

#[test]
fn a_server_is_trusted_if_the_system_has_its_certificate_and_not_otherwise() {
    let [own, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let CertifiedKey { cert, signing_key } = &own;
    let key = PrivatePkcs8KeyDer::from(signing_key.serialize_der());
    #[expect(deprecated, reason = "ring has no post-quantum keys, which loopback does not need")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![cert.der().clone()], key.into()).unwrap();

    let (server, runtime) = (Server::start(&[]), tokio::runtime::Runtime::new().unwrap());
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let voting = format!("server: \"wss://{}\"", listener.local_addr().unwrap());
    runtime.spawn(pass_on(listener, Arc::new(config).into(), server.address));

    for (trusted, outcome) in [(own, "Phones cannot reach this server"), (other, "certificate")] {
        let list = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&list, trusted.cert.pem()).unwrap();
        let desktop = Desktop::start_with(900, 700, &voting, &[("SSL_CERT_FILE", list.path())]);
        desktop.click(&["Play Tribe Squares", "setup-room", "Start"]);
        desktop.see(outcome);
    }
}

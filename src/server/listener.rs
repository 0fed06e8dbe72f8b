//! Accepts connections, and closes those that ask for nothing. `axum::serve` would keep them for
//! ever.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::oneshot;

use super::client::{Client, is_on_this_machine};
use super::gate::{Gate, Permit, Purpose};
use super::limits;

/// Connections that may wait to be accepted, as when a hall scans the code at once.
const BACKLOG: u32 = 4096;

/// After a failure to accept, as for want of file descriptors, the loop rests for this long.
const REST: Duration = Duration::from_millis(100);

/// Who a request comes from. A handler gets it as an `Extension`.
#[derive(Clone)]
pub struct Visitor {
    pub client: Client,
    /// The request was made on the server's own machine, and not passed on by a proxy there.
    pub is_on_this_machine: bool,
    permit: Arc<Permit>,
}

impl Visitor {
    /// Tells the [gate](Gate) what the connection is for.
    pub fn is_here_for(&self, purpose: Purpose) {
        self.permit.classify(self.client, purpose);
    }
}

pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Reuse lets a server restart at once on the same port. On Windows it would share a busy port
    // instead.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves `app` until the future is dropped.
pub async fn serve(listener: TcpListener, app: Router, gate: &Gate, proxies: Arc<[IpAddr]>) {
    // This makes the routes ready once, and not for each request.
    let app = TowerToHyperService::new(app.with_state::<()>(()));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if has_peer_gone(&error) => continue,
            Err(_) => {
                tokio::time::sleep(REST).await;
                continue;
            }
        };
        // An acknowledgement is tiny, and must not wait to fill a packet.
        let _ = stream.set_nodelay(true);
        let peer = peer.ip().to_canonical();
        let (permit, evicted) = gate.admit(peer.into());
        let permit = Arc::new(permit);
        let stream = GatedStream { stream, evicted: Some(evicted), _permit: Arc::clone(&permit) };

        let app = app.clone();
        let proxies = Arc::clone(&proxies);
        let service = service_fn(move |mut request: Request<Incoming>| {
            let visitor = Visitor {
                client: Client::behind(peer, request.headers(), &proxies),
                is_on_this_machine: is_on_this_machine(peer, request.headers()),
                permit: Arc::clone(&permit),
            };
            visitor.is_here_for(Purpose::Arriving);
            request.extensions_mut().insert(visitor);
            app.call(request)
        });
        // The timeout also runs between the requests of a connection that is kept alive.
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::REQUEST)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connection.with_upgrades());
    }
}

fn has_peer_gone(error: &io::Error) -> bool {
    use io::ErrorKind::{ConnectionAborted, ConnectionRefused, ConnectionReset};
    matches!(error.kind(), ConnectionAborted | ConnectionRefused | ConnectionReset)
}

/// A connection that fails once the gate has given its place to another.
struct GatedStream {
    stream: TcpStream,
    /// This is taken once it has ended, because it must not be polled again.
    evicted: Option<oneshot::Receiver<()>>,
    _permit: Arc<Permit>,
}

impl GatedStream {
    fn open_stream(&mut self, context: &mut Context) -> io::Result<Pin<&mut TcpStream>> {
        self.evicted.take_if(|evicted| Pin::new(evicted).poll(context).is_ready());
        if self.evicted.is_none() {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        Ok(Pin::new(&mut self.stream))
    }
}

impl AsyncRead for GatedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.open_stream(context)?.poll_read(context, buffer)
    }
}

impl AsyncWrite for GatedStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.open_stream(context)?.poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

//! Serves `/metrics`, `/healthz` and `/readyz`.

use std::{
    convert::Infallible,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use http::{Request, Response, StatusCode, header};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;

use super::{Operator, metrics};

pub async fn listen(address: SocketAddr) -> Result<TcpListener, String> {
    let mut listener = TcpListener::bind(address).await;
    // Some kernels are built without IPv6.
    if listener.is_err() && address.ip().is_unspecified() {
        listener = TcpListener::bind((Ipv4Addr::UNSPECIFIED, address.port())).await;
    }
    listener.map_err(|error| format!("cannot listen on {address}: {error}. Choose another address with --listen."))
}

pub async fn serve(operator: Arc<Operator>, listener: TcpListener) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let operator = operator.clone();
        let service = service_fn(move |request| std::future::ready(Ok::<_, Infallible>(answer(&operator, &request))));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(Duration::from_secs(10))
            .keep_alive(false)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(tokio::time::timeout(Duration::from_secs(60), connection));
    }
}

fn answer(operator: &Operator, request: &Request<Incoming>) -> Response<String> {
    let check = |trouble: Option<String>| {
        trouble.map_or((StatusCode::OK, "ok\n".into()), |it| (StatusCode::SERVICE_UNAVAILABLE, it + "\n"))
    };
    let (status, body) = match request.uri().path() {
        "/metrics" => (StatusCode::OK, metrics::render(operator)),
        "/healthz" => {
            check(operator.state().health.stuck().map(|source| format!("the watch of {source:?} has stalled")))
        }
        "/readyz" => check(operator.state().unreadiness()),
        _ => (StatusCode::NOT_FOUND, "try /metrics, /healthz or /readyz\n".into()),
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let text = header::HeaderValue::from_static(prometheus_client::encoding::prometheus_text::CONTENT_TYPE);
    response.headers_mut().insert(header::CONTENT_TYPE, text);
    response
}

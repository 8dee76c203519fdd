//! A loopback proxy in front of the API server. It records each request, and a rule can answer in the server's place.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use bytes::Bytes;
use futures::{StreamExt, stream, stream::BoxStream};
use http::{Request, Response};
use http_body_util::{BodyExt, StreamBody};
use hyper::{
    body::{Frame, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use kube::config::{Config, KubeConfigOptions, Kubeconfig};
use tokio::{net::TcpListener, runtime::Runtime, sync::Notify};

use crate::support::Lab;

#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    pub path: String,
    pub query: String,
    pub body: String,
}

pub enum Answer {
    /// With `Retry-After: 1`.
    Status(u16),
    Body(Vec<u8>),
    /// The same bytes again and again.
    Endless(&'static str),
    /// 200, and then nothing.
    Silence,
    /// Not even the headers.
    Hang,
}

type Rule = Arc<dyn Fn(&Call) -> Option<Answer> + Send + Sync>;
type Body = StreamBody<BoxStream<'static, Result<Frame<Bytes>, Infallible>>>;

pub struct Proxy {
    pub server: String,
    shared: Arc<Shared>,
    _runtime: Runtime,
}

struct Shared {
    upstream: kube::Client,
    rule: Mutex<Rule>,
    calls: Mutex<Vec<Call>>,
    cut: Notify,
}

impl Call {
    pub fn is_watch(&self, plural: &str) -> bool {
        self.path.ends_with(plural) && self.query.contains("watch=true")
    }

    /// The first page of a list.
    pub fn is_list(&self, plural: &str) -> bool {
        self.path.ends_with(plural) && self.query.contains("limit=") && !self.query.contains("continue=")
    }

    pub fn is_log(&self) -> bool {
        self.path.ends_with("/log")
    }

    pub fn writes_diagnosis(&self) -> bool {
        self.method != "GET" && self.path.contains("/poddiagnoses")
    }
}

impl Proxy {
    pub fn new(lab: &Lab) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (listener, upstream) = runtime.block_on(async {
            let file = Kubeconfig::read_from(lab.kubeconfig()).unwrap();
            let mut config = Config::from_custom_kubeconfig(file, &KubeConfigOptions::default()).await.unwrap();
            (config.proxy_url, config.default_retry, config.disable_compression) = (None, false, true);
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), kube::Client::try_from(config).unwrap())
        });
        let rule: Rule = Arc::new(|_| None);
        let shared = Arc::new(Shared { upstream, rule: Mutex::new(rule), calls: Mutex::default(), cut: Notify::new() });
        let server = format!("http://{}", listener.local_addr().unwrap());
        let serving = shared.clone();
        runtime.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                stream.set_nodelay(true).unwrap();
                let shared = serving.clone();
                let service = service_fn(move |request| relay(shared.clone(), request));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        Self { server, shared, _runtime: runtime }
    }

    /// Replaces the rule. Where it gives `None` the call is passed on, so it can also act just before the server does.
    pub fn rule(&self, rule: impl Fn(&Call) -> Option<Answer> + Send + Sync + 'static) {
        *self.shared.rule.lock().unwrap() = Arc::new(rule);
    }

    pub fn pass_everything(&self) {
        self.rule(|_| None);
    }

    /// Ends the watches that are open, so that the next ones meet the rule.
    pub fn cut_watches(&self) {
        self.shared.cut.notify_waiters();
    }

    pub fn calls(&self, which: impl Fn(&Call) -> bool) -> Vec<Call> {
        self.shared.calls.lock().unwrap().iter().filter(|call| which(call)).cloned().collect()
    }

    pub fn count(&self, which: impl Fn(&Call) -> bool) -> usize {
        self.calls(which).len()
    }
}

async fn relay(
    shared: Arc<Shared>,
    request: Request<Incoming>,
) -> Result<Response<Body>, Box<dyn std::error::Error + Send + Sync>> {
    let (mut head, body) = request.into_parts();
    let body = body.collect().await?.to_bytes();
    let call = Call {
        method: head.method.to_string(),
        path: head.uri.path().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        body: String::from_utf8_lossy(&body).into_owned(),
    };
    shared.calls.lock().unwrap().push(call.clone());
    let (rule, is_watch) = (shared.rule.lock().unwrap().clone(), call.is_watch(""));
    let (status, chunks) = match tokio::task::spawn_blocking(move || rule(&call)).await? {
        Some(Answer::Status(code)) => (code, stream::iter([Bytes::from("injected")]).boxed()),
        Some(Answer::Body(bytes)) => (200, stream::iter([bytes.into()]).boxed()),
        Some(Answer::Endless(text)) => {
            let slowly = |chunk| async { (tokio::time::sleep(Duration::from_millis(1)).await, chunk).1 };
            (200, stream::repeat(Bytes::from(text.repeat(100))).then(slowly).boxed())
        }
        Some(Answer::Silence) => (200, stream::pending().boxed()),
        Some(Answer::Hang) => std::future::pending().await,
        None => {
            for name in ["host", "authorization"] {
                head.headers.remove(name);
            }
            let response = shared.upstream.send(Request::from_parts(head, body.into())).await?;
            let status = response.status().as_u16();
            let chunks = response.into_body().into_data_stream().filter_map(|chunk| async { chunk.ok() });
            (status, chunks.boxed())
        }
    };
    let cut = async move { if is_watch { shared.cut.notified().await } else { std::future::pending().await } };
    let body = StreamBody::new(chunks.take_until(cut).map(|chunk| Ok(Frame::data(chunk))).boxed());
    Ok(Response::builder().status(status).header("Retry-After", "1").body(body)?)
}

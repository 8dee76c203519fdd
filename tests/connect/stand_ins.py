"""An API server, an identity provider and three proxies. Each adds what it learns of a client to the file `seen`."""

import base64
import json
import select
import socket
import socketserver
import ssl
import sys
import threading
import time
import traceback
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, unquote_plus, urlencode, urlsplit

KINDS = {"pods": "Pod", "nodes": "Node", "namespaces": "Namespace"}
NAMES = {"pods": "web", "nodes": "worker", "namespaces": "shop"}


def note(fact: str) -> None:
    with open("seen", "a") as seen:
        seen.write(fact + "\n")


def decode_basic(header: str) -> str:
    return base64.b64decode(header.removeprefix("Basic ")).decode()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self, status: int, body: object) -> None:
        self.answer_text(status, "application/json", json.dumps(body).encode())

    def answer_text(self, status: int, media_type: str, text: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    def body(self) -> bytes:
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def log_message(self, format: str, *args: object) -> None:
        pass


class Api(Handler):
    """Has one pod, one node and one namespace. It refuses the tokens and certificates in the file `revoked`."""

    def do_GET(self) -> None:
        identities = self.identities()
        for fact in identities or ["anonymous"]:
            note(fact)
        for name, value in self.headers.items():
            if name.lower().startswith("impersonate-"):
                note(f"{name.lower()} {value}")
        revoked = Path("revoked").read_text().splitlines() if Path("revoked").exists() else []
        if set(identities) & set(revoked):
            return self.answer(401, {"kind": "Status", "apiVersion": "v1", "code": 401, "message": "Unauthorized"})

        url = urlsplit(self.path)
        if url.path.startswith("/behind/gateway/"):
            note("path /behind/gateway")
        if "sendInitialEvents=" in url.query:
            # k9s then falls back to a list.
            self.answer(422, {"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": 422})
        elif "watch=" in url.query:
            # A watch with no news, which lasts until the client leaves.
            self.send_response(200)
            self.end_headers()
            self.rfile.read()
        else:
            self.serve(url.path.removeprefix("/behind/gateway").strip("/").split("/"))

    def do_POST(self) -> None:
        """k9s asks whether it is allowed before each thing that it does."""
        self.body()
        review = {"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview"}
        self.answer(201, review | {"status": {"allowed": True}})

    def identities(self) -> list[str]:
        found = []
        header = self.headers.get("Authorization", "")
        if header.startswith("Basic "):
            found.append("password " + decode_basic(header))
        elif header:
            # The identity provider puts a token's name where a signature would be.
            found.append("token " + header.removeprefix("Bearer ").split(".")[-1])
        certificate = self.connection.getpeercert() if isinstance(self.connection, ssl.SSLSocket) else None
        if certificate:
            found.append(f"certificate {certificate['subject'][0][0][1]}")
        return found

    def serve(self, path: list[str]) -> None:
        match path:
            case ["version"]:
                self.answer(200, {"major": "1", "minor": "34", "gitVersion": "v1.34.0"})
            case ["api"]:
                self.answer(200, {"kind": "APIVersions", "versions": ["v1"]})
            case ["apis"]:
                self.answer(200, {"kind": "APIGroupList", "apiVersion": "v1", "groups": []})
            case ["api", "v1"]:
                resources = [
                    {"name": plural, "kind": kind, "namespaced": plural == "pods", "verbs": ["get", "list", "watch"]}
                    for plural, kind in KINDS.items()
                ]
                self.answer(200, {"kind": "APIResourceList", "groupVersion": "v1", "resources": resources})
            case ["api", "v1", *_, plural] if plural in KINDS:
                if plural == "pods" and len(path) == 5 and path[3] != "shop":
                    note(f"namespace {path[3]}")
                self.answer_list(KINDS[plural], [api_object(plural)])
            case ["api", "v1", *_, plural, name] if NAMES.get(plural) == name:
                self.answer(200, api_object(plural))
            case _:
                self.answer_list("", [])

    def answer_list(self, kind: str, items: list[object]) -> None:
        head = {"apiVersion": "v1", "kind": kind + "List", "metadata": {"resourceVersion": "1"}}
        self.answer(200, head | {"items": items})


def api_object(plural: str) -> dict[str, object]:
    metadata = {"name": NAMES[plural], "uid": plural, "creationTimestamp": "2026-01-01T00:00:00Z"}
    whole: dict[str, object] = {"apiVersion": "v1", "kind": KINDS[plural], "metadata": metadata}
    if plural != "pods":
        return whole
    metadata["namespace"] = "shop"
    container = {"name": "app", "ready": True, "started": True, "state": {"running": {}}}
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}], "containerStatuses": [container]}
    return whole | {"spec": {"nodeName": "worker", "containers": [{"name": "app"}]}, "status": status}


class IdentityProvider(Handler):
    """Accepts only the refresh token in the file `refresh-token`, and only once. The issuer's path picks a habit."""

    lock = threading.Lock()

    def do_GET(self) -> None:
        issuer = self.path.removesuffix("/.well-known/openid-configuration")
        self.answer(200, {"token_endpoint": f"https://login.test:9443{issuer}/token"})

    def do_POST(self) -> None:
        form = dict(parse_qsl(self.body().decode()))
        if self.path == "/form-only/token":
            client = [form.get("client_id", ""), form.get("client_secret", "")]
        else:
            client = [unquote_plus(part) for part in decode_basic(self.headers.get("Authorization", "")).split(":")]
        if client != ["kubectl", "hunter2 +:&"] or form.get("grant_type") != "refresh_token":
            return self.answer(401, {"error": "invalid_client"})

        with self.lock:
            current = Path("refresh-token").read_text()
            if form.get("refresh_token") != current:
                note("refresh refused")
                return self.answer(400, {"error": "invalid_grant", "error_description": form.get("refresh_token")})
            number = int(current.removeprefix("hunter2-")) + 1
            Path("refresh-token").write_text(f"hunter2-{number}")
        note(f"refresh {number}")

        # A client replaces a token 10 seconds before it expires, so a brief one serves for one request.
        claims = json.dumps({"exp": time.time() + (5 if self.path == "/brief/token" else 3600)})
        payload = base64.urlsafe_b64encode(claims.encode()).decode().rstrip("=")
        tokens = {"access_token": "unused", "token_type": "Bearer", "refresh_token": f"hunter2-{number}"}
        if self.path != "/no-id-token/token":
            tokens["id_token"] = f"e30.{payload}.id-{number}"
        if self.path == "/form-only/token":
            self.answer_text(200, "application/x-www-form-urlencoded", urlencode(tokens).encode())
        else:
            self.answer(200, tokens)


class HttpProxy(Handler):
    def do_CONNECT(self) -> None:
        scheme = "https" if isinstance(self.connection, ssl.SSLSocket) else "http"
        host, port = self.path.rsplit(":", 1)
        note(f"{scheme} proxy to {host}")
        if header := self.headers.get("Proxy-Authorization"):
            note("proxy password " + decode_basic(header))
        self.send_response(200)
        self.end_headers()
        relay(self.connection, int(port))
        self.close_connection = True


class SocksProxy(socketserver.StreamRequestHandler):
    """Enough of RFC 1928 and RFC 1929 to connect to a host by its name."""

    def handle(self) -> None:
        self.rfile.read(1)
        has_password = 2 in self.counted_bytes()
        self.wfile.write(b"\x05\x02" if has_password else b"\x05\x00")
        if has_password:
            self.rfile.read(1)
            note(f"proxy password {self.counted_bytes().decode()}:{self.counted_bytes().decode()}")
            self.wfile.write(b"\x01\x00")
        self.rfile.read(4)
        note(f"socks proxy to {self.counted_bytes().decode()}")
        port = int.from_bytes(self.rfile.read(2), "big")
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        relay(self.connection, port)

    def counted_bytes(self) -> bytes:
        return self.rfile.read(self.rfile.read(1)[0])


def relay(client: socket.socket, port: int) -> None:
    with socket.create_connection(("127.0.0.1", port)) as server:
        while True:
            for source in select.select([client, server], [], [])[0]:
                data = source.recv(1 << 16)
                if not data:
                    return
                (server if source is client else client).sendall(data)


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """Clients hang up and refuse certificates, as many tests want them to."""
        if not isinstance(sys.exc_info()[1], OSError):
            traceback.print_exc()


def listen(port: int, handler: type[socketserver.BaseRequestHandler], certificate: str = "") -> None:
    server = Server(("", port), handler)
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(f"{certificate}.crt", f"{certificate}.key")
        context.load_verify_locations("ca.crt")
        context.verify_mode = ssl.CERT_OPTIONAL
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, daemon=True).start()


if __name__ == "__main__":
    listen(6443, Api, "server")
    listen(6444, Api, "self-signed")
    listen(6445, Api, "expired")
    listen(6480, Api)
    listen(9443, IdentityProvider, "login")
    listen(3128, HttpProxy)
    listen(3129, HttpProxy, "server")
    listen(1080, SocksProxy)
    print("ready", flush=True)
    sys.stdin.read()

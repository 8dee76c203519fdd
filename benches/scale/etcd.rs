//! Writes straight to the lab's etcd, through its JSON gateway.
//!
//! Creating a pod and writing its status costs the API server many times what storing it costs etcd.

use std::io::{Read, Write};
use std::net::TcpStream;

use k8s_openapi::ByteString;
use serde_json::{Value, json};

/// A key, and the bytes that the API server would have stored.
pub type Record = (String, Vec<u8>);

/// etcd refuses a transaction of more than 128 operations.
const BATCH: usize = 120;

pub struct Etcd {
    pub port: u16,
}

fn base64(bytes: impl Into<Vec<u8>>) -> Value {
    json!(ByteString(bytes.into()))
}

fn put_request((key, value): Record) -> Value {
    json!({"key": base64(key), "value": base64(value)})
}

impl Etcd {
    fn call(&self, method: &str, body: &Value) -> Value {
        let body = body.to_string();
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let request = format!("POST /v3/kv/{method} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with("HTTP/1.0 200"), "etcd answered {answer}");
        serde_json::from_str(body).unwrap()
    }

    pub fn get(&self, key: &str) -> Vec<u8> {
        let mut answer = self.call("range", &json!({"key": base64(key)}));
        serde_json::from_value::<ByteString>(answer["kvs"][0]["value"].take()).expect(key).0
    }

    /// Only while the API server is down: the records of a batch share a revision, and a watch that
    /// resumed in the middle of one would miss the rest.
    pub fn load(&self, records: impl Iterator<Item = Record>) {
        let mut puts = records.map(|record| json!({"requestPut": put_request(record)})).peekable();
        while puts.peek().is_some() {
            self.call("txn", &json!({"success": puts.by_ref().take(BATCH).collect::<Value>()}));
        }
    }

    pub fn put(&self, records: impl Iterator<Item = Record>) {
        for record in records {
            self.call("put", &put_request(record));
        }
    }

    /// One at a time, for the reason given at `load`.
    pub fn delete(&self, keys: impl Iterator<Item = String>) {
        for key in keys {
            self.call("deleterange", &json!({"key": base64(key)}));
        }
    }

    pub fn keys_in(&self, folder: &str) -> Vec<String> {
        let (first, end) = (base64(format!("{folder}/")), base64(format!("{folder}0")));
        let answer = self.call("range", &json!({"key": first, "range_end": end, "keys_only": true}));
        let key = |record: &Value| serde_json::from_value::<ByteString>(record["key"].clone()).unwrap().0;
        answer["kvs"].as_array().into_iter().flatten().map(|record| String::from_utf8(key(record)).unwrap()).collect()
    }

    /// Forgets all history, so that no watch can resume.
    pub fn compact(&self) {
        let revision = self.call("range", &json!({"key": base64("-")}))["header"]["revision"].take();
        self.call("compaction", &json!({"revision": revision}));
    }
}

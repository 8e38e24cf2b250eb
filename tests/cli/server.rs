//! The guards of `tilestar lab`. The page itself is tested in a browser, under `web/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};

use crate::Sandbox;

/// Far longer than an easy question takes, but shorter than the time limit of a search, so that a
/// question which has to wait for an endless one fails.
const READ_TIMEOUT: Duration = Duration::from_secs(25);
const MAX_BODY_BYTES: usize = 4 << 20;

struct Server {
    process: Child,
    /// Such as `127.0.0.1:8015`.
    host: String,
}

fn first_line(output: impl Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

impl Server {
    fn start(sandbox: &Sandbox, options: &str) -> Self {
        let mut command = sandbox.command(&format!("lab --no-open {options}"));
        let mut process = command.spawn().unwrap();
        let address = first_line(process.stdout.take().unwrap());
        let host = address.trim_start_matches("http://").trim_end_matches('/');
        Self {
            process,
            host: host.to_owned(),
        }
    }

    fn own_headers(&self) -> String {
        format!("Host: {}", self.host)
    }

    /// `request` is a method and a path.
    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        let length = body.len();
        let head = format!("{request} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}");
        // A refusal may come before the whole body has gone.
        let _ = write!(stream, "{head}\r\n\r\n{body}");
        stream
    }

    fn status(&self, request: &str, headers: &str, body: &str) -> u16 {
        let line = first_line(self.send(request, headers, body));
        line.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// Sends a question with these fields, and an easy board unless they have another.
    fn send_question(&self, question: &str, mut fields: Value) -> TcpStream {
        if fields["board"].is_null() {
            fields["board"] = "412753086".into();
        }
        let request = format!("POST /api/{question}");
        self.send(&request, &self.own_headers(), &fields.to_string())
    }

    /// The last reply to a question.
    fn ask(&self, question: &str, fields: Value) -> Value {
        let response = std::io::read_to_string(self.send_question(question, fields)).unwrap();
        serde_json::from_str(response.lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    fn answer(&self, question: &str, fields: Value) -> Value {
        let mut reply = self.ask(question, fields);
        assert_eq!(reply["answer"]["question"], question, "{reply}");
        reply["answer"]["value"].take()
    }

    #[track_caller]
    fn refuses(&self, question: &str, fields: Value) {
        let reply = self.ask(question, fields);
        assert!(reply["error"].is_string(), "{reply}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn other_sites_are_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    assert!(server.host.starts_with("127.0.0.1:"));

    let with_host = |host: &str| server.status("GET /", &format!("Host: {host}"), "");
    assert_eq!(with_host(&server.host), 200);
    assert_eq!(with_host("localhost:9"), 200);
    assert_eq!(with_host("other.example"), 403);
    assert_eq!(with_host("localhost.other.example:80"), 403);

    let with_origin = |origin: &str| {
        let headers = format!("{}\r\nOrigin: {origin}", server.own_headers());
        server.status("POST /api/words", &headers, "{}")
    };
    assert_eq!(with_origin(&format!("http://{}", server.host)), 200);
    assert_eq!(with_origin("http://other.example"), 403);
    assert_eq!(with_origin("null"), 403);
}

#[test]
fn only_its_own_files_and_questions_are_served() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    let status = |request: &str, body: &str| server.status(request, &server.own_headers(), body);
    assert_eq!(status("GET /board/board.js", ""), 200);
    assert_eq!(status("GET /board", ""), 404);
    assert_eq!(status("GET /../Cargo.toml", ""), 404);
    assert_eq!(status("GET /../eslint.config.js", ""), 404);
    assert_eq!(status("POST /api/tables", "{}"), 404);
    assert_eq!(status("POST /api/board", "[]"), 400);
    let too_long = " ".repeat(MAX_BODY_BYTES + 1);
    assert_eq!(status("POST /api/board", &too_long), 413);
}

#[test]
fn requests_reach_no_file_and_no_program() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("board.txt"), "412753086").unwrap();
    std::fs::write(sandbox.path("h.rhai"), "manhattan").unwrap();
    let server = Server::start(&sandbox, "--port 0");
    assert_eq!(server.answer("solve", json!({}))["letters"], "UURRDD");
    server.answer("audit", json!({ "script": "0", "board": "1 2/3 0" }));

    server.refuses("solve", json!({ "board": "board.txt" }));
    server.refuses("solve", json!({ "goal": "board.txt" }));
    server.refuses("audit", json!({ "script": "h.rhai" }));
    server.refuses("audit", json!({ "script": "import \"h\" as h; 0" }));

    server.answer(
        "search",
        json!({ "command": "touch ran", "graph": "ran.svg" }),
    );
    assert!(!sandbox.path("ran").exists());
    assert!(!sandbox.path("ran.svg").exists());
}

#[test]
fn abandoned_requests_make_way_for_others() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    // Three run at once, so twelve of these would keep the server busy for two minutes.
    let endless = json!({ "board": crate::ANTIPODE.replace('~', " "), "algorithm": "iddfs" });
    let mut streams = Vec::new();
    for _ in 0..12 {
        let mut stream = server.send_question("search", endless.clone());
        // The response begins once the server has taken the question.
        stream.read_exact(&mut [0]).unwrap();
        streams.push(stream);
    }
    server.answer("board", json!({}));
    drop(streams);
    server.answer("search", json!({}));
}

#[test]
fn a_busy_port_is_named_or_passed_over() {
    let sandbox = Sandbox::new();
    let first = Server::start(&sandbox, "");
    let second = Server::start(&sandbox, "");
    assert_ne!(first.host, second.host);
    let port = first.host.rsplit(':').next().unwrap();
    let third = sandbox.run(&format!("lab --no-open --port {port}"));
    third.says(2, &[port, "in use"]);
}

//! The guards of `tilestar lab`. The page itself is tested in a browser, under `web/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};

use crate::Sandbox;

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start(sandbox: &Sandbox, options: &str) -> Self {
        let mut process = sandbox
            .command(&format!("lab --no-open {options}"))
            .spawn()
            .unwrap();
        let address = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            process,
            host: address
                .trim_start_matches("http://")
                .trim_end_matches('/')
                .to_owned(),
        }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(25)))
            .unwrap();
        // A refusal may come before the whole body has gone.
        let _ = write!(
            stream,
            "{request} HTTP/1.0\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream
    }

    fn status(&self, request: &str, headers: &str, body: &str) -> String {
        let line = BufReader::new(self.send(request, headers, body))
            .lines()
            .next()
            .unwrap()
            .unwrap();
        line.split(' ').nth(1).unwrap().to_owned()
    }

    fn pose(&self, question: &str, fields: &Value) -> TcpStream {
        self.send(
            &format!("POST /api/{question}"),
            &format!("Host: {}", self.host),
            &fields.to_string(),
        )
    }

    /// The last line of the response to these fields, with an easy board unless they name another.
    fn ask(&self, question: &str, fields: &Value) -> Value {
        let (mut response, mut all) = (
            String::new(),
            json!({ "board": "412753086", "goal": "last" }),
        );
        all.as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        self.pose(question, &all)
            .read_to_string(&mut response)
            .unwrap();
        serde_json::from_str(response.lines().last().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn only_its_own_page_is_served() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    let own = format!("Host: {}", server.host);
    assert!(server.host.starts_with("127.0.0.1:"));
    for (request, headers, status) in [
        ("GET /", own.clone(), "200"),
        ("GET /", "Host: localhost:9".into(), "200"),
        ("GET /", "Host: other.example".into(), "403"),
        ("GET /", "Host: localhost.other.example:80".into(), "403"),
        (
            "POST /api/words",
            format!("{own}\r\nOrigin: http://{}", server.host),
            "200",
        ),
        (
            "POST /api/words",
            format!("{own}\r\nOrigin: http://other.example"),
            "403",
        ),
        ("POST /api/words", format!("{own}\r\nOrigin: null"), "403"),
        ("GET /../Cargo.toml", own.clone(), "404"),
    ] {
        assert_eq!(
            server.status(request, &headers, "{}"),
            status,
            "{request} {headers}"
        );
    }
    assert_eq!(
        server.status("POST /api/board", &own, &" ".repeat((2 << 20) + 1)),
        "413"
    );
}

#[test]
fn requests_reach_no_file_and_no_program() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("board.txt"), "412753086").unwrap();
    std::fs::write(sandbox.path("h.rhai"), "manhattan").unwrap();
    let server = Server::start(&sandbox, "--port 0");
    assert_eq!(
        server.ask("solve", &json!({}))["answer"]["letters"],
        "UURRDD"
    );
    assert!(
        server.ask("audit", &json!({ "script": "0", "board": "1 2/3 0" }))["answer"].is_object()
    );
    for (question, fields) in [
        ("solve", json!({ "board": "board.txt" })),
        (
            "solve",
            json!({ "board": "123456780", "goal": "board.txt" }),
        ),
        ("audit", json!({ "script": "h.rhai" })),
        ("audit", json!({ "script": "import \"h\" as h; 0" })),
    ] {
        assert!(
            server.ask(question, &fields)["error"].is_string(),
            "{fields}"
        );
    }
    assert!(
        server.ask("search", &json!({ "command": "touch ran", "graph": "ran" }))["answer"]
            .is_object()
    );
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn abandoned_requests_give_up_their_seats() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    // Twelve of these would hold the three seats for two minutes.
    let endless =
        json!({ "board": crate::ANTIPODE.replace('~', " "), "goal": "last", "algorithm": "iddfs" });
    let mut streams: Vec<_> = (0..12).map(|_| server.pose("search", &endless)).collect();
    streams
        .iter_mut()
        .for_each(|stream| stream.read_exact(&mut [0]).unwrap());
    assert!(server.ask("board", &json!({}))["answer"].is_object());
    drop(streams);
    assert!(server.ask("search", &json!({}))["answer"].is_object());
}

#[test]
fn a_busy_port_is_named_or_passed_over() {
    let sandbox = Sandbox::new();
    let [first, second] = [0; 2].map(|_| Server::start(&sandbox, ""));
    assert_ne!(first.host, second.host);
    let port = first.host.rsplit(':').next().unwrap();
    sandbox
        .run(&format!("lab --no-open --port {port}"))
        .says(2, &[port, "in use"]);
}

//! `tilestar lab`.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use super::{Command, Context, Exit, Failure};
use crate::options::{kinds, options};
use crate::report::{self, say};
use crate::request::Request;
use crate::server;

const USUAL_PORT: u16 = 8015;
/// The ports that are tried, from the usual one up.
const TRIED_PORTS: u16 = 100;

options! {
    #[derive(Default)]
    pub struct Lab {
        pub port: Option<u16> => kinds::whole::<u16>(..),
        pub no_open: bool => kinds::switch(),
    }
}

impl Request for Lab {
    const NAME: &'static str = "lab";
}

impl Command for Lab {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        let console = &context.console;
        let style = console.plain_style();
        let failure = |error: io::Error| {
            let port = self.port.unwrap_or(USUAL_PORT).to_string();
            let reason = report::io_error(&error, style.language);
            Failure::Usage(match error.kind() {
                io::ErrorKind::AddrInUse => say!(style, "lab-port-busy", port = port),
                _ => say!(style, "lab-failed", port = port, reason = reason),
            })
        };
        let listener = self.listen().map_err(failure)?;
        let address = format!("http://{}/", listener.local_addr().map_err(failure)?);

        console.print(&format!("{address}\n"))?;
        console.say_note(&say!(style, "lab-running"));
        if !self.no_open && open::that_detached(&address).is_err() {
            console.say_note(&say!(style, "lab-no-browser"));
        }
        let tilestar = context.tilestar.clone();
        server::serve(
            listener,
            tilestar,
            context.common.lang,
            context.interrupt.clone(),
        )
        .map_err(failure)?;
        Ok(Exit::Interrupted)
    }
}

impl Lab {
    /// Listens on the port that was asked for, or else on the first free one.
    fn listen(&self) -> io::Result<TcpListener> {
        let ports = match self.port {
            Some(port) => port..=port,
            None => USUAL_PORT..=USUAL_PORT + TRIED_PORTS - 1,
        };
        let addresses: Vec<SocketAddr> = ports
            .map(|port| (Ipv4Addr::LOCALHOST, port).into())
            .collect();
        TcpListener::bind(&addresses[..])
    }
}

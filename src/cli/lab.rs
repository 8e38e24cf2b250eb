//! `tilestar lab`.

use std::net::{Ipv4Addr, TcpListener};

use super::arguments::Lab;
use super::{Context, Exit, Failure};
use crate::report::{self, say};
use crate::server;

const USUAL_PORT: u16 = 8015;

pub fn run(arguments: &Lab, context: &Context) -> Result<Exit, Failure> {
    let (language, first) = (context.language(), arguments.port.unwrap_or(USUAL_PORT));
    let failure = |error: std::io::Error| {
        let is_busy = error.kind() == std::io::ErrorKind::AddrInUse;
        let reason = report::io_error(&error, language);
        Failure::bad_input(say!(
            language,
            if is_busy {
                "lab-port-busy"
            } else {
                "lab-failed"
            },
            port = first.to_string(),
            reason = reason
        ))
    };
    let ports = if arguments.port.is_some() {
        first..=first
    } else {
        first..=first + 99
    };
    let addresses: Vec<_> = ports
        .map(|port| (Ipv4Addr::LOCALHOST, port).into())
        .collect();
    let listener = TcpListener::bind(&addresses[..]).map_err(failure)?;
    let address = format!("http://{}/", listener.local_addr().map_err(failure)?);

    context.console.print(&format!("{address}\n"))?;
    context.console.notice(&say!(language, "lab-running"));
    if !arguments.no_open && open::that_detached(&address).is_err() {
        context.console.notice(&say!(language, "lab-no-browser"));
    }
    server::serve(
        listener,
        context.tilestar.clone(),
        context.shared.lang,
        context.interrupt.clone(),
    )
    .map_err(failure)?;
    Ok(Exit::Interrupted)
}

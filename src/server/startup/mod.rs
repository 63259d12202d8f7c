//! Starts the server, and stops it.

mod addresses;
mod banner;
mod error;
mod health;
mod port;
mod signals;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use tostadas_party::Venue;

use crate::server::options::{Options, Place};
use crate::server::rooms::{Handle, RoomLoop, ask_engine, think_for_bots};
use crate::server::store::{Folder, Store};
use crate::server::{http, log};
pub use error::StartError;
pub use health::check_health;
use port::Binding;

/// How often the interfaces are listed again, as a laptop may join the Wi-Fi late.
const ADDRESS_CHECK: Duration = Duration::from_secs(5);

/// Serves until the process is told to stop, or opens the server that is already running.
pub fn run(options: Options) -> Result<(), StartError> {
    log::start(options.log_level);
    let Place { host, port, .. } = options.place;
    let data_dir = options.place.data_dir.path().ok_or(StartError::NoDataDir)?;
    let unusable = |source| StartError::Store { folder: data_dir.clone(), source };
    let folder = match Folder::lock(&data_dir) {
        Ok(folder) => folder,
        Err(error) => {
            let running = port.is_none().then(|| port::running(host, &data_dir));
            banner::already_running(running.flatten().ok_or(unusable(error))?, &options);
            return Ok(());
        }
    };
    match port::choose(host, port, &data_dir)? {
        Binding::Ours(listener) => {
            let store = Store::open(folder).map_err(unusable)?;
            tracing::info!(
                "Tostadas {} starts on {}; rooms in {}: {}",
                env!("CARGO_PKG_VERSION"),
                listener.local_addr()?,
                data_dir.display(),
                store.rooms(),
            );
            let served = serve(listener, store, options.into());
            log::finish();
            served?.close().map_err(unusable)?;
            tracing::info!("stopped, with everything stored");
            Ok(())
        }
        Binding::AlreadyRunning(address) => {
            banner::already_running(address, &options);
            Ok(())
        }
    }
}

/// Runs the room loop on this thread and HTTP on others, and gives the store back at the end.
fn serve(listener: TcpListener, store: Store, options: Arc<Options>) -> Result<Store, StartError> {
    // Many systems start a program with room for only 256 or 1,024 sockets.
    let _ = rlimit::increase_nofile_limit(2 * options.limits.max_connections as u64 + 64);
    let address = listener.local_addr()?;
    listener.set_nonblocking(true)?;
    // After a restart every phone returns at once, and the usual queue holds only 128.
    socket2::SockRef::from(&listener).listen(4096)?;

    let (bots, bot_turns) = tokio::sync::mpsc::unbounded_channel();
    let (room_loop, handle) =
        RoomLoop::new(store, venue(address, &options), options.limits.clone(), bots)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let entered = runtime.enter();
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let (stop, answering) =
        (signals::stop()?, http::serve(listener, handle.clone(), options.clone()));
    tokio::spawn(think_for_bots(bot_turns, handle.clone(), ask_engine));
    tokio::spawn(follow_addresses(address, options.clone(), handle.clone()));
    tokio::spawn(async move {
        tokio::select! {
            () = answering => {}
            () = stop => {}
        }
        handle.ask(RoomLoop::stop).await
    });
    banner::started(address, &options);

    let store = room_loop.run();
    drop(entered);
    runtime.shutdown_background();
    Ok(store?)
}

fn venue(address: SocketAddr, options: &Options) -> Venue {
    let (guests, name_length) = (options.limits.max_guests, options.limits.max_name_length);
    Venue {
        build: http::client_build(),
        limits: tostadas_party::Limits { guests, name_length },
        addresses: addresses::for_phones(address, options),
    }
}

async fn follow_addresses(address: SocketAddr, options: Arc<Options>, room_loop: Handle) {
    while options.public_url.is_none() && address.ip().is_unspecified() {
        tokio::time::sleep(ADDRESS_CHECK).await;
        let venue = tokio::task::block_in_place(|| venue(address, &options));
        let _ = room_loop.ask(|rooms| rooms.set_venue(venue)).await;
    }
}

//! The engine's one function, exported to the browser. `cargo xtask site` builds it as WebAssembly.

pub mod buffer;

use serde_json::json;

fn respond(request: &str) -> String {
    let reply = tostadas_engine::respond_json(request);
    reply.unwrap_or_else(|error| json!({ "error": error }).to_string())
}

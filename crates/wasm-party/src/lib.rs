//! A party on one device, exported to the browser. It is a module apart from the engine's, so that
//! the solver never waits for it.

#[path = "../../wasm/src/buffer.rs"]
pub mod buffer;

use tostadas_party::respond_on_one_device as respond;

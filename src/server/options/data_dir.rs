//! Where each system keeps a program's data. Rooms are lost to their owners if this changes.

use std::env;
use std::path::PathBuf;

#[derive(Clone, Debug, clap::Args)]
pub struct DataDir {
    /// The folder for what the server keeps [default: the platform's data folder]
    #[arg(long, env = "TOSTADAS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub fn path(&self) -> Option<PathBuf> {
        let variable = |name: &str| env::var_os(name).map(PathBuf::from);
        self.data_dir.clone().or_else(|| on(env::consts::OS, env::home_dir(), variable))
    }
}

fn on(
    system: &str,
    home: Option<PathBuf>,
    variable: impl Fn(&str) -> Option<PathBuf>,
) -> Option<PathBuf> {
    let home = home.filter(|home| !home.as_os_str().is_empty());
    let named_or = |name, in_home| {
        variable(name).filter(|path| path.has_root()).or_else(|| Some(home.as_ref()?.join(in_home)))
    };
    Some(match system {
        "windows" => named_or("LOCALAPPDATA", "AppData/Local")?.join("tostadas").join("data"),
        "macos" => home?.join("Library/Application Support/tostadas"),
        _ => named_or("XDG_DATA_HOME", ".local/share")?.join("tostadas"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_has_its_own_folder() {
        for (system, setting, folder) in [
            ("linux", "", "/ana/.local/share/tostadas"),
            ("linux", "XDG_DATA_HOME=/data", "/data/tostadas"),
            ("linux", "XDG_DATA_HOME=", "/ana/.local/share/tostadas"),
            ("freebsd", "XDG_DATA_HOME=relative", "/ana/.local/share/tostadas"),
            ("macos", "XDG_DATA_HOME=/data", "/ana/Library/Application Support/tostadas"),
            ("windows", "LOCALAPPDATA=/local", "/local/tostadas/data"),
            ("windows", "XDG_DATA_HOME=/data", "/ana/AppData/Local/tostadas/data"),
        ] {
            let variable = |name: &str| Some(setting.strip_prefix(name)?[1..].into());
            assert_eq!(on(system, Some("/ana".into()), variable), Some(folder.into()), "{setting}");
        }
        assert_eq!(on("linux", Some("".into()), |_| None), None);
    }
}

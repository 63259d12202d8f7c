//! `tostadas completions`, tried in a real shell.

#![allow(clippy::unwrap_used)]

mod support;

use support::tostadas;

fn script(shell: &str) -> String {
    let output = tostadas().args(["completions", shell]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What bash offers for the last of these words.
#[cfg(unix)]
fn offered(line: &str) -> String {
    let ask = r#"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _tostadas tostadas "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[@]}""#;
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", &(script("bash") + ask), "bash"]).args(line.split(' '));
    String::from_utf8(bash.output().unwrap().stdout).unwrap().trim().to_owned()
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_options_and_values() {
    assert_eq!(offered("tostadas an"), "analyze");
    assert_eq!(offered("tostadas serve --no-"), "--no-open --no-strangers");
    assert_eq!(offered("tostadas completions z"), "zsh");
}

#[test]
fn each_shell_has_a_script_that_knows_the_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert!(script(shell).contains("public-url"), "{shell}");
    }
}

#[test]
fn an_unknown_shell_is_told_the_known_ones() {
    let output = tostadas().args(["completions", "csh"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("bash, elvish, fish"));
}

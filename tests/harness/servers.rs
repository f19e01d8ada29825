//! The servers of one session, all on 127.0.0.1: nginx as `nginx.conf` sets it up, and one that misbehaves.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use libtest_mimic::Failed;

use crate::transcript::find_installed;

const CONFIGURATION: &str = include_str!("nginx.conf");
/// A port that was free may be taken before nginx binds it.
const ATTEMPTS: usize = 5;

pub struct Servers {
    nginx: Child,
    /// Of nginx's two servers, and of the faulty one.
    ports: [u16; 3],
}

fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

impl Servers {
    /// nginx serves `folder/www`, and keeps its own files in `folder/nginx`.
    pub fn start(folder: &Path) -> Result<Servers, Failed> {
        let ((faulty, faulty_port), own) = (listen(), folder.join("nginx"));
        thread::spawn(move || misbehave(&faulty));
        fs::create_dir_all(&own).and_then(|()| fs::create_dir_all(folder.join("www")))?;
        fs::write(own.join("passwords"), "ci:{PLAIN}s3cret\n")?;
        for _ in 0..ATTEMPTS {
            let [first, second] = [listen(), listen()].map(|(_, port)| port);
            let text =
                CONFIGURATION.replace("FIRST_PORT", &first.to_string()).replace("SECOND_PORT", &second.to_string());
            fs::write(own.join("nginx.conf"), text)?;
            let mut command = Command::new(find_installed("nginx").ok_or("nginx is not installed")?);
            command.arg("-p").arg(&own).args(["-c", "nginx.conf", "-e", "error.log"]).stderr(Stdio::null());
            let mut servers = Servers { nginx: command.spawn()?, ports: [first, second, faulty_port] };
            while servers.nginx.try_wait()?.is_none() {
                // It writes this once it listens.
                if own.join("nginx.pid").exists() {
                    return Ok(servers);
                }
                thread::sleep(Duration::from_millis(5));
            }
        }
        Err(format!("nginx did not start: {}", fs::read_to_string(own.join("error.log"))?).into())
    }

    pub fn variables(&self) -> impl Iterator<Item = (String, String)> {
        let names = ["SERVER", "OTHER_SERVER", "FAULTY_SERVER"].into_iter();
        names.zip(self.ports).map(|(name, port)| (name.into(), format!("http://127.0.0.1:{port}")))
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        self.nginx.kill().and_then(|()| self.nginx.wait()).ok();
    }
}

/// Under `/cut` it sends a part of what it promises. Any other request is never answered.
fn misbehave(listener: &TcpListener) {
    let mut unanswered = Vec::new();
    for mut stream in listener.incoming().flatten() {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        if lines.collect::<String>().starts_with("GET /cut") {
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\nthe start").ok();
        } else {
            unanswered.push(stream);
        }
    }
}

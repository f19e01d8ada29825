//! A place that files are read from and written to by name: a folder, or an HTTP server.
//!
//! Credentials live in one header value. They are never part of a message, and never follow a redirect.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ureq::config::RedirectAuthHeaders;
use ureq::tls::{PemItem, RootCerts, TlsConfig};

use crate::disk::{self, variable};
use crate::error::Checked;

/// How long a server may be silent.
const PATIENCE: Duration = Duration::from_secs(30);
pub const MOST_CONNECTIONS: usize = 8;

pub enum Site {
    Folder(PathBuf),
    Server { url: String, authorisation: Option<String>, agent: ureq::Agent },
}

impl Site {
    /// `place` is a URL, or a path from `base`. With `credentials`, the variables of that name and `_TOKEN`, or
    /// `_USER` and `_PASSWORD`, are sent to a server.
    pub fn new(place: &str, base: &Path, credentials: Option<&str>) -> Checked<Site> {
        let (scheme, rest) = match place.split_once("://") {
            None => return Ok(Site::Folder(base.join(place))),
            Some(("file", path)) => return Ok(Site::Folder(decode(path).into())),
            Some((scheme @ ("http" | "https"), rest)) => (scheme, rest),
            Some((scheme, _)) => return Err(format!("not implemented: URLs that start with `{scheme}://`")),
        };
        // A password may hold a `/`, so where there is one, all up to the last `@` is kept out of messages.
        let is_login = |(login, _): &(&str, &str)| {
            let start = login.split('/').next().unwrap_or_default();
            start == *login || start.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_err())
        };
        let (login, rest) =
            rest.rsplit_once('@').filter(is_login).map_or((None, rest), |(login, rest)| (Some(login), rest));
        let secret = |suffix| variable(&format!("{}_{suffix}", credentials?));
        let login = secret("USER")
            .map(|user| format!("{user}:{}", secret("PASSWORD").unwrap_or_default()))
            .or(login.map(decode));
        let basic = login.map(|login| format!("Basic {}", BASE64.encode(login)));
        let authorisation = secret("TOKEN").map(|token| format!("Bearer {}", token.trim())).or(basic);
        Ok(Site::Server { url: format!("{scheme}://{}", rest.trim_end_matches('/')), authorisation, agent: agent()? })
    }

    pub fn is_server(&self) -> bool {
        matches!(self, Site::Server { .. })
    }

    /// Where `name` is. An empty name is the place itself.
    pub fn address(&self, name: &str) -> String {
        if name.is_empty() { self.to_string() } else { format!("{self}/{name}") }
    }

    /// Absent if there is no such file. One of more than `limit` bytes is an error.
    pub fn get(&self, name: &str, limit: u64) -> Checked<Option<Vec<u8>>> {
        let address = self.address(name);
        let failed = |cause: &dyn fmt::Display| format!("cannot read `{address}`: {cause}");
        let reader: Box<dyn Read> = match self {
            Site::Folder(_) => match disk::if_present(fs::File::open(&address)).map_err(|cause| failed(&cause))? {
                Some(file) => Box::new(file),
                None => return Ok(None),
            },
            Site::Server { agent, .. } => {
                let mut response = self.authorise(agent.get(&address)).call().map_err(|cause| failed(&cause))?;
                match response.status() {
                    status if status.is_success() => Box::new(response.into_body().into_reader()),
                    status if matches!(status.as_u16(), 404 | 410) => {
                        // A connection is used again only once its body has been read.
                        response.body_mut().read_to_vec().ok();
                        return Ok(None);
                    }
                    status => return Err(failed(&format_args!("the server answered {status}"))),
                }
            }
        };
        let mut bytes = Vec::new();
        let read = reader.take(limit.saturating_add(1)).read_to_end(&mut bytes);
        read.map_err(|cause| failed(&format_args!("it broke off after {} bytes: {cause}", bytes.len())))?;
        if bytes.len() as u64 > limit {
            return Err(failed(&format_args!("it is larger than {limit} bytes")));
        }
        Ok(Some(bytes))
    }

    pub fn require(&self, name: &str, limit: u64) -> Checked<Vec<u8>> {
        self.get(name, limit)?.ok_or_else(|| format!("there is no `{}`", self.address(name)))
    }

    pub fn put(&self, name: &str, bytes: &[u8]) -> Checked<()> {
        let address = self.address(name);
        let failed = |cause: &dyn fmt::Display| format!("cannot write `{address}`: {cause}");
        let Site::Server { agent, .. } = self else {
            return disk::place_file(address.as_ref(), bytes, disk::PLAIN).map_err(|cause| failed(&cause));
        };
        let mut response = self.authorise(agent.put(&address)).send(bytes).map_err(|cause| failed(&cause))?;
        response.body_mut().read_to_vec().ok();
        match response.status() {
            status if status.is_success() => Ok(()),
            status => Err(failed(&format_args!("the server answered {status}"))),
        }
    }

    fn authorise<Body>(&self, request: ureq::RequestBuilder<Body>) -> ureq::RequestBuilder<Body> {
        match self {
            Site::Server { authorisation: Some(value), .. } => request.header("authorization", value),
            _ => request,
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Site::Folder(folder) => folder.display().fmt(f),
            Site::Server { url, .. } => f.write_str(url),
        }
    }
}

fn decode(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into()
}

#[expect(deprecated, reason = "the other provider is a large C library, which takes minutes to build")]
fn agent() -> Checked<ureq::Agent> {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider).root_certs(authorities()?);
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("pxx/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .redirect_auth_headers(RedirectAuthHeaders::Never)
        .max_idle_connections_per_host(MOST_CONNECTIONS)
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE))
        .timeout_per_write(Some(PATIENCE));
    Ok(config.build().into())
}

/// Those of `SSL_CERT_FILE`, or else Mozilla's.
fn authorities() -> Checked<RootCerts> {
    let Some(path) = variable("SSL_CERT_FILE") else { return Ok(RootCerts::WebPki) };
    let bytes = fs::read(&path).map_err(|cause| format!("cannot read SSL_CERT_FILE, `{path}`: {cause}"))?;
    let certificate = |item| if let Ok(PemItem::Certificate(certificate)) = item { Some(certificate) } else { None };
    Ok(RootCerts::new_with_certs(&ureq::tls::parse_pem(&bytes).filter_map(certificate).collect::<Vec<_>>()))
}

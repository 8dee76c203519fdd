//! Which servers are trusted, and the certificate that we present. It accepts two kinds of certificate that Go accepts
//! and rustls by itself does not.

use std::{path::PathBuf, sync::Arc};

use kube::client::ConfigExt;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, InconsistentKeys, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    crypto::{CryptoProvider, ring::sign::any_supported_type},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
    sign::{CertifiedKey, SingleCertAndKey},
};

use super::failure::root_cause;

pub enum Trust {
    System,
    Authorities(Vec<CertificateDer<'static>>),
    /// The authorities in a file that is read again every minute, because the kubelet may replace it.
    RotatingFile(PathBuf),
    Anyone,
}

/// A client certificate with its key.
#[derive(Clone)]
pub struct Identity(Arc<CertifiedKey>);

impl Trust {
    /// The authorities in a PEM bundle, or those of the system if there is no bundle.
    pub fn from_pem(bundle: Option<Vec<u8>>) -> Result<Self, String> {
        let Some(bundle) = bundle else { return Ok(Self::System) };
        let authorities = certificates(&bundle).ok_or("the certificate authority holds no PEM certificate")?;
        Ok(Self::Authorities(authorities))
    }
}

impl Identity {
    pub fn from_pem(certificate: &[u8], key: &[u8]) -> Result<Self, String> {
        let chain = certificates(certificate).ok_or("the client certificate is not a PEM certificate")?;
        let key = PrivateKeyDer::from_pem_slice(key).map_err(|_| "the client key is not an unencrypted PEM key")?;
        let key = any_supported_type(&key)
            .map_err(|_| "the client key is not RSA of 2048 to 4096 bits, P-256, P-384 or Ed25519")?;
        let identity = CertifiedKey::new(chain, key);
        // Any other error is from rustls's parser, which refuses the X.509 v1 certificates that `openssl x509 -req`
        // makes. The API server accepts them, and it is the one to judge.
        if identity.keys_match() == Err(Error::InconsistentKeys(InconsistentKeys::KeyMismatch)) {
            return Err("the client key does not belong to the client certificate".to_owned());
        }
        Ok(Self(Arc::new(identity)))
    }
}

impl PartialEq for Identity {
    fn eq(&self, other: &Self) -> bool {
        self.0.cert == other.0.cert
    }
}

pub fn client_config(trust: &Trust, identity: Option<&Identity>) -> Result<ClientConfig, String> {
    let mut settings = kube::Config::new(http::Uri::default());
    // An empty list keeps the system's authorities from being loaded, which fails in an image that has none.
    settings.root_cert = (!matches!(trust, Trust::System)).then(Vec::new);
    settings.accept_invalid_certs = matches!(trust, Trust::Anyone);
    if let Trust::RotatingFile(path) = trust {
        settings.root_cert_file = Some(path.clone());
    }
    let mut config = settings.rustls_client_config().map_err(|error| root_cause(&error))?;
    if let Trust::Authorities(authorities) = trust {
        let verifier = AuthorityVerifier::new(authorities, config.crypto_provider().clone())?;
        config.dangerous().set_certificate_verifier(Arc::new(verifier));
    }
    if let Some(Identity(identity)) = identity {
        config.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(identity.clone()));
    }
    Ok(config)
}

fn certificates(pem: &[u8]) -> Option<Vec<CertificateDer<'static>>> {
    let found: Vec<_> = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>().ok()?;
    (!found.is_empty()).then_some(found)
}

/// The usual verifier, which also lets a server present one of the trusted authorities as its own certificate.
/// A server does so when its certificate is from `openssl req -x509`.
#[derive(Debug)]
struct AuthorityVerifier {
    authorities: Vec<CertificateDer<'static>>,
    usual: Arc<WebPkiServerVerifier>,
}

impl AuthorityVerifier {
    fn new(authorities: &[CertificateDer<'static>], provider: Arc<CryptoProvider>) -> Result<Self, String> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(authorities.iter().cloned());
        let usual = WebPkiServerVerifier::builder_with_provider(Arc::new(roots), provider).build();
        let usual = usual.map_err(|_| "the certificate authority holds no valid certificate")?;
        Ok(Self { authorities: authorities.to_vec(), usual })
    }
}

impl ServerCertVerifier for AuthorityVerifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.usual.verify_server_cert(certificate, intermediates, name, ocsp_response, now) {
            // The dates are checked before this error can arise, and the name only afterwards.
            Err(error) if is_authority_as_server(&error) && self.authorities.contains(certificate) => {
                verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
                Ok(ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}

fn is_authority_as_server(error: &Error) -> bool {
    let Error::InvalidCertificate(CertificateError::Other(other)) = error else { return false };
    matches!(other.0.downcast_ref(), Some(webpki::Error::CaUsedAsEndEntity))
}

//! A token in a file that someone else replaces, as the kubelet does with a ServiceAccount's.

use std::{fs, time::Duration};

use k8s_openapi::jiff::Timestamp;

use super::credential::Credential;

const READ_AGAIN_AFTER: Duration = Duration::from_secs(50);

pub struct TokenFile {
    path: String,
    /// It serves while the file cannot be read, as when a program has removed the file to limit its exposure.
    last_token: Option<String>,
}

impl TokenFile {
    pub fn new(path: String, fallback: Option<&str>) -> Self {
        Self { path, last_token: fallback.map(str::to_owned) }
    }

    pub fn credential(&mut self) -> Result<Credential, String> {
        let token = self.read().or_else(|why| self.last_token.clone().ok_or(why))?;
        let credential = Credential::bearer(&token, Timestamp::now().checked_add(READ_AGAIN_AFTER).ok())?;
        self.last_token = Some(token);
        Ok(credential)
    }

    fn read(&self) -> Result<String, String> {
        match fs::read_to_string(&self.path) {
            Ok(token) if token.trim().is_empty() => Err(format!("the token file {} is empty", self.path)),
            Ok(token) => Ok(token),
            Err(error) => Err(format!("cannot read the token file {}: {error}", self.path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_token_outlives_its_file_and_is_read_again_within_a_minute() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("token");
        let mut file = TokenFile::new(path.display().to_string(), None);
        assert!(file.credential().is_err());
        for token in ["first", "second"] {
            fs::write(&path, token).unwrap();
            assert_eq!(file.credential().unwrap().authorization.unwrap(), format!("Bearer {token}"));
        }

        fs::remove_file(&path).unwrap();
        let credential = file.credential().unwrap();
        assert_eq!(credential.authorization.unwrap(), "Bearer second");
        assert!(credential.expires.unwrap() < Timestamp::now() + Duration::from_secs(60));
    }
}

//! Reads and rewrites one user's `auth-provider` settings in a kubeconfig. This is the only place that writes to one.
//! As with kubectl, the file keeps its values and loses its comments.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde_json::{Map, Value};

use crate::gather::client::kubeconfig::decode;

const LOCK_ATTEMPTS: u32 = 20;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

pub struct SavedTokens {
    path: PathBuf,
    user: String,
    /// Held for its lock, which makes runs of this program take turns and which ends with the process.
    _turn: File,
}

/// The file that kubectl creates beside a kubeconfig while it writes. kubectl fails if it finds one, so ours is held
/// only for the write, and never while waiting for the network.
struct KubectlLock(PathBuf);

impl SavedTokens {
    /// Fails unless the file can be written.
    pub fn open(path: &Path, user: &str) -> Result<Self, String> {
        if !path.is_file() {
            return Err("it is not a regular file".to_owned());
        }
        let file = File::options().write(true).open(path).map_err(|error| error.to_string())?;
        // On Windows the lock would stop kubectl from reading. Where there are no locks, we are as safe as kubectl is.
        if cfg!(unix) {
            file.lock().ok();
        }
        Ok(Self { path: path.to_owned(), user: user.to_owned(), _turn: file })
    }

    /// The settings that are not empty, as the file has them now.
    pub fn settings(&self) -> Result<HashMap<String, String>, String> {
        let mut kubeconfig = self.read()?;
        let settings = self.settings_in(&mut kubeconfig)?.iter();
        let texts = settings.filter_map(|(name, value)| Some((name.clone(), value.as_str()?.to_owned())));
        Ok(texts.filter(|(_, text)| !text.is_empty()).collect())
    }

    pub fn save(&self, renewed: &[(&str, &str)]) -> Result<(), String> {
        // If the lock cannot be had, it has probably been left behind. To give up would lose the user's login.
        let _lock = KubectlLock::take(&self.path);
        // It is read again, so that a change made while the identity provider was answering is kept.
        let mut kubeconfig = self.read()?;
        let settings = self.settings_in(&mut kubeconfig)?;
        settings.extend(renewed.iter().map(|&(name, value)| (name.to_owned(), value.into())));
        let text = serde_saphyr::to_string(&kubeconfig).map_err(|_| "it cannot be written as YAML")?;
        overwrite(&self.path, text.into_bytes()).map_err(|error| error.to_string())
    }

    fn read(&self) -> Result<Value, String> {
        let bytes = fs::read(&self.path).map_err(|error| error.to_string())?;
        let kubeconfig = decode(&bytes).and_then(|text| serde_saphyr::from_str(&text).ok());
        kubeconfig.ok_or_else(|| "it is not a single YAML document".to_owned())
    }

    fn settings_in<'a>(&self, kubeconfig: &'a mut Value) -> Result<&'a mut Map<String, Value>, String> {
        let mut users = kubeconfig.get_mut("users").and_then(Value::as_array_mut).into_iter().flatten();
        let user = users.find(|user| user["name"] == self.user);
        let settings = user.and_then(|user| user.pointer_mut("/user/auth-provider/config")?.as_object_mut());
        settings.ok_or_else(|| format!("it has no auth-provider settings for the user {}", self.user))
    }
}

/// It writes in place, as kubectl does, so that a link, a mount, the owner and the mode all stay. The text is padded to
/// the old length and cut afterwards, so that a reader finds neither an empty file nor a tail of the old one.
fn overwrite(path: &Path, mut text: Vec<u8>) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let (length, old_length) = (text.len(), file.metadata()?.len() as usize);
    if length > old_length {
        // On a full disk this fails while the old text is still whole.
        file.seek(io::SeekFrom::End(0))?;
        file.write_all(&vec![b'\n'; length - old_length])?;
        file.rewind()?;
    }
    text.resize(length.max(old_length), b'\n');
    file.write_all(&text)?;
    file.set_len(length as u64)?;
    file.sync_all()
}

impl KubectlLock {
    fn take(kubeconfig: &Path) -> Option<Self> {
        let path = kubeconfig.with_added_extension("lock");
        for _ in 0..LOCK_ATTEMPTS {
            match File::create_new(&path) {
                Ok(_) => return Some(Self(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => thread::sleep(LOCK_PAUSE),
                Err(_) => break,
            }
        }
        None
    }
}

impl Drop for KubectlLock {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

//! The files in `IndexedDB`: one store, with each file's bytes under its path.

use game_shell::browser::FileChange;
use idb::{DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "sweepstack";
const VERSION: u32 = 1;
const FILES: &str = "files";

pub(super) struct Database(idb::Database);

impl Database {
    /// Opens it, and reads every file.
    pub(super) async fn open() -> Result<(Self, Vec<FileChange>), idb::Error> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                _ = database.create_object_store(FILES, ObjectStoreParams::new());
            }
        });
        let database = request.await?;
        let store =
            database.transaction(&[FILES], TransactionMode::ReadOnly)?.object_store(FILES)?;
        let paths = store.get_all_keys(None, None)?.into_future();
        let contents = store.get_all(None, None)?.into_future();
        let file = |(path, bytes): (JsValue, JsValue)| {
            Some(FileChange {
                path: path.as_string()?,
                bytes: Some(Uint8Array::new(&bytes).to_vec()),
            })
        };
        let files = paths.await?.into_iter().zip(contents.await?).filter_map(file).collect();
        Ok((Self(database), files))
    }

    /// Hands all of `changes` to the browser before it returns, so that they outlive the page. The
    /// future tells whether they were taken.
    pub(super) fn write(&self, changes: &[FileChange]) -> impl Future<Output = bool> + use<> {
        let mut transaction = self.commit(changes);
        // Awaiting it would end at the first error, and leave the later events without a listener.
        let is_taken = Promise::new(&mut |resolve, _| {
            let answer = |is_taken: bool| {
                let resolve = resolve.clone();
                move || _ = resolve.call1(&JsValue::NULL, &is_taken.into())
            };
            let (taken, refused) = (answer(true), answer(false));
            match &mut transaction {
                Ok(transaction) => {
                    transaction.on_complete(move |_| taken());
                    transaction.on_abort(move |_| refused());
                }
                Err(_) => refused(),
            }
        });
        async move {
            let is_taken = JsFuture::from(is_taken).await;
            // Its listeners go with it.
            drop(transaction);
            is_taken.is_ok_and(|answer| answer.is_truthy())
        }
    }

    fn commit(&self, changes: &[FileChange]) -> Result<idb::Transaction, idb::Error> {
        let transaction = self.0.transaction(&[FILES], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(FILES)?;
        let send = |FileChange { path, bytes }: &FileChange| match bytes {
            Some(bytes) => store.put(&Uint8Array::from(&bytes[..]), Some(&path.into())).map(drop),
            None => store.delete(JsValue::from(path)).map(drop),
        };
        // Half of a change could remove a journal whose replay was never written.
        if let Err(refusal) = changes.iter().try_for_each(send) {
            transaction.abort()?;
            return Err(refusal);
        }
        transaction.commit()
    }
}

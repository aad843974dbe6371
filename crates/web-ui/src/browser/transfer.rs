//! Files and text on their way between the player and the page.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::dom::{element, new_element, window};

/// All that is dropped at once is held in memory, of which a phone has little.
const MOST_MEGABYTES: f64 = 256.0;

/// The bytes stay with the browser until the page closes, as it does not tell when it has saved them.
pub(super) fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        let link: HtmlAnchorElement = new_element("a");
        link.set_href(&address);
        link.set_download(name);
        link.click();
    }
}

pub(super) fn chooser() -> HtmlInputElement {
    element("chooser")
}

/// A list is emptied once its event is over, but its files stay readable.
pub(super) fn files_in(list: Option<&FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|place| list.get(place))).collect()
}

/// The name and the bytes of each, or what to tell the player.
pub(super) async fn read(files: Vec<File>) -> Result<Vec<(String, Vec<u8>)>, String> {
    if files.iter().map(|file| file.size()).sum::<f64>() > MOST_MEGABYTES * 1024.0 * 1024.0 {
        return Err(format!("That is more than the limit of {MOST_MEGABYTES} MiB at a time."));
    }
    let mut read = Vec::new();
    for file in files {
        let name = file.name();
        let Ok(bytes) = JsFuture::from(file.array_buffer()).await else {
            return Err(format!("Cannot read {name}. If it is a folder, drop the files in it."));
        };
        read.push((name, Uint8Array::new(&bytes).to_vec()));
    }
    Ok(read)
}

/// There is none on a site without HTTPS.
fn clipboard() -> Result<Clipboard, JsValue> {
    let has_one = window().is_secure_context();
    has_one.then(|| window().navigator().clipboard()).ok_or(JsValue::NULL)
}

/// Where the browser refuses, the text is shown for the player to copy.
pub(super) async fn copy(text: String) {
    let written = async { JsFuture::from(clipboard()?.write_text(&text)).await };
    if written.await.is_err() {
        _ = window().prompt_with_message_and_default("Copy this:", &text);
    }
}

/// Where the browser refuses, the player is given a field to paste into.
pub(super) async fn paste() -> Option<String> {
    let read = async { JsFuture::from(clipboard()?.read_text()).await };
    match read.await {
        Ok(text) => text.as_string(),
        Err(_) => window().prompt_with_message("Paste here:").ok().flatten(),
    }
}

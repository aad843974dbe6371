//! What the scripts of the site call.

use game_shell::browser::{BrowserHost, JobWorker, PageSession};
use js_sys::{Array, Intl, Object, Reflect, WebAssembly};
use pixel_paint::FontFiles;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{element, window};
use super::events;
use super::page::{Page, change_page, with_page};
use super::saving::Saving;

/// Runs the game in this page. `worker_script` is the address of `worker.js`.
#[wasm_bindgen]
pub async fn start(
    worker_script: String,
    text_font: Vec<u8>,
    icon_font: Vec<u8>,
    fallback_font: Vec<u8>,
) -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let words = "Sweepstack has stopped. Reload the page to go on with your game.";
        element::<Element>("status").set_text_content(Some(words));
    }));
    FontFiles { text: text_font.leak(), icons: icon_font.leak(), fallback: fallback_font.leak() }
        .install();
    let host = BrowserHost::new(&time_zone(), entropy()?);
    let saving = Saving::load(&host, || change_page(|page| page.shell.look_again())).await;
    let location = window().location();
    let address = location.origin()? + &location.pathname()?;
    let shell = PageSession::open(&host, &location.search()?, &address).map_err(JsError::from)?;
    Page::open(host, shell, saving, worker_script);
    element::<Element>("status").set_text_content(None);
    events::listen_to_all();
    events::open_link();
    Ok(())
}

/// The objects of `records --json`, as a JSON array.
#[wasm_bindgen]
pub fn records() -> Result<String, JsError> {
    change_page(|page| page.shell.save());
    Ok(with_page(|page| page.shell.records())
        .ok_or(JsError::new("the game has yet to start"))??)
}

/// In a worker: the answer to a job, whose type is told by the function at `selector` in the module's table.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(selector: u32, job: &[u8]) -> Result<Vec<u8>, JsValue> {
    thread_local! {
        static WORKER: JobWorker = JobWorker::default();
    }
    let functions: WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
    let select = functions.get(selector)?;
    Ok(WORKER.with(|worker| worker.run(|| _ = select.call0(&JsValue::NULL), job)))
}

fn time_zone() -> String {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let zone = Reflect::get(&options, &"timeZone".into()).ok();
    zone.and_then(|zone| zone.as_string()).unwrap_or_default()
}

fn entropy() -> Result<u64, JsValue> {
    let mut bytes = [0; 8];
    window().crypto()?.get_random_values_with_u8_array(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

//! Headless Chromium, driven through `ChromeDriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use base64::Engine as _;
use serde_json::{Value, json};
use ureq::http::Response;
use ureq::{Agent, Body};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --window-size=1280,900";
const PATIENCE: Duration = Duration::from_mins(1);

/// A browser with an empty profile. It is closed when dropped.
pub struct Browser {
    driver: Child,
    agent: Agent,
    session: String,
}

impl Browser {
    /// The programs that it needs on `PATH`.
    pub const TOOLS: [&str; 2] = ["chromium", "chromedriver"];

    /// Starts one.
    pub fn start() -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut driver = command.spawn().expect("chromedriver starts");
        let output = BufReader::new(driver.stdout.as_mut().expect("its output is piped"));
        let ready = output.lines().map_while(Result::ok).find(|line| line.contains("successfully"));
        let ready = ready.expect("chromedriver names its port");
        let port = ready.rsplit(' ').next().unwrap_or_default().trim_end_matches('.');
        let config = Agent::config_builder().proxy(None).http_status_as_error(false).build();
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { driver, agent: config.into(), session };

        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has a root"))]
        let mut flags: Vec<&str> = FLAGS.split_whitespace().collect();
        // Chromium will not start as root with its sandbox on.
        #[cfg(unix)]
        flags.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let options = json!({ "binary": which::which("chromium").ok(), "args": flags });
        let wanted =
            json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
        let opened = browser.post("", &json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session.push('/');
        browser.session += opened["sessionId"].as_str().unwrap_or_default();
        browser
    }

    /// Any command of `WebDriver`. It must succeed.
    pub fn post(&self, path: &str, body: &Value) -> Value {
        value_of(path, self.agent.post(format!("{}{path}", self.session)).send_json(body))
    }

    /// Any question of `WebDriver`.
    pub fn get(&self, path: &str) -> Value {
        value_of(path, self.agent.get(format!("{}{path}", self.session)).call())
    }

    /// Any command of Chromium's own protocol.
    pub fn command(&self, name: &str, parameters: &Value) -> Value {
        self.post("/goog/cdp/execute", &json!({ "cmd": name, "params": parameters }))
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Has `script` run in every later page, before the page's own.
    pub fn prepare_pages(&self, script: &str) {
        self.command("Page.addScriptToEvaluateOnNewDocument", &json!({ "source": script }));
    }

    /// Goes to `address`, and waits for the first screen.
    pub fn visit(&self, address: &str) {
        self.post("/url", &json!({ "url": address }));
        self.until("performance.getEntriesByName('first-screen').length > 0");
    }

    /// Waits until a JavaScript expression is true.
    #[track_caller]
    pub fn until(&self, expression: &str) {
        self.wait_for(|| self.evaluate(expression) == true);
    }

    /// Waits until `holds`, and fails with the words of the page if it never does.
    #[track_caller]
    pub fn wait_for(&self, holds: impl Fn() -> bool) {
        let start = Instant::now();
        while !holds() {
            let words = || self.evaluate("document.body.innerText");
            assert!(start.elapsed() < PATIENCE, "it never came to pass: {}", words());
            thread::sleep(Duration::from_millis(25));
        }
    }

    /// Presses and releases the key of each character.
    pub fn press(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let actions: Vec<Value> = keys.chars().flat_map(stroke).collect();
        self.post(
            "/actions",
            &json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }),
        );
    }

    /// Becomes a phone of this size, with three pixels of the screen to each of the page's.
    pub fn become_phone(&self, width: u32, height: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 3, "mobile": true });
        self.command("Emulation.setDeviceMetricsOverride", &screen);
        self.command("Emulation.setTouchEmulationEnabled", &json!({ "enabled": true }));
    }

    /// A picture of the page, as a PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        let picture = self.command("Page.captureScreenshot", &json!({}));
        let text = picture["data"].as_str().unwrap_or_default();
        base64::engine::general_purpose::STANDARD.decode(text).expect("the picture is Base64")
    }

    /// The errors in the console since the last call.
    pub fn errors(&self) -> Vec<String> {
        let entries = self.post("/se/log", &json!({ "type": "browser" }));
        entries.as_array().into_iter().flatten().map(|it| it["message"].to_string()).collect()
    }
}

fn value_of(path: &str, response: Result<Response<Body>, ureq::Error>) -> Value {
    let mut response = response.expect("chromedriver answers");
    let mut answer: Value = response.body_mut().with_config().read_json().expect("it is JSON");
    assert!(response.status().is_success(), "{path}: {}", answer["value"]["message"]);
    answer["value"].take()
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session).call();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}

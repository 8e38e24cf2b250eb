//! Carries the page's questions to `tilestar::page` inside the browser, as the server does outside
//! it. Each worker of the page has one instance, which answers one question at a time.
#![cfg(target_arch = "wasm32")]

use tilestar::page::{self, Fields, Question, Reply};
use tilestar::{Settings, Tilestar};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's own function, by which a reply reaches the page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(json: &str);
}

/// The solver, with the tables that it has built so far.
#[wasm_bindgen]
pub struct Lab(Tilestar);

#[wasm_bindgen]
impl Lab {
    /// A solver with one thread, no cache and no tables yet.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self(Tilestar::new(Settings {
            memory_limit: page::MEMORY_BYTES,
            ..Settings::default()
        }))
    }

    /// The last reply to a question. Progress is posted as it comes. Replies and fields are JSON.
    pub fn ask(&self, question: &str, fields: &str) -> Result<String, JsError> {
        let question: Question = question.parse()?;
        let fields: Fields = serde_json::from_str(fields)?;
        let tilestar = page::watched(&self.0, &fields, |reply| post_message(&json(&reply)));
        Ok(json(&question.ask(&fields, &tilestar)))
    }
}

fn json(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("a reply's keys are text")
}

/// Whether the network's weights must be provided before a question is asked.
#[wasm_bindgen(js_name = needsWeights)]
pub fn needs_weights(question: &str, fields: &str) -> Result<bool, JsError> {
    let question: Question = question.parse()?;
    Ok(question.may_use_network(&serde_json::from_str(fields)?))
}

/// Hands over the file of the network's weights.
#[wasm_bindgen(js_name = provideWeights)]
pub fn provide_weights(file: Vec<u8>) {
    tilestar_solver::provide_weights(file);
}

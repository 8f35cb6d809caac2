//! The calls that show the screen: as a picture, as text, and as a description.

use super::Host;
use crate::machine::render::{channels, enlarged, icon};
use crate::ui::program::Button;
use serde_json::json;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The CRT effect is computed pixel by pixel, so its height is limited in order to keep up with the frames.
const TALLEST_CRT: usize = 1024;

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Host {
    /// The picture, if it has changed, for a screen `height` pixels high. Only the CRT effect enlarges it.
    pub fn paint(&mut self, height: usize) -> Option<Image> {
        let wanted = Some((self.machine.appearance(), height));
        if std::mem::replace(&mut self.painted, wanted) == wanted {
            return None;
        }
        let picture = self.machine.picture();
        let scale = if self.machine.crt {
            let scale = height.clamp(512, TALLEST_CRT).div_ceil(picture.height);
            scale.min(TALLEST_CRT / picture.height)
        } else {
            1
        };
        let bitmap = enlarged(&picture, scale, self.machine.crt);
        let opaque = |&pixel: &u32| {
            let [red, green, blue] = channels(pixel);
            [red, green, blue, u8::MAX]
        };
        Some(Image {
            width: bitmap.width,
            height: bitmap.height,
            rgba: bitmap.pixels.iter().flat_map(opaque).collect(),
        })
    }

    pub fn text(&self) -> String {
        self.machine.text()
    }

    /// The screen's `Description` as JSON, for screen readers and the page's buttons.
    pub fn description(&self) -> String {
        let description = self.machine.describe();
        let button = |Button {
                          label,
                          key,
                          is_main,
                      }| json!({ "key": key.name(), "label": label, "isMain": is_main });
        let json = json!({
            "narration": description.narration,
            "board": description.board,
            "isTyping": description.is_typing,
            "isBasic": description.is_basic,
            "isRunning": description.is_running,
            "buttons": Vec::from_iter(description.buttons.into_iter().map(button)),
        });
        json.to_string()
    }

    /// The page's icon, as a PNG file.
    pub fn icon() -> Vec<u8> {
        icon().to_png().unwrap_or_default()
    }
}

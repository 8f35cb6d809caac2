//! Shows a progress bar on the terminal during long work, and lets Ctrl-C stop the work.

use crate::desktop::interrupt;
use crate::puzzles::model::Progress;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How often the bar is updated. Work that ends sooner than this shows no bar.
const INTERVAL: Duration = Duration::from_millis(200);
const SPINNER_TEMPLATE: &str = "{spinner} {human_pos} steps in {elapsed} (Ctrl-C stops)";
const BAR_TEMPLATE: &str = "{wide_bar} {percent}% in {elapsed} (Ctrl-C stops)";

pub fn with_bar<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let (progress, bar) = (&Progress::default(), ProgressBar::no_length());
    let handle = bar.clone();
    interrupt::exit_at_once(move || handle.finish_and_clear());
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = progress.read();
                let template = if total.is_some() {
                    BAR_TEMPLATE
                } else {
                    SPINNER_TEMPLATE
                };
                let style = ProgressStyle::with_template(template);
                bar.set_style(style.expect("the templates are well formed"));
                if let Some(total) = total {
                    bar.set_length(total);
                }
                bar.set_position(done);
            }
            if bar.position() > 0 {
                bar.finish_and_clear();
            }
        });
        work(progress)
    })
}

//! The program behind `beebtrack show`, which displays a teletext page or a VDU stream from a file.

use super::carousel::Carousel;
use crate::beeb::Writer;
use crate::beeb::teletext::header;
use crate::input::Input;
use crate::programs::clock::TeletextClock;
use crate::ui::draw::Display;
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::program::{HostReply, HostRequest, Io, Program};
use jiff::civil::DateTime;

pub struct Viewer {
    /// The page's subpages. It is `None` for a VDU stream, which is on the screen already.
    carousel: Option<Carousel>,
    display: Display,
    clock: TeletextClock,
}

impl Viewer {
    pub fn new(carousel: Option<Carousel>, start_time: DateTime) -> Self {
        Self {
            carousel,
            display: Display::default(),
            clock: TeletextClock::new(start_time),
        }
    }

    pub fn pass_time(&mut self, frames: u64) {
        self.clock.frames += frames;
        if let Some(carousel) = &mut self.carousel {
            carousel.pass_time(frames);
        }
    }
}

impl Program for Viewer {
    fn input(&mut self, input: Input, io: &mut Io) {
        let action = Keymap::of(KeyContext::Viewer).action(input);
        if let Some(carousel) = self.carousel.as_mut().filter(|_| input.is_press()) {
            carousel.linger();
        }
        match (action, &mut self.carousel) {
            (Some(Action::Leave | Action::Quit), _) => io.requests.push(HostRequest::Quit),
            (Some(action), Some(carousel)) => carousel.act(action),
            _ => {}
        }
    }

    fn reply(&mut self, reply: HostReply, _: &mut Io) {
        if let Some(carousel) = &mut self.carousel {
            carousel.announce(reply.into_text());
        }
    }

    fn tick(&mut self, _: &mut Io) {
        self.pass_time(1);
    }

    fn draw(&mut self, out: &mut Writer) {
        if let Some(carousel) = &self.carousel {
            let mut page = carousel.page();
            header::fill(&mut page[0], carousel.subpage().number, self.clock.now());
            self.display.show_page(&page, None, out);
        }
    }

    fn is_idle(&self) -> bool {
        true
    }
}

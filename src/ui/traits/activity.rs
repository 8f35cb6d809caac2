//! The trait of anything that fills the player's screen and takes its keys.

use crate::beeb::Writer;
use crate::input::{Input, PointerPhase};
use crate::ui::draw::{Point, Scene};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::program::{Description, Io};

/// Something that the viewer is doing: watching a search, playing a game, or X-raying a program.
pub trait Activity {
    /// Which keys apply now.
    fn context(&self) -> KeyContext;

    /// Takes a press that only interrupts it, or that answers a question it has asked. Returns whether it did.
    fn intercept(&mut self, _input: Input, _action: Option<Action>, _out: &mut Writer) -> bool {
        false
    }

    /// Takes any other key or click. `action` is what the key means in the present context.
    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io);

    /// Follows the pointer after a press. Returns whether the screen has changed.
    fn drag(&mut self, _phase: PointerPhase, _at: Point, _out: &mut Writer) -> bool {
        false
    }

    /// Moves on by a frame. Returns whether the screen has changed.
    fn tick(&mut self, out: &mut Writer) -> bool;

    /// Whether nothing will change until a key is pressed.
    fn is_idle(&self) -> bool;

    /// Adds whatever the picture shows and its narration does not say.
    fn describe(&self, _description: &mut Description) {}

    /// Draws everything but the row of keys.
    fn draw(&mut self, scene: &mut Scene);
}

//! Text that the platform draws with its own fonts.

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SystemText {
    /// The text is a single line.
    pub text: String,
    pub is_bold: bool,
    /// The type is this many pixels high.
    pub pixels: u16,
}

impl SystemText {
    /// Gives the size of a picture with the text in its middle. It has wide margins, because marks
    /// and swashes reach well beyond a line.
    pub fn picture_size(&self, width: f32) -> [usize; 2] {
        [width.ceil() as usize + usize::from(self.pixels), 2 * usize::from(self.pixels)]
    }

    /// Gives the baseline's distance from the top of the picture.
    pub fn baseline(&self) -> f32 {
        (1.35 * f32::from(self.pixels)).round()
    }
}

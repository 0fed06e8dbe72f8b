//! Text that the platform draws with its own fonts.

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Phrase {
    /// One line.
    pub text: String,
    pub is_bold: bool,
    /// The size of the type.
    pub pixels: u16,
}

impl Phrase {
    /// For its picture, in whose middle it stands. Marks and swashes reach well beyond a line.
    pub fn picture_size(&self, width: f32) -> [usize; 2] {
        [width.ceil() as usize + usize::from(self.pixels), 2 * usize::from(self.pixels)]
    }

    /// From the top of its picture.
    pub fn baseline(&self) -> f32 {
        (1.35 * f32::from(self.pixels)).round()
    }
}

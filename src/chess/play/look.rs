//! How every board looks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BoardLook {
    pub colours: Colours,
    pub pieces: PieceStyle,
    pub hides_coordinates: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Green,
    Brown,
    Blue,
    Grey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceStyle {
    #[default]
    Classic,
    Celtic,
    Spatial,
}

impl Colours {
    pub const ALL: [Self; 4] = [Self::Green, Self::Brown, Self::Blue, Self::Grey];
}

impl PieceStyle {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Celtic, Self::Spatial];
}

//! `delvegen presets`

use delvegen::recipe::PRESETS;

use crate::failure::Result;
use crate::output;

pub fn run() -> Result {
    let width = PRESETS.iter().map(|preset| preset.name.len()).max().unwrap_or_default();
    PRESETS.iter().try_for_each(|preset| output::print(format!("{:width$}  {}\n", preset.name, preset.summary())))
}

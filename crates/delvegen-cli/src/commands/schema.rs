//! `delvegen schema`

use delvegen::Recipe;

use crate::failure::Result;
use crate::output;

pub fn run() -> Result {
    output::print(format!("{:#}\n", Recipe::schema()))
}

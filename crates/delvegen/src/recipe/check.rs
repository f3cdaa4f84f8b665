//! Checks each value of a recipe by itself.

use super::conform::{Nulls, conform};
use super::{Recipe, Shapes, limits};
use crate::Error;

impl Recipe {
    /// Refuses values that are faulty whatever the rest of the recipe says.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.check_rules()?;
        conform(&mut self.to_value()?, Nulls::NotNumbers)
    }

    /// The checks that a schema cannot state.
    pub(super) fn check_rules(&self) -> Result<(), Error> {
        self.check_area()?;
        self.check_weights()?;
        self.check_names()?;
        self.check_regions()
    }

    pub(crate) fn check_area(&self) -> Result<(), Error> {
        let Some((width, height)) = self.width.zip(self.height).map(|(width, height)| (width.high, height.high)) else {
            return Ok(());
        };
        let has_valid_sides = limits::MAP_SIDE.contains(&width) && limits::MAP_SIDE.contains(&height);
        if has_valid_sides && u64::from(width) * u64::from(height) > limits::MAP_AREA {
            let message = format!("{width} x {height} is more than the limit of {} tiles", limits::MAP_AREA);
            let help = format!("at this width, the height can be up to {}", limits::MAP_AREA / u64::from(width));
            return Err(Error::invalid("height", message).with_keys(["width"]).with_help(help));
        }
        Ok(())
    }

    fn check_weights(&self) -> Result<(), Error> {
        let all_zero =
            |key| Err(Error::invalid(key, "every weight is 0").with_help("give at least one a weight above 0"));
        if self.rooms.shapes == Shapes::default() {
            return all_zero("rooms.shapes".to_owned());
        }
        let mut tables = self.spawn.iter().map(|spawn| &spawn.table);
        match tables.position(|table| !table.is_empty() && table.iter().all(|choice| choice.weight == 0.0)) {
            Some(index) => all_zero(format!("spawn[{index}].table")),
            None => Ok(()),
        }
    }

    fn check_names(&self) -> Result<(), Error> {
        let missing = |key: String| Err(Error::invalid(key, "this key is missing"));
        for (index, special) in self.special.iter().enumerate() {
            special.check_start(index)?;
            special.check_place(index)?;
            special.check_size(index)?;
            if special.role == "normal" {
                let message = format!("the role {:?} is given by the generator itself", special.role);
                return Err(Error::invalid(format!("special[{index}].role"), message)
                    .with_help("choose another name, or put its prefabs in rooms.prefabs"));
            }
        }
        if let Some(index) = self.prefab.iter().position(|prefab| prefab.name.is_empty() && prefab.file.is_none()) {
            return missing(format!("prefab[{index}].name"));
        }
        if let Some(index) = self.terrain.iter().position(|terrain| terrain.name.is_empty()) {
            return missing(format!("terrain[{index}].name"));
        }
        for (index, spawn) in self.spawn.iter().enumerate() {
            if spawn.kind.is_empty() && spawn.table.is_empty() {
                return missing(format!("spawn[{index}].kind"));
            }
            if let Some(row) = spawn.table.iter().position(|choice| choice.kind.is_empty()) {
                return missing(format!("spawn[{index}].table[{row}].kind"));
            }
        }
        Ok(())
    }
}

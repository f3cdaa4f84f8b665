//! The keys that do nothing in a recipe with regions.

use super::ignored_by_layout;
use crate::Warning;
use crate::recipe::schema::SCHEMA;
use crate::recipe::{Layout, Recipe, RegionOrder};

impl Recipe {
    pub(super) fn unused_region_keys(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (index, region) in self.region.iter().enumerate() {
            let (table, schema) =
                (serde_json::to_value(region).unwrap_or_default(), &SCHEMA["properties"]["region"]["items"]);
            let layout = region.layout.as_ref().unwrap_or(&self.layout).kind();
            ignored_by_layout(&table, schema, &format!("region[{index}]."), &[layout], &mut warnings);
        }
        let have_layouts = !self.region.is_empty() && self.region.iter().all(|region| region.layout.is_some());
        if have_layouts && self.layout != Layout::default() {
            let warning = Warning::new("each region has a layout of its own, so this table does nothing");
            warnings.push(warning.with_keys(["layout"]).with_help("remove it"));
        }
        if self.region.len() < 2 && self.region_order != RegionOrder::default() {
            let warning = Warning::new("there are no regions to put in order");
            warnings.push(warning.with_keys(["region_order"]).with_help("remove it, or add [[region]] tables"));
        }
        warnings
    }
}

//! Makes recipes whole when a game is exported, since prefab files cannot be read from inside its pack.

use delvegen::Recipe;
use delvegen_formats::RecipeSource;
use godot::classes::{EditorExportPlugin, EditorPlugin, IEditorExportPlugin, IEditorPlugin};
use godot::prelude::*;

use crate::error::attempt;
use crate::files;

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct DelvegenEditorPlugin {
    packer: Option<Gd<DelvegenPacker>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for DelvegenEditorPlugin {
    fn enter_tree(&mut self) {
        let packer = DelvegenPacker::new_gd();
        self.base_mut().add_export_plugin(&packer);
        self.packer = Some(packer);
    }

    fn exit_tree(&mut self) {
        if let Some(packer) = self.packer.take() {
            self.base_mut().remove_export_plugin(&packer);
        }
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
struct DelvegenPacker {
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for DelvegenPacker {
    fn get_name(&self) -> GString {
        "Delvegen".into()
    }

    fn export_file(&mut self, path: GString, _type: GString, _features: PackedStringArray) {
        if let Some(whole) = with_prefabs_inlined(&path.to_string()) {
            self.base_mut().skip();
            self.base_mut().add_file(&path, &whole.to_json().as_bytes().into(), false);
        }
    }

    fn customize_resource(&mut self, _resource: Gd<Resource>, _path: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _scene: Gd<Node>, _path: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}

/// None for every file but a recipe that names prefab or graph files.
fn with_prefabs_inlined(path: &str) -> Option<Recipe> {
    let text = matches!(RecipeSource::of(path), Ok(RecipeSource::File)).then(|| files::read_text(path).ok())??;
    let mut recipe = Recipe::parse(&text).ok().filter(delvegen_formats::names_files)?;
    attempt(|| delvegen_formats::inline_prefabs(&mut recipe, files::folder_of(path)))?;
    Some(recipe)
}

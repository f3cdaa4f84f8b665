//! Warnings as Godot has them: a line in the debugger, and details on request.

use delvegen::Warning;
use godot::prelude::*;

/// The same as a script's `push_warning`.
pub fn report(warnings: &[Warning]) {
    for warning in warnings {
        godot_warn!("delvegen: {warning}");
    }
}

/// A setting that does nothing, or less than it asks for.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenWarning {
    /// The whole message: where, what is amiss, and what to change.
    #[var(no_set)]
    message: GString,
    /// The keys that it is about, the likeliest one to change first.
    #[var(no_set)]
    keys: PackedStringArray,
    /// The line of the recipe's text, from 1, or 0 if there is none.
    #[var(no_set)]
    line: i64,
}

impl DelvegenWarning {
    pub fn of(warning: &Warning) -> Gd<Self> {
        Gd::from_object(Self {
            message: warning.to_string().as_str().into(),
            keys: warning.keys().iter().map(GString::from).collect(),
            line: warning.location().map_or(0, |place| place.line as i64),
        })
    }
}

#[godot_api]
impl IRefCounted for DelvegenWarning {
    fn to_string(&self) -> GString {
        self.message.clone()
    }
}

//! The `roles` by which a terrain, a spawn or a key selects rooms.

use crate::dungeon::{Glossary, Name};
use crate::recipe::{Layout, Special, nearest};
use crate::{Error, Recipe};

#[derive(Clone, Debug)]
pub(crate) struct Roles(Vec<Name>);

impl Roles {
    /// Refuses a role that no room has on any level, since it can only be a slip.
    pub fn new(roles: &[String], key: &str, recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        if let Some(role) = roles.iter().find(|role| !has_role(recipe, role, |_| true)) {
            let mut known: Vec<&str> = known_roles(recipe, |_| true).collect();
            known.sort();
            known.dedup();
            let help = match nearest(role, &known) {
                Some(nearest) => format!("did you mean {nearest:?}?"),
                None if recipe.layout.nodes().any(|node| node.name == *role) => {
                    format!("that is a room's name, so give its node role = {role:?}")
                }
                None => format!("add a [[special]] with this role, or use one of {known:?}"),
            };
            return Err(Error::invalid(key, format!("no room has the role {role:?}")).with_help(help));
        }
        Ok(Self(roles.iter().map(|role| glossary.name(role)).collect()))
    }

    pub fn are_given(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a room of this role is named or, where none is, `otherwise`.
    pub fn admit(&self, role: Name, otherwise: bool) -> bool {
        if self.are_given() { self.0.contains(&role) } else { otherwise }
    }
}

/// Whether a room can have this role, counting only the specials that `counts` picks.
pub(crate) fn has_role(recipe: &Recipe, role: &str, counts: impl Fn(&Special) -> bool) -> bool {
    // A layout of the user's own may give any role.
    matches!(recipe.layout, Layout::Custom) || known_roles(recipe, counts).any(|known| known == role)
}

fn known_roles(recipe: &Recipe, counts: impl Fn(&Special) -> bool) -> impl Iterator<Item = &str> {
    let specials = recipe.special.iter().filter(move |special| counts(special)).map(|special| special.role.as_str());
    ["start", "normal"].into_iter().chain(specials).chain(recipe.layout.roles())
}

//! Records as the package's dataclasses. The generated file at the end calls these macros.

use delvegen::record;
use pyo3::exceptions::PyKeyError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::values::{Object, ToPython, tuple};

/// An enum is its name in files.
macro_rules! word {
    ($name:ident) => {
        impl ToPython for delvegen::$name {
            fn to_python(self, py: Python<'_>) -> Object<'_> {
                self.name().to_python(py)
            }
        }
    };
}

macro_rules! record {
    ($name:ident: $($field:ident),*) => {
        impl ToPython for record::$name<'_> {
            fn to_python(self, py: Python<'_>) -> Object<'_> {
                static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
                let (object, fields) = blank(CLASS.import(py, "delvegen._records", stringify!($name))?)?;
                $(fields.set_item(intern!(py, stringify!($field)), self.$field().to_python(py)?)?;)*
                Ok(object)
            }
        }
    };
}

macro_rules! lists {
    ($($name:ident),*) => {
        /// The dungeon's list of this name, as a tuple.
        pub fn list<'py>(py: Python<'py>, dungeon: &delvegen::Dungeon, name: &str) -> Object<'py> {
            match name {
                $(stringify!($name) => tuple(py, record::$name(dungeon)),)*
                _ => Err(PyKeyError::new_err(name.to_owned())),
            }
        }
    };
}

/// An object with no fields yet, and its `__dict__`. A frozen dataclass's own `__init__` takes many times as long.
fn blank<'py>(class: &Bound<'py, PyType>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
    static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = class.py();
    let new = NEW.get_or_try_init(py, || py.get_type::<PyAny>().getattr("__new__").map(Bound::unbind))?;
    let object = new.bind(py).call1((class,))?;
    let fields = object.getattr(intern!(py, "__dict__"))?.cast_into()?;
    Ok((object, fields))
}

include!("records.g.rs");

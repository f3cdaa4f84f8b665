//! The fields of records as the package's own types. A large level has tens of thousands, so few run Python code.

use delvegen::recipe::Properties;
use delvegen::record::List;
use delvegen::{Point, Rect};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use serde_json::Value;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A type that a record's field may have.
pub trait ToPython {
    fn to_python(self, py: Python<'_>) -> Object<'_>;
}

macro_rules! as_pyo3_does {
    ($($type:ty),*) => {$(
        impl ToPython for $type {
            fn to_python(self, py: Python<'_>) -> Object<'_> {
                self.into_bound_py_any(py)
            }
        }
    )*};
}
as_pyo3_does!(bool, i32, u32, char, &str, String);

impl ToPython for Point {
    fn to_python(self, py: Python<'_>) -> Object<'_> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        named_tuple(CLASS.import(py, "delvegen._geometry", "Point")?, &[self.x, self.y])
    }
}

impl ToPython for Rect {
    fn to_python(self, py: Python<'_>) -> Object<'_> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        named_tuple(CLASS.import(py, "delvegen._geometry", "Rect")?, &[self.x, self.y, self.width, self.height])
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python(self, py: Python<'_>) -> Object<'_> {
        self.map_or_else(|| Ok(py.None().into_bound(py)), |value| value.to_python(py))
    }
}

impl<T: ToPython> ToPython for List<T> {
    fn to_python(self, py: Python<'_>) -> Object<'_> {
        tuple(py, self.into_iter())
    }
}

impl ToPython for &Properties {
    fn to_python(self, py: Python<'_>) -> Object<'_> {
        dict(py, self).map(Bound::into_any)
    }
}

pub fn tuple(py: Python<'_>, items: impl Iterator<Item: ToPython>) -> Object<'_> {
    let items: List<_> = items.map(|item| item.to_python(py)).collect::<PyResult<_>>()?;
    PyTuple::new(py, items).map(Bound::into_any)
}

/// A tuple of steps, or `None` where there is no way.
pub fn steps(py: Python<'_>, steps: Option<Vec<Point>>) -> Object<'_> {
    steps.map(List::from_vec).to_python(py)
}

/// What a `NamedTuple`'s `_make` does.
fn named_tuple<'py>(class: &Bound<'py, PyType>, numbers: &[i32]) -> Object<'py> {
    static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = class.py();
    let new = NEW.get_or_try_init(py, || py.get_type::<PyTuple>().getattr("__new__").map(Bound::unbind))?;
    new.bind(py).call1((class, PyTuple::new(py, numbers)?))
}

fn dict<'a, 'py>(
    py: Python<'py>,
    entries: impl IntoIterator<Item = (&'a String, &'a Value)>,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    entries.into_iter().try_for_each(|(name, value)| dict.set_item(name, plain(py, value)?))?;
    Ok(dict)
}

fn plain<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => py.None().into_bound_py_any(py),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Number(number) if number.is_f64() => number.as_f64().into_bound_py_any(py),
        Value::Number(number) => number.as_i128().into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            items.iter().map(|item| plain(py, item)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Object(entries) => dict(py, entries).map(Bound::into_any),
    }
}

//! The core's errors and warnings as Python's.

use delvegen::{Error, ErrorKind, Warning};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

pub type Result<T> = std::result::Result<T, Failure>;

/// An error on its way to Python, with the seed that met it.
pub struct Failure {
    pub error: Error,
    pub seed: Option<u64>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, seed: None }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Error::new(ErrorKind::Invalid, error.to_string()).into()
    }
}

impl From<Failure> for PyErr {
    fn from(Failure { error, seed }: Failure) -> Self {
        let place = error.location().map(|place| (place.line, place.column));
        let parts = (error.kind().name(), error.to_string(), error.reason(), error.keys(), error.help(), place, seed);
        Python::attach(|py| {
            let built = py.import("delvegen._errors").and_then(|errors| errors.call_method1("from_core", parts));
            built.map_or_else(|failed| failed, PyErr::from_value)
        })
    }
}

pub fn python_warnings<'py>(py: Python<'py>, warnings: &[Warning]) -> PyResult<Bound<'py, PyTuple>> {
    let convert = |warning: &Warning| {
        let place = warning.location().map(|place| (place.line, place.column));
        let parts = (warning.to_string(), warning.reason(), warning.keys(), warning.help(), place);
        py.import("delvegen._errors")?.call_method1("warning_from_core", parts)
    };
    PyTuple::new(py, warnings.iter().map(convert).collect::<PyResult<Vec<_>>>()?)
}

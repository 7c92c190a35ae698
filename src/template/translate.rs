//! The filter `t`, through which a template prints a message of the catalogue.

use std::sync::Arc;

use tera::{Kwargs, State, Tera, TeraResult, Value};

use crate::language::{Argument, Catalogue};

pub fn register(tera: &mut Tera, catalogue: Arc<Catalogue>) {
    tera.register_filter("t", move |id: &str, given: Kwargs, _: &State| -> TeraResult<String> {
        let mut arguments = Vec::new();
        for (name, value) in given.iter() {
            arguments.push((name.as_str().unwrap_or_default(), argument(value)?));
        }
        catalogue.format(id, arguments).map_err(|error| tera::Error::message(error.message()))
    });
}

fn argument(value: &Value) -> TeraResult<Argument<'_>> {
    if let Some(text) = value.as_str() {
        return Ok(Argument::Text(text));
    }
    if let Some(switch) = value.as_bool() {
        return Ok(Argument::Text(if switch { "yes" } else { "no" }));
    }
    let cause = || format!("a message takes text, numbers and switches, and this is {}", value.name());
    value.as_f64().map(Argument::Number).ok_or_else(|| tera::Error::message(cause()))
}

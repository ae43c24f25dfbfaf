//! Holds every exchange in the tests to the OpenAPI document.

use std::sync::LazyLock;

use serde_json::Value;

static DOCUMENT: LazyLock<Value> = LazyLock::new(|| toml::from_str(include_str!("../../../openapi.toml")).unwrap());

const GENERAL_REFUSALS: [&str; 5] = ["invalid", "signed_out", "too_large", "internal", "busy"];

pub fn check(method: &str, path: &str, request: &Value, status: u16, answer: &Value) {
    let operation = &DOCUMENT["paths"][path.split('?').next().unwrap()][method.to_lowercase()];
    let schema = |holder: &Value| resolve(holder)["content"]["application/json"]["schema"].clone();
    if let Some(code) = answer["error"]["code"].as_str() {
        conform(answer, &schema(&DOCUMENT["components"]["responses"]["Refusal"]));
        let listed = match operation["description"].as_str() {
            _ if operation.is_null() => ["no_route", "wrong_method"].contains(&code),
            Some(text) => text.split(';').any(|part| part.contains(&status.to_string()) && part.contains(code)),
            None => false,
        };
        assert!(listed || GENERAL_REFUSALS.contains(&code), "{method} {path} does not document {status} {code}");
        return;
    }
    let response = &operation["responses"][status.to_string()];
    assert!(!response.is_null(), "{method} {path} does not document {status}");
    conform(request, &schema(&operation["requestBody"]));
    conform(answer, &schema(response));
}

fn resolve(value: &Value) -> &Value {
    value["$ref"].as_str().map_or(value, |target| DOCUMENT.pointer(&target[1..]).expect(target))
}

fn conform(value: &Value, schema: &Value) {
    let schema = resolve(schema);
    let kind = match value {
        Value::Null => None,
        Value::Bool(_) => Some("boolean"),
        Value::Number(_) => Some("integer"),
        Value::String(_) => Some("string"),
        Value::Array(_) => Some("array"),
        Value::Object(_) => Some("object"),
    };
    assert_eq!(kind, schema["type"].as_str(), "{value} against {schema}");
    assert!(schema["enum"].as_array().is_none_or(|values| values.contains(value)), "{value} against {schema}");
    for name in schema["required"].as_array().into_iter().flatten() {
        assert!(value.get(name.as_str().unwrap()).is_some(), "{value} lacks {name}");
    }
    for item in value.as_array().into_iter().flatten() {
        conform(item, &schema["items"]);
    }
    if let (Some(fields), Some(properties)) = (value.as_object(), schema.get("properties")) {
        for (name, field) in fields {
            conform(field, &properties[name]);
        }
    }
}

//! How the X-ray writes a call.

use crate::debug::{CallRecord, Debuggee};

/// Writes a call's arguments, as in `5,2`.
pub fn arguments<D: Debuggee>(call: &CallRecord) -> String {
    Vec::from_iter(call.arguments.iter().map(D::show)).join(",")
}

/// Writes a call, as in `FNc(5,2)`.
pub fn call_name<D: Debuggee>(debuggee: &D, call: &CallRecord) -> String {
    let name = debuggee.routine_name(call.routine);
    if call.arguments.is_empty() {
        name
    } else {
        format!("{name}({})", arguments::<D>(call))
    }
}

/// Writes a call with its result, as in `FNc(5,2) = 10`. A call that has no result yet is only named.
pub fn call_and_result<D: Debuggee>(debuggee: &D, call: &CallRecord) -> String {
    match &call.result {
        Some(result) => format!("{} = {}", call_name(debuggee, call), D::show(result)),
        None => call_name(debuggee, call),
    }
}

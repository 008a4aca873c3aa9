//! Jobs.

#[cfg(feature = "worker")]
pub(super) fn register(_registry: &mut super::Registry) {}

//! Where these settings stand in the file.

use crate::settings::About;

pub(super) const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "blocks", name, label, help }
}

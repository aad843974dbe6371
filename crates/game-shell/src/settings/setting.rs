//! What one setting is.

/// A setting's place in the file, its words on screen and its values. Every value is held as a number.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    /// Empty for the top of the file.
    pub(crate) table: &'static str,
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: Kind,
    pub(crate) default: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Switch,
    Number {
        least: u32,
        most: u32,
        /// What an arrow key adds.
        step: u32,
        unit: &'static str,
        /// What 0 is called, where it has a meaning of its own.
        zero: Option<&'static str>,
    },
    Choice(&'static [&'static str]),
}

impl Kind {
    pub(crate) const fn number(least: u32, most: u32, step: u32, unit: &'static str) -> Self {
        Self::Number { least, most, step, unit, zero: None }
    }

    pub(crate) const fn number_or(
        zero: &'static str,
        most: u32,
        step: u32,
        unit: &'static str,
    ) -> Self {
        Self::Number { least: 0, most, step, unit, zero: Some(zero) }
    }
}

impl Setting {
    /// `value` as the screens show it.
    pub(crate) fn show(&self, value: u32) -> String {
        match self.kind {
            Kind::Switch => if value == 0 { "off" } else { "on" }.to_owned(),
            Kind::Number { zero: Some(zero), .. } if value == 0 => zero.to_owned(),
            Kind::Number { unit, .. } => format!("{value}{unit}"),
            Kind::Choice(names) => names[value as usize].replace('-', " "),
        }
    }

    /// The next value up or down. Numbers stop at their ends; the rest go round.
    pub(crate) fn adjusted(&self, value: u32, up: bool) -> u32 {
        match self.kind {
            Kind::Switch => u32::from(value == 0),
            Kind::Number { step, .. } => {
                self.limited(if up { value + step } else { value.saturating_sub(step) })
            }
            Kind::Choice(names) => {
                (value + if up { 1 } else { names.len() as u32 - 1 }) % names.len() as u32
            }
        }
    }

    /// The nearest value that is allowed.
    pub(crate) fn limited(&self, value: u32) -> u32 {
        match self.kind {
            Kind::Switch => value.min(1),
            Kind::Number { least, most, .. } => value.clamp(least, most),
            Kind::Choice(names) => value.min(names.len() as u32 - 1),
        }
    }

    /// The allowed values, to finish the sentence "it must be…".
    pub(crate) fn allowed(&self) -> String {
        match self.kind {
            Kind::Switch => "true or false".to_owned(),
            Kind::Number { least, most, .. } => format!("a whole number from {least} to {most}"),
            Kind::Choice(names) => format!("one of \"{}\"", names.join("\", \"")),
        }
    }
}

//! What one setting is.

use super::values::{Change, Settings, Value};

/// A setting whose values are of type `T`.
pub(crate) struct Setting<T> {
    about: About,
    kind: Kind,
    default: T,
}

/// A setting's place in the file, and its words on screen.
pub(crate) struct About {
    /// Empty for the top of the file.
    pub(crate) table: &'static str,
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
}

/// The values that a setting allows.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Switch,
    Number(Numbers),
    /// It gives the names, in order.
    Choice(fn() -> Vec<&'static str>),
}

#[derive(Clone, Copy)]
pub(crate) struct Numbers {
    pub(crate) least: u32,
    pub(crate) most: u32,
    /// What an arrow key adds.
    pub(crate) step: u32,
    pub(super) unit: &'static str,
    /// What 0 is called, where it has a meaning of its own.
    pub(super) zero: Option<&'static str>,
}

impl Numbers {
    pub(crate) const fn between(least: u32, most: u32) -> Self {
        Self { least, most, step: 1, unit: "", zero: None }
    }

    pub(crate) const fn step(self, step: u32) -> Self {
        Self { step, ..self }
    }

    pub(crate) const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub(crate) const fn zero_is(self, name: &'static str) -> Self {
        Self { zero: Some(name), ..self }
    }

    /// The nearest number that is allowed.
    pub(crate) fn limit(self, number: u32) -> Value {
        Value::Number(number.clamp(self.least, self.most))
    }
}

/// A type whose values are chosen by name.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// The values on offer, in order, each with its name in the file.
    const NAMED: &'static [(&'static str, Self)];
}

/// A type that a setting can have.
pub(crate) trait SettingType: Copy {
    fn to_value(self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

impl SettingType for bool {
    fn to_value(self) -> Value {
        Value::Switch(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let &Value::Switch(is_on) = value { Some(is_on) } else { None }
    }
}

macro_rules! numbers_are_setting_types {
    ($($number:ty),*) => {$(
        impl SettingType for $number {
            fn to_value(self) -> Value {
                Value::Number(self.into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let &Value::Number(number) = value { number.try_into().ok() } else { None }
            }
        }
    )*};
}
numbers_are_setting_types!(u8, u16, u32);

impl<T: Choice> SettingType for T {
    fn to_value(self) -> Value {
        let named = T::NAMED.iter().find(|&&(_, choice)| choice == self);
        Value::Choice(named.expect("every choice has a name").0)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let named = T::NAMED.iter().find(|&&(name, _)| Value::Choice(name) == *value);
        named.map(|&(_, choice)| choice)
    }
}

impl Setting<bool> {
    pub(crate) const fn switch(about: About, default: bool) -> Self {
        Self { about, kind: Kind::Switch, default }
    }
}

impl<T: Into<u32>> Setting<T> {
    pub(crate) const fn number(about: About, numbers: Numbers, default: T) -> Self {
        Self { about, kind: Kind::Number(numbers), default }
    }
}

impl<T: Choice> Setting<T> {
    pub(crate) const fn choice(about: About, default: T) -> Self {
        let names = || T::NAMED.iter().map(|&(name, _)| name).collect();
        Self { about, kind: Kind::Choice(names), default }
    }
}

impl<T: SettingType> Setting<T> {
    pub(crate) fn get(&self, settings: &Settings) -> T {
        let set = settings.value((self.about.table, self.about.name));
        set.and_then(T::from_value).unwrap_or(self.default)
    }

    pub(crate) fn set_to(&self, value: T) -> Change {
        Change { address: (self.about.table, self.about.name), value: Some(value.to_value()) }
    }
}

/// A [`Setting`] of any type, for the file and for the screens that list settings.
pub(crate) trait AnySetting: Sync {
    fn about(&self) -> &About;
    fn kind(&self) -> Kind;
    fn value(&self, settings: &Settings) -> Value;
}

impl<T: SettingType + Sync> AnySetting for Setting<T> {
    fn about(&self) -> &About {
        &self.about
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn value(&self, settings: &Settings) -> Value {
        self.get(settings).to_value()
    }
}

/// Settings that the screens show together.
pub(crate) struct SettingGroup {
    pub(crate) title: &'static str,
    pub(crate) settings: Vec<&'static dyn AnySetting>,
}

impl dyn AnySetting {
    pub(crate) fn change(&self, value: Value) -> Change {
        Change { address: (self.about().table, self.about().name), value: Some(value) }
    }

    pub(crate) fn numbers(&self) -> Option<Numbers> {
        if let Kind::Number(numbers) = self.kind() { Some(numbers) } else { None }
    }

    /// Every value that it can have, unless it is a number.
    pub(crate) fn choices(&self) -> Vec<Value> {
        match self.kind() {
            Kind::Switch => vec![Value::Switch(false), Value::Switch(true)],
            Kind::Choice(names) => names().into_iter().map(Value::Choice).collect(),
            Kind::Number(_) => Vec::new(),
        }
    }

    /// One of its values, as the screens show it.
    pub(crate) fn show(&self, value: &Value) -> String {
        match (value, self.numbers()) {
            (Value::Switch(true), _) => "on".to_owned(),
            (Value::Switch(false), _) => "off".to_owned(),
            (Value::Choice(name), _) => name.replace('-', " "),
            (Value::Number(0), Some(Numbers { zero: Some(zero), .. })) => zero.to_owned(),
            (Value::Number(number), Some(Numbers { unit, .. })) => format!("{number}{unit}"),
            _ => String::new(),
        }
    }

    /// The next value up or down. Numbers stop at their ends; the rest go round.
    pub(crate) fn adjusted(&self, settings: &Settings, up: bool) -> Value {
        match (self.value(settings), self.kind()) {
            (Value::Switch(is_on), _) => Value::Switch(!is_on),
            (Value::Number(old), Kind::Number(numbers)) if up => numbers.limit(old + numbers.step),
            (Value::Number(old), Kind::Number(numbers)) => {
                numbers.limit(old.saturating_sub(numbers.step))
            }
            (Value::Choice(old), Kind::Choice(names)) => {
                let names = names();
                let place = names.iter().position(|&name| name == old).unwrap_or(0);
                let step = if up { 1 } else { names.len() - 1 };
                Value::Choice(names[(place + step) % names.len()])
            }
            (value, _) => value,
        }
    }
}

//! What one setting is.

use game_core::duel::Name;

use super::values::{Change, Settings, Value};
use crate::format;

/// A setting whose values are of type `T`.
pub(crate) struct Setting<T: 'static> {
    about: About,
    kind: Kind,
    default: T,
    /// An older setting, whose value holds until this one is set.
    replaces: Option<&'static Self>,
}

/// A setting's place in the file, and its words on screen.
pub(crate) struct About {
    /// Empty for the top of the file.
    pub(crate) table: &'static str,
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
}

impl About {
    fn change(&self, kind: Kind, value: Value) -> Change {
        let value = match (kind, value) {
            (Kind::Number(Numbers { notation: Notation::Tenths, .. }), Value::Number(tenths)) => {
                Value::Tenths(tenths)
            }
            (_, value) => value,
        };
        Change { address: (self.table, self.name), value: Some(value) }
    }
}

/// The values that a setting allows.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Switch,
    Number(Numbers),
    /// It gives the names, in order.
    Choice(fn() -> Vec<&'static str>),
    /// A person's, which no form shows.
    Name,
}

#[derive(Clone, Copy)]
pub(crate) struct Numbers {
    pub(crate) least: u32,
    pub(crate) most: u32,
    /// What an arrow key adds.
    pub(crate) step: u32,
    pub(super) unit: &'static str,
    /// What 0 is called, where it has a meaning of its own. It is then allowed, whatever the least is.
    pub(super) zero: Option<&'static str>,
    /// The only numbers that the arrow keys stop at, if there are any.
    stops: &'static [u32],
    pub(crate) notation: Notation,
}

/// How a number is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Whole,
    /// It counts tenths, and is written with a point.
    Tenths,
    /// It counts milliseconds, and can be typed in frames too.
    Millis,
}

/// The milliseconds of `frames`, at 60 a second.
pub(crate) fn millis_of_frames(frames: f64) -> f64 {
    (frames * 1000.0 / 60.0).round()
}

impl Numbers {
    pub(crate) const fn between(least: u32, most: u32) -> Self {
        Self { least, most, step: 1, unit: "", zero: None, stops: &[], notation: Notation::Whole }
    }

    pub(crate) const fn millis(most: u32) -> Self {
        Self { unit: " ms", notation: Notation::Millis, ..Self::between(0, most) }
    }

    pub(crate) const fn in_tenths(self) -> Self {
        Self { notation: Notation::Tenths, ..self }
    }

    pub(crate) const fn stops(self, stops: &'static [u32]) -> Self {
        Self { stops, ..self }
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
        let is_named = number == 0 && self.zero.is_some();
        Value::Number(if is_named { 0 } else { number.clamp(self.least, self.most) })
    }

    /// `number` without its unit.
    pub(super) fn digits(self, number: u32) -> String {
        match self.notation {
            Notation::Tenths => format::tenths(number),
            Notation::Whole | Notation::Millis => number.to_string(),
        }
    }

    /// Where an arrow key leads from `old`.
    fn next(self, old: u32, up: bool) -> Value {
        let mut stops = self.stops.iter().copied();
        self.limit(match (self.stops.is_empty(), up) {
            (true, true) => old + self.step,
            (true, false) if old <= self.least => 0,
            (true, false) => old.saturating_sub(self.step),
            (false, true) => stops.find(|&stop| stop > old).unwrap_or(old),
            (false, false) => stops.rfind(|&stop| stop < old).unwrap_or(0),
        })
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

impl SettingType for Option<Name> {
    fn to_value(self) -> Value {
        Value::Name(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let &Value::Name(name) = value { Some(name) } else { None }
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
        Self { about, kind: Kind::Switch, default, replaces: None }
    }
}

impl Setting<Option<Name>> {
    pub(crate) const fn name(about: About) -> Self {
        Self { about, kind: Kind::Name, default: None, replaces: None }
    }
}

impl<T: Into<u32>> Setting<T> {
    pub(crate) const fn number(about: About, numbers: Numbers, default: T) -> Self {
        Self { about, kind: Kind::Number(numbers), default, replaces: None }
    }
}

impl<T: Choice> Setting<T> {
    pub(crate) const fn choice(about: About, default: T) -> Self {
        let names = || T::NAMED.iter().map(|&(name, _)| name).collect();
        Self { about, kind: Kind::Choice(names), default, replaces: None }
    }
}

impl<T: SettingType> Setting<T> {
    pub(crate) const fn replacing(mut self, older: &'static Self) -> Self {
        self.replaces = Some(older);
        self
    }

    pub(crate) fn get(&self, settings: &Settings) -> T {
        let set = settings.value((self.about.table, self.about.name));
        let inherited = || Some(self.replaces?.get(settings));
        set.and_then(T::from_value).or_else(inherited).unwrap_or(self.default)
    }

    pub(crate) fn set_to(&self, value: T) -> Change {
        self.about.change(self.kind, value.to_value())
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
        self.about().change(self.kind(), value)
    }

    pub(crate) fn numbers(&self) -> Option<Numbers> {
        if let Kind::Number(numbers) = self.kind() { Some(numbers) } else { None }
    }

    /// Every value that it can have, unless it is a number.
    pub(crate) fn choices(&self) -> Vec<Value> {
        match self.kind() {
            Kind::Switch => vec![Value::Switch(false), Value::Switch(true)],
            Kind::Choice(names) => names().into_iter().map(Value::Choice).collect(),
            Kind::Number(_) | Kind::Name => Vec::new(),
        }
    }

    /// One of its values, as the screens show it.
    pub(crate) fn show(&self, value: &Value) -> String {
        match (value, self.numbers()) {
            (Value::Switch(true), _) => "on".to_owned(),
            (Value::Switch(false), _) => "off".to_owned(),
            (Value::Choice(name), _) => name.replace('-', " "),
            (Value::Number(0), Some(Numbers { zero: Some(zero), .. })) => zero.to_owned(),
            (&Value::Number(number), Some(numbers)) => numbers.digits(number) + numbers.unit,
            _ => String::new(),
        }
    }

    /// The next value up or down. Numbers stop at their ends; the rest go round.
    pub(crate) fn adjusted(&self, settings: &Settings, up: bool) -> Value {
        match (self.value(settings), self.kind()) {
            (Value::Switch(is_on), _) => Value::Switch(!is_on),
            (Value::Number(old), Kind::Number(numbers)) => numbers.next(old, up),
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

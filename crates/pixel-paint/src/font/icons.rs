//! Which of Lucide's pictures stands for each icon.

use game_shell::scene::Icon;
use lucide_icons::Icon as Lucide;

/// For help, and for an icon that has no other.
const QUESTION: Lucide = Lucide::CircleQuestionMark;

const PICTURES: &[(Icon, Lucide)] = &[
    (Icon::Alert, Lucide::TriangleAlert),
    (Icon::ArrowDown, Lucide::ArrowDown),
    (Icon::ArrowLeft, Lucide::ArrowLeft),
    (Icon::ArrowRight, Lucide::ArrowRight),
    (Icon::ArrowToFloor, Lucide::ArrowDownToLine),
    (Icon::Blocks, Lucide::Blocks),
    (Icon::Bomb, Lucide::Bomb),
    (Icon::Bot, Lucide::Bot),
    (Icon::Box, Lucide::Archive),
    (Icon::Calendar, Lucide::CalendarDays),
    (Icon::Chart, Lucide::ChartLine),
    (Icon::Check, Lucide::Check),
    (Icon::ChevronDown, Lucide::ChevronDown),
    (Icon::ChevronLeft, Lucide::ChevronLeft),
    (Icon::ChevronRight, Lucide::ChevronRight),
    (Icon::ChevronUp, Lucide::ChevronUp),
    (Icon::Copy, Lucide::Copy),
    (Icon::Cross, Lucide::X),
    (Icon::Dice, Lucide::Dices),
    (Icon::Download, Lucide::Download),
    (Icon::Exit, Lucide::LogOut),
    (Icon::Eye, Lucide::Eye),
    (Icon::Flag, Lucide::Flag),
    (Icon::FlagOff, Lucide::FlagOff),
    (Icon::Folder, Lucide::Folder),
    (Icon::Home, Lucide::House),
    (Icon::Keyboard, Lucide::Keyboard),
    (Icon::Lightbulb, Lucide::Lightbulb),
    (Icon::Link, Lucide::Link),
    (Icon::More, Lucide::Ellipsis),
    (Icon::Palette, Lucide::Palette),
    (Icon::Pause, Lucide::Pause),
    (Icon::People, Lucide::Users),
    (Icon::Pencil, Lucide::Pencil),
    (Icon::Play, Lucide::Play),
    (Icon::Restart, Lucide::RotateCcw),
    (Icon::TurnLeft, Lucide::RotateCcw),
    (Icon::Route, Lucide::Route),
    (Icon::Settings, Lucide::Settings),
    (Icon::SkipBack, Lucide::SkipBack),
    (Icon::SkipForward, Lucide::SkipForward),
    (Icon::Sliders, Lucide::SlidersHorizontal),
    (Icon::Target, Lucide::Target),
    (Icon::Timer, Lucide::Timer),
    (Icon::Training, Lucide::GraduationCap),
    (Icon::Trash, Lucide::Trash2),
    (Icon::Trophy, Lucide::Trophy),
    (Icon::TurnOver, Lucide::RefreshCw),
    (Icon::TurnRight, Lucide::RotateCw),
    (Icon::Upload, Lucide::Upload),
    (Icon::ZoomIn, Lucide::ZoomIn),
    (Icon::ZoomOut, Lucide::ZoomOut),
];

/// The character that shows `icon` in the font of icons.
pub(super) fn character(icon: Icon) -> char {
    PICTURES.iter().find(|&&(known, _)| known == icon).map_or(QUESTION, |&(_, it)| it).unicode()
}

/// Every character of that font that is ever drawn.
pub fn icon_characters() -> impl Iterator<Item = char> {
    PICTURES.iter().map(|&(_, picture)| picture).chain([QUESTION]).map(Lucide::unicode)
}

//! Which of Lucide's pictures stands for each icon.

use game_shell::scene::Icon;
use lucide_icons::Icon as Lucide;

/// The character that shows `icon` in the font of icons.
pub(super) fn character(icon: Icon) -> char {
    let picture = match icon {
        Icon::Alert => Lucide::TriangleAlert,
        Icon::Blocks => Lucide::Blocks,
        Icon::Bomb => Lucide::Bomb,
        Icon::Bot => Lucide::Bot,
        Icon::Calendar => Lucide::CalendarDays,
        Icon::Chart => Lucide::ChartLine,
        Icon::Check => Lucide::Check,
        Icon::ChevronDown => Lucide::ChevronDown,
        Icon::ChevronLeft => Lucide::ChevronLeft,
        Icon::ChevronRight => Lucide::ChevronRight,
        Icon::ChevronUp => Lucide::ChevronUp,
        Icon::Copy => Lucide::Copy,
        Icon::Cross => Lucide::X,
        Icon::Dice => Lucide::Dices,
        Icon::Download => Lucide::Download,
        Icon::Exit => Lucide::LogOut,
        Icon::Eye => Lucide::Eye,
        Icon::Flag => Lucide::Flag,
        Icon::FlagOff => Lucide::FlagOff,
        Icon::Folder => Lucide::Folder,
        Icon::Home => Lucide::House,
        Icon::Keyboard => Lucide::Keyboard,
        Icon::Lightbulb => Lucide::Lightbulb,
        Icon::Palette => Lucide::Palette,
        Icon::Pause => Lucide::Pause,
        Icon::Pencil => Lucide::Pencil,
        Icon::Play => Lucide::Play,
        Icon::Restart => Lucide::RotateCcw,
        Icon::Route => Lucide::Route,
        Icon::Settings => Lucide::Settings,
        Icon::SkipBack => Lucide::SkipBack,
        Icon::SkipForward => Lucide::SkipForward,
        Icon::Sliders => Lucide::SlidersHorizontal,
        Icon::Target => Lucide::Target,
        Icon::Timer => Lucide::Timer,
        Icon::Training => Lucide::GraduationCap,
        Icon::Trash => Lucide::Trash2,
        Icon::Trophy => Lucide::Trophy,
        Icon::Upload => Lucide::Upload,
        Icon::ZoomIn => Lucide::ZoomIn,
        Icon::ZoomOut => Lucide::ZoomOut,
        _ => Lucide::CircleQuestionMark,
    };
    picture.unicode()
}

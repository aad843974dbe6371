//! Small pictures in text.

/// A picture the size of a letter, in the colour of its span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Alert,
    Blocks,
    Bomb,
    Bot,
    Chart,
    Check,
    ChevronDown,
    ChevronLeft,
    ChevronRight,
    ChevronUp,
    Copy,
    Cross,
    Dice,
    Download,
    Exit,
    Eye,
    Flag,
    FlagOff,
    Help,
    Home,
    Keyboard,
    Lightbulb,
    Palette,
    Pause,
    Pencil,
    Play,
    Restart,
    Settings,
    SkipBack,
    SkipForward,
    Sliders,
    Target,
    Timer,
    Trash,
    Trophy,
    ZoomIn,
    ZoomOut,
    Calendar,
    Training,
    Folder,
    Route,
    Upload,
    More,
    Link,
    ArrowLeft,
    ArrowRight,
    ArrowDown,
    ArrowToFloor,
    TurnLeft,
    TurnRight,
    TurnOver,
    Box,
    People,
}

impl Icon {
    /// What a button does that shows it and no words.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::ChevronLeft => "Previous",
            Self::ChevronRight => "Next",
            Self::ChevronUp => "Up",
            Self::ChevronDown => "Down",
            Self::Cross => "Close",
            Self::Help => "Help",
            Self::Lightbulb => "Next step",
            Self::More => "More",
            Self::Pause => "Pause",
            Self::Play => "Play",
            Self::Settings => "Settings",
            Self::SkipBack => "Back",
            Self::SkipForward => "Forward",
            Self::Sliders => "Options",
            Self::Trash => "Delete",
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
            _ => "",
        }
    }

    /// What stands for it where pictures cannot be drawn. It is empty for one that only decorates.
    pub(super) fn as_text(self) -> &'static str {
        match self {
            Self::Alert => "!",
            Self::Check => "✓",
            Self::ChevronDown => "↓",
            Self::ChevronLeft => "‹",
            Self::ChevronRight => "›",
            Self::ChevronUp => "↑",
            Self::Cross => "×",
            Self::Help => "?",
            Self::Pause => "||",
            Self::Play => "▸",
            Self::SkipBack => "|‹",
            Self::SkipForward => "›|",
            Self::ZoomIn => "+",
            Self::ZoomOut => "-",
            _ => "",
        }
    }
}

//! How Blocks is registered with the screens for playing a friend.

use game_core::blocks::{Action, Blocks, Config};

use super::face::{BlocksFace, start};
use super::friends::{
    VersusRules, chosen, chosen_at_one_keyboard, options, options_at_one_keyboard,
};
use super::setup::BlocksSetup;
use crate::app::{AtOneKeyboard, Context, Duelling, Friendly, Matches, Seat};
use crate::host::Task;
use crate::library::{Launch, Setup};

pub(super) const FRIENDLY: Friendly = Friendly {
    hosting: "Host Blocks",
    options,
    rules: |settings| serde_json::json!(chosen(settings)),
    friend_in: |setup| setup.decode::<BlocksSetup>()?.friend(),
    at_one_keyboard: Some(AtOneKeyboard {
        options: options_at_one_keyboard,
        chosen: |settings| Setup::of::<Blocks>(&chosen_at_one_keyboard(settings)),
        play: |cx| start(Launch::new(chosen_at_one_keyboard(cx.settings())), cx),
    }),
    matches: Matches::of::<BlocksFace>(),
};

impl Duelling for BlocksFace {
    type Rules = VersusRules;
    type Deal = ();

    const COUNTDOWN: u64 = 0;

    fn config(rules: &VersusRules, seat: Seat) -> Option<Config> {
        if rules.handicap.checked_abs()? > Config::MOST_HANDICAP {
            return None;
        }
        let handicap = if seat.is_host { rules.handicap } else { -rules.handicap };
        Some(VersusRules { handicap, ..*rules }.config(seat.friend, seat.round))
    }

    fn deal(_: &Config, _: u64, _: &Context) -> Task<Result<(), String>> {
        Task::ready(Ok(()))
    }

    fn dealt(_: &Config, (): ()) -> Option<Vec<Action>> {
        Some(Vec::new())
    }
}

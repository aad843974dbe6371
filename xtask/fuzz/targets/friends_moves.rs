//! The packed moves inside a friend's message, played in both games. Whatever is let in must leave a
//! replay that opens and ends the same.

#![no_main]

use game_core::duel::{self, Duel, Friend, Name};
use game_core::replay::Replay;
use game_core::{Recorder, blocks, mines};

libfuzzer_sys::fuzz_target!(|packed: &[u8]| {
    let friend = Some(Friend::far(Name::new("Ada"), false));

    let mut config = blocks::Config::modern(blocks::Mode::Versus);
    config.friend = friend;
    follow(Recorder::<blocks::Blocks>::new(config, 1), packed);

    let layout: mines::Layout = "*...\n....\n..**\n".parse().unwrap();
    let mut config = mines::Config::new(layout.spec());
    config.friend = friend;
    let mut race = Recorder::<mines::Mines>::new(config, 1);
    race.play(0, mines::Action::Lay(layout));
    follow(race, packed);
});

fn follow<G: Duel + PartialEq + std::fmt::Debug>(mut here: Recorder<G>, packed: &[u8]) {
    let Some(moves) = duel::unpack::<G>(packed) else { return };
    for made in moves {
        let Ok(action) = here.game().relay(made.at, Some(made.action)) else { break };
        here.play(made.at, action);
    }
    let replay = Replay::<G>::from_bytes(&here.replay().to_bytes()).unwrap();
    assert_eq!(replay.play_out().outcome(), here.game().outcome());
}

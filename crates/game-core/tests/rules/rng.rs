//! Every stored seed depends on these numbers, so they must never change.

use game_core::Rng;

#[test]
fn the_generator_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
    let mut rng = Rng::new(0);
    assert_eq!([rng.next_u64(), rng.next_u64()], [0x5317_5D61_490B_23DF, 0x61DA_6F3D_C380_D507]);
    assert_eq!(Rng::stream(7, 1).next_u64(), 0x6A94_BE22_2493_F685);
}

#[test]
fn ranges_and_shuffles_are_pinned() {
    let mut rng = Rng::new(7);
    assert_eq!([100, 7, 1, 0, u32::MAX].map(|bound| rng.below(bound)), [5, 1, 0, 0, 4_138_886_129]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    Rng::new(7).shuffle(&mut items);
    assert_eq!(items, [7, 5, 6, 3, 2, 4, 1, 0]);
}

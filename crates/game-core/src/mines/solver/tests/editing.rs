//! Impossible positions, and layouts for possible ones.

use super::*;

#[test]
fn a_clash_has_no_layout_and_no_number_to_spare() {
    let rng = &mut Rng::new(1);
    let mut clashes = [0; 2];
    for mut position in small_positions(1000, 11) {
        let changed = position.size().cell(rng.below(position.size().area() as u32) as usize);
        position.set(changed, Some(rng.below(4) as u8));
        let Some(clash) = clash(&position, &mut Budget::default()) else {
            assert!(!all_layouts(&position).is_empty(), "{position}");
            continue;
        };
        let count = clash.uses_count.then_some(position.spec().mines());
        assert!(fitting(&position, &clash.numbers, count).is_empty(), "{clash}\n{position}");
        assert_eq!(clash.uses_count, !fitting(&position, &open_cells(&position), None).is_empty());
        for index in 0..clash.numbers.len() {
            let mut fewer = clash.numbers.clone();
            fewer.remove(index);
            assert!(!fitting(&position, &fewer, count).is_empty(), "{clash}\n{position}");
        }
        clashes[usize::from(clash.uses_count)] += 1;
    }
    assert!(clashes.iter().all(|&count| count > 30), "{clashes:?}");
}

#[test]
fn every_layout_is_drawn_as_often_as_the_next() {
    const DRAWS_EACH: usize = 200;
    let rng = &mut Rng::new(1);
    for picture in ["9x1/3 .1.1..1..", "7x2/4 .1...2. ...1..."] {
        let position = position(picture);
        let mut drawn: BTreeMap<u32, usize> =
            all_layouts(&position).into_iter().map(|it| (it, 0)).collect();
        for _ in 0..DRAWS_EACH * drawn.len() {
            let layout = random_layout(&position, rng, &mut Budget::default()).unwrap();
            *drawn
                .get_mut(&layout.mines().map(|mine| bit(position.size(), mine)).sum())
                .unwrap() += 1;
        }
        assert!(
            drawn.len() >= 4 && drawn.values().all(|count| (150..250).contains(count)),
            "{drawn:?}"
        );
    }
}

#[test]
fn a_large_board_gets_a_layout_and_an_impossible_one_a_reason() {
    let rng = &mut Rng::new(1);
    let hidden = Layout::random(spec("100x100/2000"), at("11"), FirstClick::Safe, rng);
    let large = partly_open(&hidden, 5, rng);
    assert!(large.agrees_with(&random_layout(&large, rng, &mut Budget::default()).unwrap()));
    assert_eq!(random_layout(&large, rng, &mut Budget::new(10)), Err(NoLayout::TooTangled));

    let crowded = position("4x1/1 .1..").with_spec(spec("4x1/3"));
    assert_eq!(
        random_layout(&crowded, rng, &mut Budget::default()),
        Err(Impossible::Together.into())
    );
    assert!(crowded.play_on("**.*".parse().unwrap()).is_none());
}

//! Published values from the On-Line Encyclopedia of Integer Sequences (oeis.org).
//!
//! They check answers and never produce them: no solver may read this module.

/// The number of solutions (A000170), known up to n = 27.
pub fn solutions(n: usize) -> Option<u128> {
    SOLUTIONS.get(n).map(|&value| value.into())
}

/// Solutions up to rotation and reflection (A002562), for n from 1 to 27.
pub fn unique_solutions(n: usize) -> Option<u128> {
    UNIQUE_SOLUTIONS.get(n.checked_sub(1)?).map(|&value| value.into())
}

/// Nodes of the backtracking tree, root included (A319283), up to n = 19.
pub fn nodes(n: usize) -> Option<u128> {
    NODES.get(n).map(|&value| value.into())
}

/// Squares tried in the whole backtracking tree: `n` below every node that is not a solution.
pub fn squares_tried(n: usize) -> Option<u128> {
    Some((nodes(n)? - solutions(n)?) * n as u128)
}

/// Squares tried up to the first solution (A140450), for n from 1 to 27.
pub fn squares_tried_to_first(n: usize) -> Option<u128> {
    SQUARES_TRIED_TO_FIRST.get(n.checked_sub(1)?).map(|&value| value.into())
}

#[rustfmt::skip]
const SOLUTIONS: [u64; 28] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512,
    95_815_104, 666_090_624, 4_968_057_848, 39_029_188_884, 314_666_222_712, 2_691_008_701_644,
    24_233_937_684_440, 227_514_171_973_736, 2_207_893_435_808_352, 22_317_699_616_364_044,
    234_907_967_154_122_528,
];

#[rustfmt::skip]
const UNIQUE_SOLUTIONS: [u64; 27] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1_787, 9_233, 45_752, 285_053, 1_846_955, 11_977_939,
    83_263_591, 621_012_754, 4_878_666_808, 39_333_324_973, 336_376_244_042, 3_029_242_658_210,
    28_439_272_956_934, 275_986_683_743_434, 2_789_712_466_510_289, 29_363_495_934_315_694,
];

#[rustfmt::skip]
const NODES: [u64; 20] = [
    1, 2, 3, 6, 17, 54, 153, 552, 2_057, 8_394, 35_539, 166_926, 856_189, 4_674_890, 27_358_553,
    171_129_072, 1_141_190_303, 8_017_021_932, 59_365_844_491, 461_939_618_824,
];

#[rustfmt::skip]
const SQUARES_TRIED_TO_FIRST: [u64; 27] = [
    1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3_066, 1_365, 26_495, 20_280, 160_712, 91_222,
    743_229, 48_184, 3_992_510, 179_592, 38_217_905, 584_591, 9_878_316, 1_216_775, 10_339_849,
    12_263_400,
];

//! The description of a set of tables: all that can be known without building it.

use std::fmt;

use tilestar_puzzle::{Board, Shape, Symmetry};
use twox_hash::XxHash3_64;

use super::tiers::{self, Tier};
use super::{Cells, Grid, cells_of, order};

/// Raise this whenever the same spec would give other bytes.
const VERSION: u64 = 1;

/// The number of sums of which a search takes the greatest.
pub const VIEWS: usize = 2;

/// The symmetry that makes a shape no wider than tall and brings the blank's home nearest the first cell.
///
/// Tables exist only for what this leaves, so goals whose blanks are of the same class share them.
pub fn canonical_frame(shape: Shape, home: usize) -> Symmetry {
    let frame =
        Symmetry::all().min_by_key(|frame| (frame.shape(shape).cols(), frame.cell(shape, home)));
    frame.expect("there are symmetries")
}

/// A group of tiles, named by their homes, and the region that the blank must end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub homes: Cells,
    pub region: Cells,
}

impl Pattern {
    pub fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }
}

/// One way to split the tiles into patterns, whose distances add up to a lower bound.
#[derive(Clone, Debug)]
pub struct View {
    /// How the board is turned before it is looked up.
    pub symmetry: Symmetry,
    pub patterns: Vec<Pattern>,
}

/// Names one set of tables. It displays as the stem of its file's name, such as `4x4-tier2-home5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spec {
    /// The shape, no wider than tall. The tables serve its transpose too.
    pub shape: Shape,
    /// The strength, from 0.
    pub tier: usize,
    /// The class of the blank's home, as its first cell; `None` if the tables serve every goal.
    pub home: Option<usize>,
}

impl Spec {
    /// The tables that can serve a goal with the blank in `home`, the weakest first.
    pub(crate) fn ladder(shape: Shape, home: usize) -> impl DoubleEndedIterator<Item = Self> {
        let frame = canonical_frame(shape, home);
        let (shape, home) = (frame.shape(shape), frame.cell(shape, home));
        let tiers = tiers::of(shape).iter().enumerate();
        tiers.map(move |(tier, details)| Self {
            shape,
            tier,
            home: (!details.every_home).then_some(home),
        })
    }

    /// The tables that display as `name`. They may be of a tier that another version of the program made.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (shape, rest) = name.split_once("-tier")?;
        let (tier, home) = rest
            .split_once("-home")
            .map_or((rest, None), |(tier, home)| (tier, home.parse().ok()));
        let spec = Self {
            shape: shape.parse().ok()?,
            tier: tier.parse().ok()?,
            home,
        };
        (spec.to_string() == name).then_some(spec)
    }

    pub(crate) fn details(&self) -> &'static Tier {
        &tiers::of(self.shape)[self.tier]
    }

    /// The tables that display as `name`, if this version has them for a goal.
    pub(crate) fn named(name: &str, goal: &Board) -> Option<Self> {
        Self::ladder(goal.shape(), goal.blank())
            .find(|spec| spec.has_tables() && spec.to_string() == name)
    }

    /// The weakest tier of a large shape has none.
    pub(crate) fn has_tables(&self) -> bool {
        !self.details().layout.is_empty()
    }

    /// A hash that differs whenever the tables' contents do, or `None` if this version has no such tables.
    pub(crate) fn fingerprint(&self) -> Option<u64> {
        let home = self.home.unwrap_or(0);
        let known =
            home < self.shape.cells() && Self::ladder(self.shape, home).any(|spec| spec == *self);
        let description = || {
            format!(
                "{self} {} {:?}",
                self.details().pruning_depth,
                self.patterns()
            )
        };
        known.then(|| XxHash3_64::oneshot_with_seed(VERSION, description().as_bytes()))
    }

    /// The homes of the blank that the tables serve, one of each class.
    pub(crate) fn homes(&self) -> Vec<usize> {
        let is_canonical =
            |&home: &usize| canonical_frame(self.shape, home).cell(self.shape, home) == home;
        self.home.map_or_else(
            || (0..self.shape.cells()).filter(is_canonical).collect(),
            |home| vec![home],
        )
    }

    /// The views for one of [`Spec::homes`].
    pub(crate) fn views(&self, home: usize) -> [View; VIEWS] {
        let (shape, grid) = (self.shape, Grid::new(self.shape));
        let groups = groups(self.details().layout);
        let split = |symmetry: Symmetry| {
            let unturned = |cell| 1 << symmetry.inverse().cell(shape, cell as usize);
            let mut split: Vec<Cells> = groups
                .iter()
                .map(|&group| cells_of(group).map(unturned).sum())
                .collect();
            split.sort_unstable();
            (split, symmetry)
        };
        let mut candidates: Vec<_> = Symmetry::all()
            .filter(|turn| turn.shape(shape) == shape)
            .map(split)
            .collect();
        // The blank takes a tile's place, so its group should be the largest: that keeps the tables small.
        let home_group = |split: &[Cells]| {
            split
                .iter()
                .find(|&group| group >> home & 1 == 1)
                .map(|g| g.count_ones())
        };
        candidates.sort_by_key(|(split, _)| std::cmp::Reverse(home_group(split)));
        let second = candidates
            .iter()
            .find(|(split, _)| *split != candidates[0].0)
            .unwrap_or(&candidates[0]);
        [&candidates[0], second].map(|(_, symmetry)| {
            let blank = symmetry.cell(shape, home) as u32;
            let homes = groups.iter().map(|group| group & !(1 << blank));
            let patterns = homes
                .map(|homes| Pattern {
                    homes,
                    region: grid.region(homes, blank),
                })
                .collect();
            View {
                symmetry: *symmetry,
                patterns,
            }
        })
    }

    /// Every pattern that a view uses, once, the largest first.
    pub(crate) fn patterns(&self) -> Vec<Pattern> {
        let views = self.homes().into_iter().flat_map(|home| self.views(home));
        let mut patterns: Vec<Pattern> = views.flat_map(|view| view.patterns).collect();
        patterns.sort_by_key(|pattern| {
            (
                std::cmp::Reverse(pattern.tiles()),
                pattern.homes,
                pattern.region,
            )
        });
        patterns.dedup();
        patterns
    }

    /// Roughly how many cohorts and entries there are. Counting them exactly takes milliseconds.
    pub(crate) fn rough_size(&self) -> (f64, f64) {
        let regions = if self.shape.cells() > 16 { 1.7 } else { 2.5 };
        self.patterns()
            .iter()
            .fold((0.0, 0.0), |(cohorts, entries), pattern| {
                let placements: f64 = (0..pattern.tiles())
                    .map(|taken| (self.shape.cells() - taken) as f64)
                    .product();
                (
                    cohorts + regions * placements / order::count(pattern.tiles()) as f64,
                    entries + regions * placements,
                )
            })
    }
}

/// The cells of each group of a layout.
fn groups(layout: &str) -> Vec<Cells> {
    let letters = || layout.bytes().filter(u8::is_ascii_lowercase).enumerate();
    let group = |group| {
        letters()
            .filter(|&(_, letter)| letter == group)
            .map(|(cell, _)| 1 << cell)
            .sum()
    };
    (b'a'..=b'z')
        .map(group)
        .take_while(|&cells| cells != 0)
        .collect()
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-tier{}", self.shape, self.tier)?;
        self.home.map_or(Ok(()), |home| write!(f, "-home{home}"))
    }
}
